package dev.hookd.builder.facts;

import dev.hookd.index.format.ByteReader;
import dev.hookd.index.format.ByteWriter;
import java.util.Arrays;

/**
 * What binding one file depended on. Subjects and topics are kept apart and cut short, which makes
 * the set small; it may claim a read that never happened, but never denies one that did.
 */
public final class ReadSet {
  public static final ReadSet EMPTY = new ReadSet(new int[0]);

  private static final int BITS = 24;

  private final int[] marks;

  private ReadSet(int[] marks) {
    this.marks = marks;
  }

  /** Gathers the reads of one file's binding, but for those of that file itself. */
  public static final class Collector {
    private final int ownSubject;
    private final IntSet marks = new IntSet();

    public Collector(FileFacts file) {
      ownSubject = file.pathHash;
    }

    public void add(long read) {
      if (Reads.subject(read) != ownSubject) {
        marks.add(mark(Reads.subject(read)));
        marks.add(topicMark(read));
      }
    }

    public ReadSet build() {
      return new ReadSet(marks.sorted());
    }
  }

  /** Reads whose answers have changed, prepared for testing against many sets. */
  public static final class Changes {
    private final long[] pairs;

    public Changes(long[] reads) {
      pairs =
          Arrays.stream(reads)
              .map(read -> (long) mark(Reads.subject(read)) << 32 | topicMark(read))
              .sorted()
              .toArray();
    }

    public boolean affect(ReadSet reader) {
      int subject = 0;
      boolean subjectRead = false;
      for (long pair : pairs) {
        if (subject != (int) (pair >>> 32)) {
          subject = (int) (pair >>> 32);
          subjectRead = reader.has(subject);
        }
        if (subjectRead && reader.has((int) pair)) {
          return true;
        }
      }
      return false;
    }
  }

  public void writeTo(ByteWriter out) {
    out.count(marks.length);
    int previous = 0;
    for (int mark : marks) {
      out.count(mark - previous);
      previous = mark;
    }
  }

  public static ReadSet readFrom(ByteReader in) {
    var marks = new int[in.count()];
    int previous = 0;
    for (int i = 0; i < marks.length; i++) {
      previous += in.count();
      marks[i] = previous;
    }
    return new ReadSet(marks);
  }

  private boolean has(int mark) {
    return Arrays.binarySearch(marks, mark) >= 0;
  }

  private static int topicMark(long read) {
    return mark(~Reads.topic(read));
  }

  private static int mark(int hash) {
    return ((hash * 0x9e3779b9) >>> (Integer.SIZE - BITS)) + 1;
  }
}
