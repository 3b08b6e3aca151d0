public class Saw { public void rip() {} void cycle() { rip(); } }
