package a
class Money(val n: Int) {
  operator fun plus(o: Money) = this
  operator fun component1() = n
  operator fun iterator() = listOf(1).iterator()
  operator fun getValue(a: Any?, p: Any?) = 1
  fun click() {}
  val isPaid get() = true
  fun own() { plus(this); component1(); iterator(); getValue(1, 2); click() }
}
fun use(m: Money) { val (a) = m; for (x in m) {}; val z by m; m + m }
