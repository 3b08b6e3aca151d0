package dev.hookd.index.format;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.model.WordForm;
import dev.hookd.text.WordsCodec;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Writes a value of {@link Table#WORDS}: the words of one bucket, in order, each with its files in
 * order. A word's hash is written once, and each file as its distance from the one before.
 */
public final class WordRow {
  private static final int NEW_WORD = 1;

  /** Takes the lines on which a file has a word in one form. */
  public interface Visitor {
    void lines(int file, WordForm form, List<Integer> lines);
  }

  private final ByteWriter out;
  private int lastRest = -1;
  private int lastFile;
  private int entries;

  public WordRow() {
    this(64);
  }

  private WordRow(int capacity) {
    out = new ByteWriter(capacity);
  }

  public static void find(byte @Nullable [] row, long hash, Visitor visitor) {
    if (row == null) {
      return;
    }
    int rest = WordsCodec.restOf(hash);
    for (var entry = new Entry(row); entry.next() && entry.rest <= rest; ) {
      if (entry.rest == rest) {
        int file = entry.file;
        WordsCodec.readUses(
            new ByteReader(row, entry.start), (form, lines) -> visitor.lines(file, form, lines));
      }
    }
  }

  /** Takes words in any order, and a file's uses of one as a range of its packed words. */
  public void add(int rest, int file, byte[] uses, int start, int end) {
    if (rest == lastRest && file > lastFile) {
      out.count((file - lastFile) << 1);
    } else {
      out.count(file << 1 | NEW_WORD);
      WordsCodec.writeRest(rest, out);
    }
    out.raw(uses, start, end - start);
    lastRest = rest;
    lastFile = file;
    entries++;
  }

  /** The row, if the files were added in order. */
  public byte[] sorted() {
    byte[] added = out.toBytes();
    var order = new long[entries];
    var files = new int[entries];
    var starts = new int[entries];
    var ends = new int[entries];
    var entry = new Entry(added);
    for (int i = 0; entry.next(); i++) {
      order[i] = (long) entry.rest << Integer.SIZE | i;
      files[i] = entry.file;
      starts[i] = entry.start;
      ends[i] = entry.end();
    }
    Arrays.sort(order);
    var row = new WordRow(added.length + 16);
    for (long each : order) {
      int i = (int) each;
      row.add((int) (each >>> Integer.SIZE), files[i], added, starts[i], ends[i]);
    }
    return row.out.toBytes();
  }

  /** A stored row without some files, and with what was added here; null if nothing is left. */
  public byte @Nullable [] mergedWith(byte @Nullable [] stored, IntPredicate isReplaced) {
    var old = new Entry(stored == null ? new byte[0] : stored);
    var fresh = new Entry(sorted());
    var row = new WordRow(old.row.length + fresh.row.length + 16);
    boolean hasFresh = fresh.next();
    while (old.next()) {
      for (; hasFresh && fresh.isBefore(old); hasFresh = fresh.next()) {
        fresh.addTo(row);
      }
      if (!isReplaced.test(old.file)) {
        old.addTo(row);
      }
    }
    for (; hasFresh; hasFresh = fresh.next()) {
      fresh.addTo(row);
    }
    return row.entries == 0 ? null : row.out.toBytes();
  }

  /** A cursor over a row: one file's uses of one word. */
  private static final class Entry {
    final byte[] row;
    private final ByteReader in;
    int rest;
    int file;
    int start;

    Entry(byte[] row) {
      this.row = row;
      in = new ByteReader(row);
    }

    boolean next() {
      if (!in.hasMore()) {
        return false;
      }
      int step = in.count();
      if ((step & NEW_WORD) != 0) {
        rest = WordsCodec.readRest(in);
        file = 0;
      }
      file += step >>> 1;
      start = in.position();
      WordsCodec.skipUses(in);
      return true;
    }

    int end() {
      return in.position();
    }

    boolean isBefore(Entry other) {
      return rest != other.rest ? rest < other.rest : file < other.file;
    }

    void addTo(WordRow other) {
      other.add(rest, file, row, start, end());
    }
  }
}
