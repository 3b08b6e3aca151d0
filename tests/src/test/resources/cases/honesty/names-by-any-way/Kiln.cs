public class Kiln { public void Fire() {} void Cycle() { Fire(); } }
