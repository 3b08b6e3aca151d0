using System;
public class Rows {
  public int Count => 1;
  public Rows Where(Func<int, bool> test) => this;
  public Rows Slice(int start, int length) => this;
  Rows Written() => Where(it => true).Slice(0, 1);
  Rows Unwritten() => (from it in this where it > 0 select it)[1..2];
}
