package x

//go:wasmexport find_path
func findPath() int32 { return 0 }
