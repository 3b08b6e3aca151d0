#if 0
void g(void) { f_z(); }
#endif
/* open
void h(void) { f_c(); }
