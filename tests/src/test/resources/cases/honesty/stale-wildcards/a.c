#include "gone.h"
void u(void) { soak_it(); }
