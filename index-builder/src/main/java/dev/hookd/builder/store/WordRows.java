package dev.hookd.builder.store;

import dev.hookd.builder.work.Workers;
import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.ContentHash;
import dev.hookd.index.format.Keys;
import dev.hookd.index.format.PackedWriter;
import dev.hookd.index.format.Table;
import dev.hookd.index.format.Transaction;
import dev.hookd.index.format.WordRow;
import dev.hookd.text.WordsCodec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows that hold words: one for each bucket, and for each file a receipt. That lists the
 * buckets which an update must take the file out of, behind a checksum of its words.
 */
final class WordRows {
  private final WordRow[] buckets = new WordRow[WordsCodec.BUCKETS];

  private WordRows() {}

  /** Writes every row of a new index. */
  static void write(List<FileRows> files, PackedWriter out) {
    var rows = new WordRows();
    var receipts = new ArrayList<byte @Nullable []>(files.size());
    files.forEach(file -> receipts.add(rows.add(file.number(), file.words().bytes())));
    List<Integer> used = rows.used();
    var sorted = new byte[WordsCodec.BUCKETS][];
    Workers.forEach(
        used,
        bucket -> {
          sorted[bucket] = rows.buckets[bucket].sorted();
          rows.buckets[bucket] = null;
        });
    used.forEach(bucket -> out.append(Table.WORDS, Keys.words(bucket), sorted[bucket]));
    for (int i = 0; i < files.size(); i++) {
      byte[] receipt = receipts.get(i);
      if (receipt != null) {
        out.append(Table.WORD_RECEIPTS, Keys.file(files.get(i).number()), receipt);
      }
    }
  }

  /** Gives files, by their numbers, these packed words in place of those that they had. */
  static void exchange(SortedMap<Integer, byte[]> files, Transaction transaction) {
    var rows = new WordRows();
    var replaced = new BitSet();
    files.forEach(
        (file, words) -> {
          byte[] before = transaction.get(Table.WORD_RECEIPTS, Keys.file(file));
          if (before == null ? words.length > 0 : !isReceiptOf(words, before)) {
            replaced.set(file);
            rows.openBucketsOf(before);
            transaction.put(Table.WORD_RECEIPTS, Keys.file(file), rows.add(file, words));
          }
        });
    for (int bucket : rows.used()) {
      byte[] key = Keys.words(bucket);
      byte[] stored = transaction.get(Table.WORDS, key);
      byte[] merged = rows.buckets[bucket].mergedWith(stored, replaced::get);
      if (!Arrays.equals(stored, merged)) {
        transaction.put(Table.WORDS, key, merged);
      }
    }
  }

  private static boolean isReceiptOf(byte[] words, byte[] receipt) {
    return new ByteReader(receipt).int64() == ContentHash.of(words);
  }

  /** Gives the file's receipt, or null if it has no words. */
  private byte @Nullable [] add(int file, byte[] words) {
    var receipt = new ByteWriter();
    receipt.int64(ContentHash.of(words));
    int[] previous = {-1};
    WordsCodec.forEachWord(
        words,
        (bucket, rest, start, end) -> {
          open(bucket).add(rest, file, words, start, end);
          if (bucket != previous[0]) {
            receipt.count(bucket - previous[0]);
            previous[0] = bucket;
          }
        });
    return words.length == 0 ? null : receipt.toBytes();
  }

  private void openBucketsOf(byte @Nullable [] receipt) {
    if (receipt != null) {
      int bucket = -1;
      for (var in = new ByteReader(receipt, Long.BYTES); in.hasMore(); ) {
        bucket += in.count();
        open(bucket);
      }
    }
  }

  private WordRow open(int bucket) {
    if (buckets[bucket] == null) {
      buckets[bucket] = new WordRow();
    }
    return buckets[bucket];
  }

  private List<Integer> used() {
    return IntStream.range(0, buckets.length).filter(i -> buckets[i] != null).boxed().toList();
  }
}
