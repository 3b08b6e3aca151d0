class Oven {
    fun bake() {}
    fun roast() {}
    fun grill() {}
    fun steam() {}
    fun all() { bake(); roast(); grill(); steam() }
}
open class Pot {
    fun boil() {}
    fun cook() { boil() }
}
class Kettle : Pot()
