class A { static void fJava() {} static void fit(int a) {} void o() { fJava(); fit(1); } }
