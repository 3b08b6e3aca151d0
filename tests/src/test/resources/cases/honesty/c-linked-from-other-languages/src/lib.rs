extern "C" { fn pack_rs(n: i32) -> i32; }
pub fn pack() -> i32 { unsafe { pack_rs(1) + rust_sum(1) } }
#[no_mangle]
pub extern "C" fn rust_sum(n: i32) -> i32 { n }
