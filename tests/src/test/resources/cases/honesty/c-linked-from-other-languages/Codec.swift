func packIt() -> Int32 { return pack_swift(1) }
