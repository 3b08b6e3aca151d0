void soak_it(void) {} void o(void) { soak_it(); }
