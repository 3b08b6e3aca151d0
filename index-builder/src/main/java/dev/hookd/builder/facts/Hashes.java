package dev.hookd.builder.facts;

/** Hash steps whose results are stored, so they are part of the index format. */
final class Hashes {
  private Hashes() {}

  static int mix(int seed, int value) {
    return (int) (mix64(seed, value) >>> 32);
  }

  static long mix64(long seed, long value) {
    long mixed = (seed * 0x9e3779b97f4a7c15L + value + 1) * 0xbf58476d1ce4e5b9L;
    return (mixed ^ (mixed >>> 29)) * 0x94d049bb133111ebL;
  }

  /** Stronger than {@link String#hashCode}, under which "Aa" and "BB" are the same. */
  static long mix64(long seed, String text) {
    long hash = text.length();
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
    }
    return mix64(seed, hash);
  }
}
