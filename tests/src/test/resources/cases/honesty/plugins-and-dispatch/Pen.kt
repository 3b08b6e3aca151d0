open class Pen { constructor() {} }
class Stall : Pen {
  constructor(size: Int) {}
}
fun build() = Pen()
