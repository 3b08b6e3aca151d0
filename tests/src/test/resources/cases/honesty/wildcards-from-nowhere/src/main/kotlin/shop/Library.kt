package shop
import okio.*
fun v() { buffer() }
