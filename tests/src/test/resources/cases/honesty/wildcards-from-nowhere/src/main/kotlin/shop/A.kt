package shop
import lost.*
fun u() { mopUp()
 dust()
 Pail().fill()
 Shelf.stack() }
