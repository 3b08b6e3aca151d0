package dev.hookd.builder.facts;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.SortedNumbers;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What binding one file depended on. Subjects and topics are kept apart and cut short, which makes
 * the set small; it may claim a read that never happened, but never denies one that did.
 */
public final class ReadSet {
  private static final int BITS = 24;
  public static final ReadSet EMPTY = new ReadSet(new int[0], BITS);

  /** With these, fewer than one file in a repository wrongly claims a given read, on average. */
  private static final int SPARE_BITS = 3;

  private static final int FEWEST_FILES = 512;

  /** Ascending, and each of so many bits, plus one. */
  private final int[] marks;

  private final int bits;

  private ReadSet(int[] marks, int bits) {
    this.marks = marks;
    this.bits = bits;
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
      return new ReadSet(marks.sorted(), BITS);
    }
  }

  /** Reads whose answers have changed, prepared for testing against many sets. */
  public static final class Changes {
    private final Collection<Long> reads;
    private final @Nullable Marked[] byMarkBits = new Marked[BITS + 1];

    public Changes(Collection<Long> reads) {
      this.reads = reads;
    }

    /** The subjects, ascending, and beside each its topics. */
    private record Marked(int[] subjects, int[][] topics) {}

    public boolean affect(ReadSet reader) {
      Marked marked = byMarkBits[reader.bits];
      if (marked == null) {
        marked = marked(reader.bits);
        byMarkBits[reader.bits] = marked;
      }
      boolean byChange = marked.subjects.length < reader.marks.length;
      for (int mark : byChange ? marked.subjects : reader.marks) {
        int place = byChange && !reader.has(mark) ? -1 : Arrays.binarySearch(marked.subjects, mark);
        if (place >= 0 && overlap(marked.topics[place], reader.marks)) {
          return true;
        }
      }
      return false;
    }

    private Marked marked(int bits) {
      var topics = new TreeMap<Integer, IntSet>();
      for (long read : reads) {
        int subject = cut(mark(Reads.subject(read)), bits);
        // A set that has the subject has this topic too.
        int topic = Reads.topic(read) == Reads.ANY_TOPIC ? subject : cut(topicMark(read), bits);
        topics.computeIfAbsent(subject, unused -> new IntSet()).add(topic);
      }
      return new Marked(
          topics.keySet().stream().mapToInt(Integer::intValue).toArray(),
          topics.values().stream().map(IntSet::sorted).toArray(int[][]::new));
    }

    private static boolean overlap(int[] first, int[] second) {
      int[] longer = first.length > second.length ? first : second;
      for (int mark : first.length > second.length ? second : first) {
        if (Arrays.binarySearch(longer, mark) >= 0) {
          return true;
        }
      }
      return false;
    }
  }

  /** About how many of the sets have read each of these files. */
  public static int[] countReaders(List<String> paths, List<ReadSet> sets) {
    var readers = new int[paths.size()];
    var byBits = new HashMap<Integer, Map<Integer, Integer>>();
    for (ReadSet set : sets) {
      Map<Integer, Integer> files = byBits.computeIfAbsent(set.bits, bits -> byMark(paths, bits));
      for (int mark : set.marks) {
        Integer file = files.get(mark);
        if (file != null) {
          readers[file]++;
        }
      }
    }
    return readers;
  }

  private static Map<Integer, Integer> byMark(List<String> paths, int bits) {
    var places = new HashMap<Integer, Integer>();
    for (int i = 0; i < paths.size(); i++) {
      places.put(cut(mark(Reads.subjectOf(paths.get(i))), bits), i);
    }
    return places;
  }

  /** Keeps no more of each mark than it takes to tell it from those of so many files. */
  public void writeTo(ByteWriter out, int files) {
    int needed = bitsOf(marks.length) + bitsOf(Math.max(files, FEWEST_FILES)) + SPARE_BITS;
    int dropped = Math.max(0, bits - needed);
    var kept = new int[marks.length];
    int count = 0;
    for (int mark : marks) {
      int shorter = ((mark - 1) >>> dropped) + 1;
      if (count == 0 || kept[count - 1] != shorter) {
        kept[count++] = shorter;
      }
    }
    out.count(bits - dropped);
    SortedNumbers.write(Arrays.copyOf(kept, count), out);
  }

  public static ReadSet readFrom(ByteReader in) {
    int bits = in.count();
    return new ReadSet(SortedNumbers.read(in), bits);
  }

  /** The logarithm, rounded down. */
  private static int bitsOf(int count) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(count | 1);
  }

  private static int cut(int mark, int bits) {
    return ((mark - 1) >>> (BITS - bits)) + 1;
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
