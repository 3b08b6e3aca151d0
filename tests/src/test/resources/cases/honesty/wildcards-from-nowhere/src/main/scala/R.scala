package now
object Rinse { def soak() = 1; def o = soak() }
