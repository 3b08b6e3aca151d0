void f_c(void) {} void f_z(void) {}
void o(void) { f_c(); f_z(); }
