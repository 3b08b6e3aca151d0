package now;
public class Tools { public static void polish() {} public static void buff() {} void o() { polish(); buff(); Wax.apply(); } }
