mod a; use gone::*; use crate::old::*;
fn u() { rinse_it(); }
