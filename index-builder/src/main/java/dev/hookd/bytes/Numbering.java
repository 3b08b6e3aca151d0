package dev.hookd.bytes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers values in the order of their first use, so that each is written once. */
public final class Numbering<T> {
  private final Map<T, Integer> numbers = new HashMap<>();
  private final List<T> values = new ArrayList<>();

  public int of(T value) {
    Integer number = numbers.get(value);
    if (number == null) {
      number = values.size();
      numbers.put(value, number);
      values.add(value);
    }
    return number;
  }

  /** Zero at a value's first use, and then its number and one, which deflates well. */
  public int reference(T value) {
    int known = values.size();
    int number = of(value);
    return number == known ? 0 : number + 1;
  }

  public List<T> values() {
    return values;
  }

  /** Writes a table of names, which {@link ByteReader#texts} reads. */
  public static void write(Numbering<String> names, ByteWriter out) {
    out.count(names.values.size());
    names.values.forEach(out::text);
  }
}
