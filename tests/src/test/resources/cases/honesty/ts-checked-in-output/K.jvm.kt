actual fun platformName() = "j"
