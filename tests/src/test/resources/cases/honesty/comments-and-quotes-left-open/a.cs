class CA { public static void FCs() {} public static void FIf() {} void O() { FCs(); FIf(); } }
