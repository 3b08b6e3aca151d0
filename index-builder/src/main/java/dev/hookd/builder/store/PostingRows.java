package dev.hookd.builder.store;

import dev.hookd.builder.work.Workers;
import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.index.format.PackedWriter;
import dev.hookd.index.format.Postings;
import dev.hookd.index.format.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/**
 * Turns all files' contributions into rows of postings. Those take many times the room as objects,
 * so they are dealt into bins by the start of their keys, and each bin is sorted by itself.
 */
final class PostingRows {
  private static final List<Table> TABLES = List.of(Table.NAMES, Table.EDGES);
  private static final int BINS_PER_TABLE = 1 << Short.SIZE;

  /** One file's block for a key. The key's first bytes are kept as a number, for a quick sort. */
  private record Posting(long head, byte[] key, int file, byte[] block) {}

  private static final Comparator<Posting> KEY_ORDER =
      (first, second) ->
          first.head != second.head
              ? Long.compareUnsigned(first.head, second.head)
              : Arrays.compareUnsigned(first.key, second.key);

  private PostingRows() {}

  static void write(List<FileRows> files, PackedWriter out) {
    var bins = new ByteWriter[TABLES.size() * BINS_PER_TABLE];
    var used = new ArrayList<Integer>();
    for (FileRows file : files) {
      Contributions.forEach(
          file.contributions().bytes(),
          (table, key, block) -> {
            int bin = table == Table.NAMES ? startOf(key) : BINS_PER_TABLE + binOfEdge(key);
            if (bins[bin] == null) {
              bins[bin] = new ByteWriter();
              used.add(bin);
            }
            bins[bin].block(key);
            bins[bin].count(file.number());
            bins[bin].block(block);
          });
    }
    used.sort(null);
    Workers.forEach(used, bin -> bins[bin] = rowsOf(bins[bin].toBytes()));
    for (int bin : used) {
      for (var rows = new ByteReader(bins[bin].toBytes()); rows.hasMore(); ) {
        out.append(TABLES.get(bin / BINS_PER_TABLE), rows.block(), rows.block());
      }
      bins[bin] = null;
    }
  }

  private static int startOf(byte[] key) {
    return (key[0] & 0xff) << Byte.SIZE | (key[1] & 0xff);
  }

  /** Rises with the key, whose first byte is its kind, and whose next are a hash or a file. */
  private static int binOfEdge(byte[] key) {
    long filesPerBin = 64;
    int half = 1 << 11;
    long subject = Integer.toUnsignedLong(new ByteReader(key, 1).int32());
    long bin = subject < filesPerBin * half ? subject / filesPerBin : half + (subject >>> 21);
    return key[0] * 2 * half + (int) bin;
  }

  /** Gives keys and values by turns. */
  private static ByteWriter rowsOf(byte[] bin) {
    var postings = new ArrayList<Posting>();
    for (var in = new ByteReader(bin); in.hasMore(); ) {
      byte[] key = in.block();
      postings.add(new Posting(headOf(key), key, in.count(), in.block()));
    }
    // The sort is stable, so each key's files stay in order.
    postings.sort(KEY_ORDER);
    var rows = new ByteWriter(bin.length / 2);
    int next = 0;
    while (next < postings.size()) {
      byte[] key = postings.get(next).key;
      var value = new Postings.Writer();
      for (; next < postings.size() && Arrays.equals(postings.get(next).key, key); next++) {
        value.block(postings.get(next).file, postings.get(next).block);
      }
      rows.block(key);
      rows.block(Objects.requireNonNull(value.toRow()));
    }
    return rows;
  }

  private static long headOf(byte[] key) {
    long head = 0;
    for (int i = 0; i < Long.BYTES; i++) {
      head = head << Byte.SIZE | (i < key.length ? key[i] & 0xff : 0);
    }
    return head;
  }
}
