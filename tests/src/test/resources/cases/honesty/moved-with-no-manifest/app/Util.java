package app;
public class Util { public static void polish() {} public void buffUp() {} void o() { polish(); buffUp(); } }
