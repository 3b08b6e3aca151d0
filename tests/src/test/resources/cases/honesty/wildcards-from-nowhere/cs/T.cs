namespace Now;
public static class Kit { public static void Sand() {} public static void Glue() {} public static void Nail() {} public static void Saw(this string s) {} public static void Drill() {} static void O() { Sand(); Glue(); Nail(); "".Saw(); Drill(); } }
