package b
fun tidyUp() {}
fun mopUp() {}
class Broom { fun sweep() {}
  companion object { fun make() {} } }
fun own() { tidyUp(); mopUp(); Broom().sweep(); Broom.make() }
