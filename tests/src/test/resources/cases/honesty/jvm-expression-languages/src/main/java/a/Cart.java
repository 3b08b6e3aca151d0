package a;
public class Cart implements java.io.Serializable {
  public int getWeight() { return 1; }
  public boolean isEmptyNow() { return true; }
  public void onPay() {}
  public void open() {}
  public void drain() {}
  public void setLimit(int n) {}
  public void audit() {}
  public int discount() { return 1; }
  public void recalc() {}
  public int getPoints() { return 1; }
  public void applyCoupon() {}
  public void mapRow() {}
  public void fromScala() {}
  public void fromClj() {}
  public void viaHandle() {}
  public void jniBack() {}
  public int getScore() { return 1; }
  public void settle() {}
  private Object readResolve() { return this; }
  private void writeObject(java.io.ObjectOutputStream o) {}
  void all() { getWeight(); isEmptyNow(); onPay(); open(); drain(); setLimit(1); audit(); discount(); recalc(); getPoints(); applyCoupon(); mapRow(); fromScala(); fromClj(); viaHandle(); jniBack(); getScore(); settle(); }
}
