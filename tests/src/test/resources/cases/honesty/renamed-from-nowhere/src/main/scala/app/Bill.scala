package app
import gone.Sums.{total => sum}
object Bill { def due() = sum() }
