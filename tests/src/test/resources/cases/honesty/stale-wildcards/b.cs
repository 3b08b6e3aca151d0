namespace Now { static class Tools { public static void DryIt() {} static void O() { DryIt(); } } }
