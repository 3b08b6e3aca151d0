package b
fun buffer() {}
fun String.starch() {}
fun mine() { buffer(); "".starch() }
