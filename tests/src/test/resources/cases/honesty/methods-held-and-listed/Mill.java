public class Mill {
  public void grind() {}
  void work() { grind(); }
}
