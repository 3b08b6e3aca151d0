pub fn rinse_it() {}
fn o() { rinse_it() }
