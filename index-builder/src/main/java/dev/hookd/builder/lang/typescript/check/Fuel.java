package dev.hookd.builder.lang.typescript.check;

import java.util.function.Function;

/**
 * Bounds the work on one question, since types can recurse without end. Each memo's answer starts
 * with a full tank, so that it depends on its key alone.
 */
final class Fuel {
  private static final int FULL = 6_000;

  /** Only the first is used: the rest keeps two threads from writing to one cache line. */
  private static final ThreadLocal<int[]> LEFT = ThreadLocal.withInitial(() -> new int[32]);

  private Fuel() {}

  /** Takes one step; false if there is none left. */
  static boolean spend() {
    return --LEFT.get()[0] >= 0;
  }

  /** Starts on a site of the file being bound. */
  static void refill() {
    LEFT.get()[0] = FULL;
  }

  /** A function that has fuel of its own, and gives up when that runs out. */
  static <K, V> Function<K, V> metered(V whenEmpty, Function<K, V> work) {
    return key -> {
      int[] left = LEFT.get();
      int outer = left[0];
      left[0] = FULL;
      V value = work.apply(key);
      boolean ranOut = left[0] < 0;
      left[0] = outer;
      return ranOut ? whenEmpty : value;
    };
  }
}
