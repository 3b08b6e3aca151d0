void wash() {}
void dry() {}
void o() { wash(); dry(); }
