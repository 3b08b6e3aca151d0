package app
import gone.polish as shine
fun sell() { shine() }
