package shop
import gone.starch
fun w() { "".starch() }
