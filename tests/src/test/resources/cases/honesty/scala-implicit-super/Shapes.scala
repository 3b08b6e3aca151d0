class Shape() {}
class Sized(size: Int) { def this() = this(1) }
class Timed(implicit clock: Long)
trait Named
class Dot extends Shape
object Unit extends Sized with Named
class Lap(implicit clock: Long) extends Timed with Named
trait Round extends Shape
