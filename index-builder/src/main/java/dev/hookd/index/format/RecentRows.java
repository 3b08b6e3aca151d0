package dev.hookd.index.format;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.Cursor;
import org.lmdbjava.GetOp;

/**
 * A cursor over the rows that differ from the packed ones. Each is a checksum and a value; a row
 * that was deleted has the checksum's complement and no value.
 */
final class RecentRows implements AutoCloseable {
  private static final byte[] NO_VALUE = {};

  private final Cursor<ByteBuffer> cursor;

  RecentRows(Cursor<ByteBuffer> cursor) {
    this.cursor = cursor;
  }

  /** Moves to the row of this key, if there is one. */
  boolean find(byte[] key) {
    return cursor.get(Stored.key(key), GetOp.MDB_SET_KEY);
  }

  /** Moves to the first row whose key is not below this one, and gives its key. */
  byte @Nullable [] seek(byte[] key) {
    return cursor.get(Stored.key(key), GetOp.MDB_SET_RANGE) ? Stored.keyAt(cursor) : null;
  }

  byte @Nullable [] next() {
    return cursor.next() ? Stored.keyAt(cursor) : null;
  }

  /** The value of the current row, which has this key; null if the row is deleted. */
  byte @Nullable [] value(byte[] key) {
    ByteBuffer stored = cursor.val();
    if (stored.remaining() < Integer.BYTES) {
      throw Stored.damaged("a value in the index is malformed");
    }
    int expected = stored.getInt();
    var value = new byte[stored.remaining()];
    stored.get(value);
    int checksum = Stored.checksum(key, value, value.length);
    if (value.length == 0 && checksum == ~expected) {
      return null;
    }
    if (checksum != expected) {
      throw Stored.damaged("a value in the index fails its checksum");
    }
    return value;
  }

  void put(byte[] key, byte @Nullable [] value) {
    byte[] bytes = value == null ? NO_VALUE : value;
    int checksum = Stored.checksum(key, bytes, bytes.length);
    cursor
        .reserve(Stored.key(key), Integer.BYTES + bytes.length)
        .putInt(value == null ? ~checksum : checksum)
        .put(bytes);
  }

  void forget(byte[] key) {
    if (find(key)) {
      cursor.delete();
    }
  }

  /** Checks every row, and that a search finds it. */
  void verify(long rows) {
    long found = 0;
    for (boolean more = cursor.first(); more && found <= rows; more = cursor.next(), found++) {
      byte[] key = Stored.keyAt(cursor);
      if (!find(key)) {
        throw Stored.damaged("the index has lost rows");
      }
      value(key);
    }
    if (found != rows) {
      throw Stored.damaged("the index has lost rows");
    }
  }

  @Override
  public void close() {
    cursor.close();
  }
}
