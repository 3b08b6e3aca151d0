package shop;
import static gone.Tools.buff;
import gone.Tools;
import away.*;
class J { void a() { Tools.polish();
 buff();
 Wax.apply(); } }
