package x
func fGo() {}
func fRaw() {}
func o() { fGo(); fRaw() }
