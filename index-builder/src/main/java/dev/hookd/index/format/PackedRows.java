package dev.hookd.index.format;

import dev.hookd.bytes.ByteReader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.Cursor;
import org.lmdbjava.GetOp;

/** A cursor over the rows that {@link PackedWriter} wrote. */
final class PackedRows implements AutoCloseable {
  private final Cursor<ByteBuffer> cursor;
  private final byte[] block = new byte[PackedWriter.BLOCK_BYTES];
  private final byte[] key = new byte[Stored.LONGEST_KEY];
  private ByteReader in = new ByteReader(block, 0, 0);
  private int blockLength;
  private int blockNumber;
  private int keyLength;

  /** How much of the current key is that of the row before. */
  private int shared;

  private int unread;

  PackedRows(Cursor<ByteBuffer> cursor) {
    this.cursor = cursor;
  }

  byte @Nullable [] get(byte[] wanted) {
    return seek(wanted) && Arrays.equals(key, 0, keyLength, wanted, 0, wanted.length)
        ? value()
        : null;
  }

  /** Moves to the first row whose key is not below this one. */
  boolean seek(byte[] wanted) {
    if (!cursor.get(Stored.key(wanted), GetOp.MDB_SET_RANGE)) {
      return false;
    }
    load();
    int matched = 0;
    while (next()) {
      // A key that shares the byte in which the one before fell short is below as well.
      if (shared <= matched) {
        matched = shared;
        int common = Math.min(keyLength, wanted.length);
        while (matched < common && key[matched] == wanted[matched]) {
          matched++;
        }
        if (matched < common
            ? Byte.compareUnsigned(key[matched], wanted[matched]) > 0
            : matched == wanted.length) {
          return true;
        }
      }
    }
    return false;
  }

  boolean next() {
    in.skip(unread);
    while (!in.hasMore()) {
      if (!nextBlock()) {
        return false;
      }
      in.skip(unread);
    }
    shared = in.count();
    int rest = in.count();
    System.arraycopy(block, in.position(), key, shared, rest);
    in.skip(rest);
    keyLength = shared + rest;
    unread = in.count();
    return true;
  }

  byte[] key() {
    return Arrays.copyOf(key, keyLength);
  }

  /** May be asked for once for each row. */
  byte[] value() {
    var value = new byte[unread];
    int filled = 0;
    while (true) {
      int length = Math.min(unread, blockLength - in.position());
      System.arraycopy(block, in.position(), value, filled, length);
      in.skip(length);
      filled += length;
      if (filled == value.length) {
        unread = 0;
        return value;
      }
      if (!nextBlock()) {
        throw Stored.damaged("a value in the index is cut short");
      }
    }
  }

  /** Checks every block, and that a search finds it. */
  void verify(long blocks) {
    int found = 0;
    for (boolean more = cursor.first(); more; more = cursor.next()) {
      boolean isFound = cursor.get(Stored.key(Stored.keyAt(cursor)), GetOp.MDB_SET_KEY);
      if (isFound) {
        load();
      }
      if (!isFound || blockNumber != found++) {
        throw Stored.damaged("the index has lost rows");
      }
    }
    if (found != blocks) {
      throw Stored.damaged("the index has lost rows");
    }
  }

  @Override
  public void close() {
    cursor.close();
  }

  private boolean nextBlock() {
    if (!cursor.next()) {
      return false;
    }
    int expected = blockNumber + 1;
    load();
    if (blockNumber != expected) {
      throw Stored.damaged("the index has lost rows");
    }
    return true;
  }

  /** Leaves what runs on from the block before as the value that is unread. */
  private void load() {
    byte[] blockKey = Stored.keyAt(cursor);
    ByteBuffer stored = cursor.val();
    blockLength = stored.remaining() - Integer.BYTES;
    if (blockLength < 1 || blockLength > block.length) {
      throw Stored.damaged("a value in the index is malformed");
    }
    int expected = stored.getInt();
    stored.get(block, 0, blockLength);
    if (Stored.checksum(blockKey, block, blockLength) != expected) {
      throw Stored.damaged("a value in the index fails its checksum");
    }
    blockNumber = new ByteReader(blockKey, blockKey.length - Integer.BYTES).int32();
    in = new ByteReader(block, 0, blockLength);
    unread = in.count();
  }
}
