func fSw() {}
func o() { fSw() }
