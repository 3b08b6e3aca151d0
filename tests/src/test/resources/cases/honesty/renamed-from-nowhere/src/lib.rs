pub fn sharpen() {}
pub fn prepare() { sharpen(); }
