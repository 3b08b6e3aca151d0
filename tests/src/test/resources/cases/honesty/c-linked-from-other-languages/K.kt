import codec.*
fun k() = pack_kt(1)
