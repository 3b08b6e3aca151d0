use gone::sharpen as hone;
fn main() { hone(); }
