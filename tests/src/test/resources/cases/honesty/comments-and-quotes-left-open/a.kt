fun fKt() {}
fun o() { fKt() }
