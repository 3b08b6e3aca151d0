class Kiln { public void Flash() {} void Warm() { Flash(); } }
