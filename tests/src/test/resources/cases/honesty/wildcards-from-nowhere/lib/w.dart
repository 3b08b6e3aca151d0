void dry() {}
void spin() {}
class Tub { static void drain() {} }
void o() { dry(); spin(); Tub.drain(); }
