package shop
import gone.Rinse._
object S { def a = soak() }
