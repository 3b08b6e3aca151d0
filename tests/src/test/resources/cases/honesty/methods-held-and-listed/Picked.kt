fun picked(oven: Any) = Oven::class.members.first { it.name == "bake" }.call(oven)
