package now;
public class Wax { public static void apply() {} }
