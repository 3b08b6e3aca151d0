expect fun platformName(): String
fun k() = platformName()
