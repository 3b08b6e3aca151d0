package shop;
import static gone.Tools.buff;
import static gone.Tools.*;
import away.*;
class J { void a() { polish();
 buff();
 Wax.apply(); } }
