package a;
public class Dto { public Dto(int a) {} static Dto x() { return new Dto(1); } }
