fun plain(thing: Any) = thing.javaClass.methods.first { it.name == "grill" }.invoke(
    thing)
