package dev.hookd.index.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;

/**
 * Writes a name as the steps that make it of its folded spelling: a byte for each capital, dash or
 * underscore, with the distance from the step before. No byte is zero.
 */
final class Respelling {
  private static final int CAPITAL = 0;
  private static final int UNDERSCORE = 1;
  private static final int DASH = 2;

  /** Turns capitals on or off for all that follows. */
  private static final int CAPS_LOCK = 3;

  private static final int STEP_BITS = 2;
  private static final int FARTHEST = 62;

  /** Stands before a name that no steps make, as one with a capital beyond ASCII. */
  private static final int VERBATIM = 0xff;

  private static final int CASE_BIT = 'a' - 'A';

  private Respelling() {}

  static void write(byte[] spelling, byte[] name, ByteWriter out) {
    var steps = new ByteWriter(16);
    if (findSteps(spelling, name, steps)) {
      out.raw(steps.toBytes());
    } else {
      out.int8(VERBATIM);
      out.raw(name);
    }
  }

  private static boolean findSteps(byte[] spelling, byte[] name, ByteWriter steps) {
    int spelled = 0;
    int distance = 0;
    boolean locked = false;
    for (int i = 0; i < name.length; i++) {
      byte next = name[i];
      boolean isMark = next == '_' || next == '-';
      int step = -1;
      if (isMark) {
        step = next == '_' ? UNDERSCORE : DASH;
      } else if (spelled == spelling.length || spelling[spelled++] != folded(next)) {
        return false;
      } else if (locked ? isSmall(next) : isCapital(next)) {
        locked = !locked && i + 1 < name.length && isCapital(name[i + 1]);
        step = locked || isSmall(next) ? CAPS_LOCK : CAPITAL;
      }
      if (step >= 0) {
        if (distance > FARTHEST) {
          return false;
        }
        steps.int8(1 + (distance << STEP_BITS | step));
        distance = 0;
      }
      distance += isMark ? 0 : 1;
    }
    return spelled == spelling.length;
  }

  /** Takes the spelling as the start of an array. */
  static String read(byte[] spelling, int length, ByteReader steps) {
    var name = new ByteWriter(length + 8);
    int spelled = 0;
    int lockedAt = Integer.MAX_VALUE;
    int capitalAt = -1;
    while (true) {
      int code = steps.hasMore() ? steps.int8() : 0;
      if (code == VERBATIM) {
        return verbatim(steps);
      }
      int until = code == 0 ? length : spelled + ((code - 1) >> STEP_BITS);
      for (; spelled < until; spelled++) {
        byte next = spelling[spelled];
        boolean raised = isSmall(next) && (spelled >= lockedAt || spelled == capitalAt);
        name.int8(raised ? next - CASE_BIT : next);
      }
      if (code == 0) {
        return new String(name.toBytes(), UTF_8);
      }
      switch ((code - 1) & ((1 << STEP_BITS) - 1)) {
        case CAPITAL -> capitalAt = spelled;
        case UNDERSCORE -> name.int8('_');
        case DASH -> name.int8('-');
        default -> lockedAt = spelled >= lockedAt ? Integer.MAX_VALUE : spelled;
      }
    }
  }

  private static String verbatim(ByteReader in) {
    var name = new ByteWriter();
    while (in.hasMore()) {
      name.int8(in.int8());
    }
    return new String(name.toBytes(), UTF_8);
  }

  private static int folded(byte letter) {
    return isCapital(letter) ? letter + CASE_BIT : letter;
  }

  private static boolean isCapital(byte letter) {
    return letter >= 'A' && letter <= 'Z';
  }

  private static boolean isSmall(byte letter) {
    return letter >= 'a' && letter <= 'z';
  }
}
