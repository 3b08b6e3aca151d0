package k
object Kit { fun grease() {}
 fun o() { grease() } }
