package dev.hookd.builder.facts;

import dev.hookd.builder.facts.SharedReads.Part;
import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.TreeMap;

/**
 * What binding one file depended on. Subjects and topics are kept apart and cut short, which makes
 * the set small; it may claim a read that never happened, but never denies one that did.
 */
public final class ReadSet {
  private static final Part[] NO_PARTS = {};
  public static final ReadSet EMPTY = new ReadSet(Marks.NONE, NO_PARTS);

  final Marks own;

  /** The rest of its marks, which other files have too. */
  final Part[] parts;

  ReadSet(Marks own, Part[] parts) {
    this.own = own;
    this.parts = parts;
  }

  /** Gathers the reads of one file's binding, but for those of that file itself. */
  public static final class Collector {
    private final int ownSubject;
    private final IntSet marks = new IntSet();

    public Collector(String path) {
      ownSubject = Reads.subjectOf(path);
    }

    public void add(long read) {
      if (Reads.subject(read) != ownSubject) {
        marks.add(Marks.mark(Reads.subject(read)));
        marks.add(topicMark(read));
      }
    }

    public ReadSet build() {
      return new ReadSet(Marks.of(Marks.ascending(marks)), NO_PARTS);
    }
  }

  /** Reads whose answers have changed, prepared for testing against many sets. */
  public static final class Changes {
    /** Ascending, and beside each its topics. */
    private final int[] subjects;

    private final int[][] topics;

    public Changes(Collection<Long> reads) {
      var bySubject = new TreeMap<Integer, IntSet>();
      for (long read : reads) {
        int subject = Marks.mark(Reads.subject(read));
        // A set that has the subject has this topic too.
        int topic = Reads.topic(read) == Reads.ANY_TOPIC ? subject : topicMark(read);
        bySubject.computeIfAbsent(subject, unused -> new IntSet()).add(topic);
      }
      subjects = bySubject.keySet().stream().mapToInt(Integer::intValue).toArray();
      topics = bySubject.values().stream().map(Marks::ascending).toArray(int[][]::new);
    }

    public boolean affect(ReadSet reader) {
      for (Part part : reader.parts) {
        if (affectThrough(part.marks, reader)) {
          return true;
        }
      }
      return affectThrough(reader.own, reader);
    }

    /** A read's subject and its topic may lie in different parts. */
    private boolean affectThrough(Marks marks, ReadSet reader) {
      int place = marks.nextAmong(subjects, 0);
      while (place >= 0 && !reader.hasAny(topics[place])) {
        place = marks.nextAmong(subjects, place + 1);
      }
      return place >= 0;
    }
  }

  /** About how many of the sets have read each of these files. */
  public static int[] countReaders(List<String> paths, List<ReadSet> sets) {
    var holders = new IdentityHashMap<Marks, Integer>();
    for (ReadSet set : sets) {
      holders.merge(set.own, 1, Integer::sum);
      for (Part part : set.parts) {
        holders.merge(part.marks, 1, Integer::sum);
      }
    }
    int[] files = paths.stream().mapToInt(path -> Marks.mark(Reads.subjectOf(path))).toArray();
    int[] ascending = Arrays.stream(files).sorted().distinct().toArray();
    var readers = new int[ascending.length];
    holders.forEach(
        (marks, count) -> {
          for (int i = marks.nextAmong(ascending, 0); i >= 0; ) {
            readers[i] += count;
            i = marks.nextAmong(ascending, i + 1);
          }
        });
    return Arrays.stream(files)
        .map(file -> readers[Arrays.binarySearch(ascending, file)])
        .toArray();
  }

  /** Takes how many files the repository has. */
  public void writeTo(ByteWriter out, int files) {
    own.cutFor(files).writeTo(out);
    out.count(parts.length);
    for (Part part : parts) {
      out.count(part.number);
    }
  }

  public static ReadSet readFrom(ByteReader in, SharedReads shared) {
    Marks own = Marks.readFrom(in);
    var parts = new Part[in.count()];
    for (int i = 0; i < parts.length; i++) {
      parts[i] = shared.part(in.count());
    }
    return new ReadSet(own, parts.length == 0 ? NO_PARTS : parts);
  }

  private boolean hasAny(int[] marks) {
    for (Part part : parts) {
      if (part.marks.nextAmong(marks, 0) >= 0) {
        return true;
      }
    }
    return own.nextAmong(marks, 0) >= 0;
  }

  private static int topicMark(long read) {
    return Marks.mark(~Reads.topic(read));
  }
}
