static class Effects {
  public static readonly object CircleProperty = null;
  public static bool GetCircle(object view) => true;
}
class Page { object shape = Effects.CircleProperty; }
