mod b;
pub fn f_rs() {}
fn o() { f_rs(); }
