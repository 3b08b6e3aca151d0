/* x
func g() { fSw() }
