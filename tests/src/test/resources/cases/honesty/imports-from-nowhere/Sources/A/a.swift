import Gone
func a() { scrub() }
