package l
import stale.Kit
fun l() { Kit.grease() }
