package shop
import gone.pkg.tidyUp
import gone.pkg.Broom
import lost.*
fun u() { tidyUp(); Broom().sweep(); Broom.make(); mopUp() }
