package dev.hookd.index.format;

import dev.hookd.bytes.DamagedIndexException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.Dbi;
import org.lmdbjava.LmdbException;
import org.lmdbjava.Txn;

/**
 * Reads and writes values as heap arrays, so that nothing points into the map afterwards.
 *
 * <p>The rows of a full build are packed, and never written again. An update puts its rows among
 * the recent ones, which hide the packed rows of the same keys. So it writes a few pages that lie
 * together, and splits none that is full.
 */
public final class Transaction implements AutoCloseable {
  private final Txn<ByteBuffer> txn;
  private final Dbi<ByteBuffer> packedTable;
  private final Dbi<ByteBuffer> recentTable;
  private @Nullable PackedRows packed;
  private @Nullable RecentRows recent;

  Transaction(Txn<ByteBuffer> txn, Dbi<ByteBuffer> packedTable, Dbi<ByteBuffer> recentTable) {
    this.txn = txn;
    this.packedTable = packedTable;
    this.recentTable = recentTable;
  }

  public byte @Nullable [] get(Table table, byte[] keyInTable) {
    byte[] key = table.qualify(keyInTable);
    try {
      return recent().find(key) ? recent().value(key) : packed().get(key);
    } catch (LmdbException e) {
      throw damaged(e);
    }
  }

  public byte[] require(Table table, byte[] key) {
    byte[] value = get(table, key);
    if (value == null) {
      throw new DamagedIndexException("the index lacks a row of " + table, null);
    }
    return value;
  }

  /** Visits, in order, the rows whose keys start with a prefix, until the visitor says false. */
  public void scan(Table table, byte[] prefixInTable, BiPredicate<byte[], byte[]> visitor) {
    byte[] prefix = table.qualify(prefixInTable);
    try (var older = new PackedRows(packedTable.openCursor(txn));
        var newer = new RecentRows(recentTable.openCursor(txn))) {
      byte[] olderKey = older.seek(prefix) ? older.key() : null;
      byte[] newerKey = newer.seek(prefix);
      while (true) {
        int order = inOrder(olderKey, newerKey);
        byte[] key = order < 0 ? olderKey : newerKey;
        if (key == null || !Keys.startsWith(key, prefix)) {
          return;
        }
        byte[] value = order < 0 ? older.value() : newer.value(key);
        if (value != null && !visitor.test(Arrays.copyOfRange(key, 1, key.length), value)) {
          return;
        }
        if (order <= 0) {
          olderKey = older.next() ? older.key() : null;
        }
        if (order >= 0) {
          newerKey = newer.next();
        }
      }
    } catch (LmdbException e) {
      throw damaged(e);
    }
  }

  /** Reads everything both by scanning and by seeking, and throws if any of it is wrong. */
  public void verify() {
    try {
      packed().verify(packedTable.stat(txn).entries);
      recent().verify(recentTable.stat(txn).entries);
    } catch (LmdbException e) {
      throw damaged(e);
    }
  }

  /** Takes null to delete the row. Writes nothing if the row is so already. */
  public void put(Table table, byte[] keyInTable, byte @Nullable [] value) {
    byte[] key = table.qualify(keyInTable);
    if (Arrays.equals(packed().get(key), value)) {
      recent().forget(key);
    } else if (!recent().find(key) || !Arrays.equals(recent().value(key), value)) {
      recent().put(key, value);
    }
  }

  public void commit() {
    closeCursors();
    txn.commit();
  }

  @Override
  public void close() {
    closeCursors();
    txn.close();
  }

  /** No key comes after all others. */
  private static int inOrder(byte @Nullable [] first, byte @Nullable [] second) {
    return first == null ? 1 : second == null ? -1 : Arrays.compareUnsigned(first, second);
  }

  private PackedRows packed() {
    if (packed == null) {
      packed = new PackedRows(packedTable.openCursor(txn));
    }
    return packed;
  }

  private RecentRows recent() {
    if (recent == null) {
      recent = new RecentRows(recentTable.openCursor(txn));
    }
    return recent;
  }

  private void closeCursors() {
    if (packed != null) {
      packed.close();
      packed = null;
    }
    if (recent != null) {
      recent.close();
      recent = null;
    }
  }

  private static DamagedIndexException damaged(LmdbException cause) {
    return new DamagedIndexException("cannot read the index: " + cause.getMessage(), cause);
  }
}
