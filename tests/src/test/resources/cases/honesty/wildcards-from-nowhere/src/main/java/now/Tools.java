package now;
public class Tools { public static void polish() {} public static void buff() {} public static void shine() {} void o() { polish(); buff(); shine(); Wax.apply(); } }
