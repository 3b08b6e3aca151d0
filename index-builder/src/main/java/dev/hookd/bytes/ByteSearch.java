package dev.hookd.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Scans eight bytes at a time, which the quick compiler that hookd runs on does not do itself. */
public final class ByteSearch {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long LOW_BITS = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private ByteSearch() {}

  /** Where an ASCII character next stands, or the length if nowhere. */
  public static int next(byte[] bytes, char wanted, int from) {
    int at = from;
    for (; at + Long.BYTES <= bytes.length; at += Long.BYTES) {
      long difference = (long) WORDS.get(bytes, at) ^ (wanted * LOW_BITS);
      // The lowest bit set is in the first byte that was zero.
      long zeros = (difference - LOW_BITS) & ~difference & HIGH_BITS;
      if (zeros != 0) {
        return at + Long.numberOfTrailingZeros(zeros) / Byte.SIZE;
      }
    }
    while (at < bytes.length && bytes[at] != wanted) {
      at++;
    }
    return at;
  }

  /** How often an ASCII character stands in a range. */
  public static int count(byte[] bytes, char wanted, int from, int to) {
    int count = 0;
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      long difference = (long) WORDS.get(bytes, at) ^ (wanted * LOW_BITS);
      long zeros = ~(((difference & ~HIGH_BITS) + ~HIGH_BITS) | difference) & HIGH_BITS;
      // The product's top byte is the sum of all eight.
      count += (int) (((zeros >>> 7) * LOW_BITS) >>> 56);
    }
    for (; at < to; at++) {
      count += bytes[at] == wanted ? 1 : 0;
    }
    return count;
  }

  /** The position behind so many of a byte, which must be there. */
  static int after(byte[] bytes, byte wanted, int count, int from) {
    long pattern = (wanted & 0xffL) * LOW_BITS;
    int left = count;
    int at = from;
    for (; left > 0 && at + Long.BYTES <= bytes.length; at += Long.BYTES) {
      long difference = (long) WORDS.get(bytes, at) ^ pattern;
      long zeros = ~(((difference & ~HIGH_BITS) + ~HIGH_BITS) | difference) & HIGH_BITS;
      int found = (int) (((zeros >>> 7) * LOW_BITS) >>> 56);
      if (found >= left) {
        break;
      }
      left -= found;
    }
    while (left > 0) {
      left -= bytes[at++] == wanted ? 1 : 0;
    }
    return at;
  }

  public static boolean contains(byte[] bytes, char wanted) {
    return next(bytes, wanted, 0) < bytes.length;
  }

  /** Where a byte beyond ASCII next stands, or the length if nowhere. */
  public static int nextNonAscii(byte[] bytes, int from) {
    int at = from;
    while (at + Long.BYTES <= bytes.length && ((long) WORDS.get(bytes, at) & HIGH_BITS) == 0) {
      at += Long.BYTES;
    }
    while (at < bytes.length && bytes[at] >= 0) {
      at++;
    }
    return at;
  }
}
