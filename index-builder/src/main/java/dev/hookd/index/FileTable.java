package dev.hookd.index;

import dev.hookd.bytes.ByteReader;
import dev.hookd.index.format.FileRecord;
import dev.hookd.index.format.Keys;
import dev.hookd.index.format.Table;
import dev.hookd.index.format.Transaction;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Translates between paths and file numbers, remembering what one generation has been asked. */
final class FileTable {
  static final int ABSENT = -1;

  /** Keeps an idle daemon small. */
  private static final int MOST_REMEMBERED = 20_000;

  /** Hands views of the same generation the same table. */
  static final class Shared {
    final Outlines.Shared outlines = new Outlines.Shared();
    private FileTable latest = new FileTable(0);

    synchronized FileTable of(long generation) {
      if (latest.generation != generation || latest.records.size() > MOST_REMEMBERED) {
        latest = new FileTable(generation);
      }
      return latest;
    }
  }

  private final long generation;
  private final Map<Integer, FileRecord> records = new ConcurrentHashMap<>();
  private final Map<String, Integer> numbers = new ConcurrentHashMap<>();

  private FileTable(long generation) {
    this.generation = generation;
  }

  FileRecord record(Transaction transaction, int number) {
    FileRecord record = records.get(number);
    if (record == null) {
      record = FileRecord.of(transaction.require(Table.FILES, Keys.file(number)));
      records.put(number, record);
      numbers.put(record.file().path(), number);
    }
    return record;
  }

  int number(Transaction transaction, String path) {
    Integer known = numbers.get(path);
    if (known != null) {
      return known;
    }
    byte[] row = transaction.get(Table.NUMBERS, Keys.path(path));
    if (row == null) {
      return ABSENT;
    }
    int number = new ByteReader(row).count();
    return record(transaction, number).file().path().equals(path) ? number : ABSENT;
  }
}
