class Urn {
    fun pour() {}
    fun serve() { pour() }
}
class Jug {
    fun fill() {}
    fun serve() { fill() }
    fun all() = this::class
        .declaredMemberFunctions.forEach { it.call(this) }
}
class Cup {
    fun sip() {}
    fun serve() { sip() }
}
fun drain(urn: Any) {
    val k = Urn::class
    k.members.forEach { it.call(urn) }
}
