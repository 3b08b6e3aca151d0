/* x
fn g() { crate::f_rs(); }
