package dev.hookd.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/**
 * Decodes names so that repeats are mostly one string, which is then stored, hashed and compared
 * once. The table forgets a name when another takes its slot, so threads need no lock.
 */
public final class SharedText {
  private static final int LONGEST = 48;
  private static final int SLOT_BITS = 15;
  private static final @Nullable String[] RECENT = new String[1 << SLOT_BITS];

  private SharedText() {}

  public static String of(byte[] utf8, int start, int end) {
    if (end - start > LONGEST) {
      return new String(utf8, start, end - start, UTF_8);
    }
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + utf8[i];
    }
    int slot = (hash * 0x9e3779b9) >>> (Integer.SIZE - SLOT_BITS);
    String name = RECENT[slot];
    if (name == null || !spells(name, utf8, start, end)) {
      name = new String(utf8, start, end - start, UTF_8);
      RECENT[slot] = name;
    }
    return name;
  }

  /** Never for text beyond ASCII, whose bytes are negative. */
  private static boolean spells(String name, byte[] utf8, int start, int end) {
    if (name.length() != end - start) {
      return false;
    }
    for (int i = start; i < end; i++) {
      if (name.charAt(i - start) != utf8[i]) {
        return false;
      }
    }
    return true;
  }
}
