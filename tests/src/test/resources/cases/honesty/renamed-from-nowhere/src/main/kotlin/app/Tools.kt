package app
fun polish() {}
fun finish() { polish() }
