package app
object Sums {
  def total() = 1
  def twice() = total()
}
