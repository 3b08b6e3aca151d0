fun swept(kettle: Any) = Kettle::class.members.forEach { it.call(kettle) }
