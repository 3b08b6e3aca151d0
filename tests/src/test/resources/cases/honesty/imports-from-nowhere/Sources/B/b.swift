public func scrub() {}
func o() { scrub() }
