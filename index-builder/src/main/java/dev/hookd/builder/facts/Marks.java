package dev.hookd.builder.facts;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.SortedNumbers;
import java.util.Arrays;

/**
 * A set of short hashes. It may keep only the top bits of each, and then claims every whole mark
 * that starts with those. The methods take whole marks, ascending.
 */
final class Marks {
  private static final int BITS = 24;
  static final Marks NONE = new Marks(new int[0], 0);

  /** With these, fewer than one file in a repository wrongly claims a given mark, on average. */
  private static final int SPARE_BITS = 3;

  private static final int FEWEST_FILES = 512;

  /** So many marks may be lacking by chance, before enough have been seen to judge their share. */
  private static final int EARLY_MISSES = 4;

  /** Ascending. */
  private final int[] kept;

  private final int droppedBits;

  private Marks(int[] kept, int droppedBits) {
    this.kept = kept;
    this.droppedBits = droppedBits;
  }

  static Marks of(int[] marks) {
    return new Marks(marks, 0);
  }

  /** A whole mark, which is never zero. */
  static int mark(int hash) {
    return Math.max(1, (hash * 0x9e3779b9) >>> (Integer.SIZE - BITS));
  }

  static int[] ascending(IntSet set) {
    int[] marks = set.toArray();
    Arrays.sort(marks);
    return marks;
  }

  int size() {
    return kept.length;
  }

  /** Only of a set that has not been cut. */
  int[] whole() {
    return kept;
  }

  /** The least whole mark that the one at a place stands for. */
  int leastAt(int place) {
    return kept[place] << droppedBits;
  }

  /** Keeps no more of each mark than it takes to tell it from those of so many files. */
  Marks cutFor(int files) {
    int needed = bitsOf(kept.length) + bitsOf(Math.max(files, FEWEST_FILES)) + SPARE_BITS;
    int more = BITS - droppedBits - needed;
    if (more <= 0) {
      return this;
    }
    var shorter = new int[kept.length];
    int count = 0;
    for (int mark : kept) {
      if (count == 0 || shorter[count - 1] != mark >>> more) {
        shorter[count++] = mark >>> more;
      }
    }
    return new Marks(Arrays.copyOf(shorter, count), droppedBits + more);
  }

  /** The first place, from this one on, of a mark that the set claims; or -1. */
  int nextAmong(int[] marks, int from) {
    int own = 0;
    for (int place = from; place < marks.length; place = placeOf(leastAt(own), marks, place)) {
      int wanted = marks[place] >>> droppedBits;
      own = placeOf(wanted, kept, own);
      if (own == kept.length) {
        break;
      }
      if (kept[own] == wanted) {
        return place;
      }
    }
    return -1;
  }

  /** Whether the marks lack no more than one in so many of the set's. A bad start is a no. */
  boolean isWithin(int[] marks, int oneIn) {
    int place = 0;
    int lacking = 0;
    for (int own = 0; own < kept.length; own++) {
      while (place < marks.length && marks[place] >>> droppedBits < kept[own]) {
        place++;
      }
      boolean lacks = place == marks.length || marks[place] >>> droppedBits != kept[own];
      if (lacks && ++lacking * oneIn > Math.min(own + EARLY_MISSES * oneIn, kept.length)) {
        return false;
      }
    }
    return true;
  }

  /** Those of the marks that the set claims, or those that it does not. */
  int[] select(int[] marks, boolean claimed) {
    var selected = new int[marks.length];
    int count = 0;
    int own = 0;
    for (int mark : marks) {
      while (own < kept.length && kept[own] < mark >>> droppedBits) {
        own++;
      }
      if ((own < kept.length && kept[own] == mark >>> droppedBits) == claimed) {
        selected[count++] = mark;
      }
    }
    return Arrays.copyOf(selected, count);
  }

  void writeTo(ByteWriter out) {
    out.count(droppedBits);
    SortedNumbers.write(kept, out);
  }

  static Marks readFrom(ByteReader in) {
    int droppedBits = in.count();
    return new Marks(SortedNumbers.read(in), droppedBits);
  }

  /** Where a number is, or would be. */
  private static int placeOf(int number, int[] ascending, int from) {
    int place = Arrays.binarySearch(ascending, from, ascending.length, number);
    return place < 0 ? -place - 1 : place;
  }

  /** The logarithm, rounded down. */
  private static int bitsOf(int count) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(count | 1);
  }
}
