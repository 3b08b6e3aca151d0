package shop
import gone.Rinse
class SB() { }
class SK extends SB
object S { def a = Rinse.soak(); def b = new SB() }
