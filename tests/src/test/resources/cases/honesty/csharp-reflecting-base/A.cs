using System.Collections.Generic;
using Godot;
public partial class Player : Vendor.Actor {
  private void HandleHit() {}
  void Fire() {}
  public void Jump() { Invoke("Fire", 1); Fire(); }
}
public class Bag {
  public void Add(int n) {}
  public IEnumerator<int> GetEnumerator() => null;
  public void Deconstruct(out int a, out int b) { a = b = 1; }
  public void Dispose() {}
  public void Save() {}
  public void Load() {}
  public void Reset() {}
  public void Pick() {}
  public void Anim() {}
  public static IEnumerable<object[]> Rows() => null;
  public void Own() { Add(1); GetEnumerator(); Deconstruct(out var a, out var b); Save(); Load(); Reset(); Pick(); Rows(); Anim(); }
}
class U { 
  [MemberData(nameof(Bag.Rows))]
  void M(dynamic d) { var b = new Bag { 1, 2 }; foreach (var x in b) {} var (p, q) = b;
   d.Save(); } }
