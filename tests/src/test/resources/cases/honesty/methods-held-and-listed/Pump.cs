public class Pump {
  public void Prime() {}
  public void Work() { Prime(); }
}
class Plumber {
  void All(object pump) { foreach (var m in typeof(Pump).GetMethods()) m.Invoke(pump, null); }
}
