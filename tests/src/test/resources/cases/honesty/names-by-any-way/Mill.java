public class Mill { public void grind() {} void cycle() { grind(); } }
