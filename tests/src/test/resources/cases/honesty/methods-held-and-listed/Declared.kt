val wanted = listOf("roast")
fun declared(it: Any) = it::class.declaredMemberFunctions.filter { f -> f.name in wanted }.forEach { f -> f.call(it) }
