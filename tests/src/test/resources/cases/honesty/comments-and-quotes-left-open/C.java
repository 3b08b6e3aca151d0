class C { void g() { A.fit("x", 2); } }
