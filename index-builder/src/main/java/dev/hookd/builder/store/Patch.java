package dev.hookd.builder.store;

import dev.hookd.index.format.Header;
import dev.hookd.index.format.Keys;
import dev.hookd.index.format.Places;
import dev.hookd.index.format.Postings;
import dev.hookd.index.format.SitesCodec;
import dev.hookd.index.format.StoredOutline;
import dev.hookd.index.format.Table;
import dev.hookd.index.format.Transaction;
import dev.hookd.model.FileGraph;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Changes some files of an existing index, rewriting only the rows that differ. */
public final class Patch implements AutoCloseable {
  private static final byte[] NO_BLOCK = {};

  private final Transaction transaction;

  /** By table and key, the new block of each file whose block differs. */
  private final Map<Table, Map<byte[], Map<Integer, byte[]>>> newBlocks =
      new EnumMap<>(Table.class);

  private final SortedMap<Integer, byte[]> newWords = new TreeMap<>();

  Patch(Transaction transaction) {
    this.transaction = transaction;
  }

  public void put(FileRows file) {
    byte[] key = Keys.file(file.number());
    byte[] outline = file.outline().bytes();
    byte[] sites = file.sites().bytes();
    byte[] oldOutline = transaction.get(Table.OUTLINES, key);
    byte[] oldSites = transaction.get(Table.SITES, key);
    if (oldOutline == null) {
      byte[] pathKey = Keys.path(file.record().file().path());
      transaction.put(Table.NUMBERS, pathKey, BulkWrite.numberRow(file.number()));
    }
    if (!Arrays.equals(oldOutline, outline) || !Arrays.equals(oldSites, sites)) {
      exchange(file.number(), storedContributions(file.number()), file.contributions().bytes());
      transaction.put(Table.OUTLINES, key, outline);
      transaction.put(Table.SITES, key, sites);
    }
    newWords.put(file.number(), file.words().bytes());
    transaction.put(Table.FILES, key, file.record().toBytes());
    transaction.put(Table.STATES, key, file.state().bytes());
    Spool.Held facts = file.facts();
    if (facts != null) {
      transaction.put(Table.FACTS, key, facts.bytes());
    }
  }

  /** For a file whose content is unchanged. */
  public void putState(int number, byte[] state) {
    transaction.put(Table.STATES, Keys.file(number), state);
  }

  /** Takes an empty row to delete it. */
  public void putSharedReads(int number, byte[] row) {
    transaction.put(Table.SHARED_READS, Keys.file(number), row.length == 0 ? null : row);
  }

  public void remove(int number, String path) {
    exchange(number, storedContributions(number), NO_BLOCK);
    newWords.put(number, NO_BLOCK);
    transaction.put(Table.NUMBERS, Keys.path(path), null);
    for (Table table :
        List.of(Table.FILES, Table.OUTLINES, Table.SITES, Table.STATES, Table.FACTS)) {
      transaction.put(table, Keys.file(number), null);
    }
  }

  public void commit(Header header) {
    newBlocks.forEach((table, rows) -> rows.forEach((key, blocks) -> merge(table, key, blocks)));
    WordRows.exchange(newWords, transaction);
    transaction.put(Table.HEADER, Keys.header(), header.toBytes());
    transaction.commit();
  }

  @Override
  public void close() {
    transaction.close();
  }

  private byte[] storedContributions(int number) {
    byte[] key = Keys.file(number);
    byte[] row = transaction.get(Table.OUTLINES, key);
    if (row == null) {
      return NO_BLOCK;
    }
    // Files that it points to may be gone by now, so numbers stand in for their paths.
    var outline = new StoredOutline(row, Integer.toString(number), "");
    var sites =
        SitesCodec.decode(transaction.require(Table.SITES, key), outline, Integer::toString);
    var graph = new FileGraph("", outline.all(), sites.sites(), sites.relations());
    return Contributions.of(graph, new Places(graph.definitions()), Integer::parseInt);
  }

  private void exchange(int file, byte[] before, byte[] after) {
    var old = new EnumMap<Table, Map<byte[], byte[]>>(Table.class);
    Contributions.forEach(before, (table, key, block) -> rowsOf(old, table).put(key, block));
    Contributions.forEach(
        after,
        (table, key, block) -> {
          if (!Arrays.equals(rowsOf(old, table).remove(key), block)) {
            setBlock(table, key, file, block);
          }
        });
    old.forEach(
        (table, rows) -> rows.keySet().forEach(key -> setBlock(table, key, file, NO_BLOCK)));
  }

  private void setBlock(Table table, byte[] key, int file, byte[] block) {
    rowsOf(newBlocks, table).computeIfAbsent(key, unused -> new HashMap<>(2)).put(file, block);
  }

  private static <V> Map<byte[], V> rowsOf(Map<Table, Map<byte[], V>> tables, Table table) {
    return tables.computeIfAbsent(table, unused -> new TreeMap<>(Arrays::compareUnsigned));
  }

  private void merge(Table table, byte[] key, Map<Integer, byte[]> changed) {
    var blocks = new TreeMap<>(changed);
    Postings.forEach(transaction.get(table, key), blocks::putIfAbsent);
    var value = new Postings.Writer();
    blocks.forEach(value::block);
    transaction.put(table, key, value.toRow());
  }
}
