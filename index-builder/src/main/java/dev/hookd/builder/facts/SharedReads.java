package dev.hookd.builder.facts;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.DamagedIndexException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps once what many files have read, such as all that one header includes. Otherwise files that
 * each read all the others would take the square of their number, on the heap and on disk.
 *
 * <p>A large set gives up each known part that it holds nearly all of. If what is left is much like
 * what an earlier set had left, their common marks become a new part. Marks are hashes, so a set's
 * least ones are a fair sample of it, and lead to the sets that are like it.
 *
 * <p>The parts depend on the order of files. That decides only who is bound again needlessly.
 */
public final class SharedReads {
  /** Fewer marks are not worth the search. */
  private static final int LEAST_SHARED = 128;

  /** A set may take a part though it lacks one in so many of its marks. */
  private static final int LACKING_ONE_IN = 64;

  /** Two sets make a part if the later lacks no more than one in so many of the earlier's marks. */
  private static final int UNLIKE_ONE_IN = 4;

  /** So many of its least marks lead to a part, or to what a set had left. */
  private static final int LEADS = 3;

  /** A set follows so many of its own, which finds the parts that make up a fifth of it. */
  private static final int LEADS_FOLLOWED = 16;

  private static final int PARTS_PER_LEAD = 8;

  /** Leads ignore these low bits of a mark, which a part may have dropped. */
  private static final int LEAD_SHIFT = 6;

  /** Marks that several sets hold. */
  static final class Part {
    final int number;
    final Marks marks;
    private int holders;
    private boolean isStored;

    private Part(int number, Marks marks) {
      this.number = number;
      this.marks = marks;
    }
  }

  private final Map<Integer, Part> parts = new HashMap<>();
  private final Map<Integer, List<Part>> partsByLead = new HashMap<>();

  /** What recent sets had left. Later ones overwrite them, which bounds the memory. */
  private final @Nullable Marks[] leftByLead = new Marks[1 << 10];

  private int nextNumber;

  /** Takes a set as it was collected, and how many files there are. Several threads may call it. */
  public ReadSet share(ReadSet set, int files) {
    return set.own.size() < LEAST_SHARED ? set : split(set.own.whole(), files);
  }

  /** Counts a set among those that are stored, or with -1 takes it out. */
  public void count(ReadSet set, int change) {
    for (Part part : set.parts) {
      part.holders += change;
    }
  }

  public void load(int number, byte[] row) {
    add(number, Marks.readFrom(new ByteReader(row))).isStored = true;
  }

  /** By number, the rows of the parts that are new, and an empty one for each that no set holds. */
  public SortedMap<Integer, byte[]> takeChanges() {
    var rows = new TreeMap<Integer, byte[]>();
    for (Part part : List.copyOf(parts.values())) {
      if (part.holders == 0) {
        remove(part);
        if (part.isStored) {
          rows.put(part.number, new byte[0]);
        }
      } else if (!part.isStored) {
        var row = new ByteWriter(2 * part.marks.size());
        part.marks.writeTo(row);
        rows.put(part.number, row.toBytes());
        part.isStored = true;
      }
    }
    return rows;
  }

  Part part(int number) {
    Part part = parts.get(number);
    if (part == null) {
      throw new DamagedIndexException("the index lacks a row of shared reads", null);
    }
    return part;
  }

  private synchronized ReadSet split(int[] marks, int files) {
    var taken = new ArrayList<Part>(2);
    int[] left = marks;
    while (left.length >= LEAST_SHARED) {
      Part part = largestWithin(left);
      if (part == null) {
        part = newPartOf(left, files);
      }
      if (part == null) {
        break;
      }
      taken.add(part);
      left = part.marks.select(left, false);
    }
    Marks own = Marks.of(left);
    for (int i = 0; i < LEADS && left.length >= LEAST_SHARED; i++) {
      leftByLead[left[i] % leftByLead.length] = own;
    }
    return new ReadSet(own, taken.toArray(new Part[0]));
  }

  private @Nullable Part largestWithin(int[] marks) {
    Part largest = null;
    for (int i = 0; i < LEADS_FOLLOWED; i++) {
      for (Part part : partsByLead.getOrDefault(marks[i] >>> LEAD_SHIFT, List.of())) {
        boolean isLarger = largest == null || part.marks.size() > largest.marks.size();
        if (isLarger && part.marks.isWithin(marks, LACKING_ONE_IN)) {
          largest = part;
        }
      }
    }
    return largest;
  }

  private @Nullable Part newPartOf(int[] marks, int files) {
    for (int i = 0; i < LEADS_FOLLOWED; i++) {
      Marks earlier = leftByLead[marks[i] % leftByLead.length];
      if (earlier != null && earlier.isWithin(marks, UNLIKE_ONE_IN)) {
        return add(nextNumber, Marks.of(earlier.select(marks, true)).cutFor(files));
      }
    }
    return null;
  }

  private Part add(int number, Marks marks) {
    var part = new Part(number, marks);
    parts.put(number, part);
    nextNumber = Math.max(nextNumber, number + 1);
    for (int i = 0; i < LEADS; i++) {
      List<Part> led = partsLedToBy(part, i);
      if (led.size() == PARTS_PER_LEAD) {
        led.remove(0);
      }
      led.add(part);
    }
    return part;
  }

  private void remove(Part part) {
    parts.remove(part.number);
    for (int i = 0; i < LEADS; i++) {
      partsLedToBy(part, i).remove(part);
    }
  }

  private List<Part> partsLedToBy(Part part, int place) {
    int lead = part.marks.leastAt(place) >>> LEAD_SHIFT;
    return partsByLead.computeIfAbsent(lead, unused -> new ArrayList<>(2));
  }
}
