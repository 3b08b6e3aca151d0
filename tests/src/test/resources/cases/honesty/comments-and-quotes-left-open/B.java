class B { /* unfinished
 void g() { A.fJava(); } }
