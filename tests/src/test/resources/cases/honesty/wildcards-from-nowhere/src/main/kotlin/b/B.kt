package b
fun mopUp() {}
fun dust() {}
class Pail { fun fill() {} }
object Shelf { fun stack() {} }
fun own() { mopUp(); dust(); Pail().fill(); Shelf.stack() }
