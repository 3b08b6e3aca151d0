package dev.hookd.index.format;

import dev.hookd.bytes.ByteWriter;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lmdbjava.Dbi;
import org.lmdbjava.Env;
import org.lmdbjava.PutFlags;
import org.lmdbjava.Txn;

/**
 * Fills a new database with rows, in order of tables and keys. Most rows are smaller than what LMDB
 * and a checksum would add to each, so they are packed end to end in blocks that fill its pages.
 *
 * <p>A block has a checksum, the part of a value that runs on from the block before, and rows: how
 * much of the key before a row shares, the rest of its key, and its value. Its own key is that of
 * its last row, and its number.
 */
public final class PackedWriter implements AutoCloseable {
  /** The most that LMDB keeps of a key and its value in half a page of 4 kB. */
  static final int BLOCK_BYTES = 2030;

  /** Its share of the headers of pages, and of the pages that lead to it. */
  private static final int BYTES_BESIDE_BLOCK = 30;

  /** The checksum, and the number in the key. */
  private static final int FRAME_BYTES = 2 * Integer.BYTES;

  /** LMDB holds a transaction's pages in memory, so a large build commits as it goes. */
  private static final int BLOCKS_PER_COMMIT = 16_000;

  private final Env<ByteBuffer> env;
  private final Dbi<ByteBuffer> blocks;
  private final ByteBuffer buffer = ByteBuffer.allocateDirect(BLOCK_BYTES);
  private final ByteWriter block = new ByteWriter(BLOCK_BYTES);
  private final ByteWriter head = new ByteWriter();
  private Txn<ByteBuffer> txn;
  private byte[] lastKey = {};
  private boolean blockHasKey;
  private int blockNumber;

  PackedWriter(Env<ByteBuffer> env, Dbi<ByteBuffer> blocks) {
    this.env = env;
    this.blocks = blocks;
    txn = env.txnWrite();
    block.count(0);
  }

  public void append(Table table, byte[] keyInTable, byte[] value) {
    byte[] key = table.qualify(keyInTable);
    int shared = sharedWithLast(key);
    writeHead(key, blockHasKey ? shared : 0, value.length);
    if (head.size() > roomBeside(key)) {
      flush();
      block.count(0);
      writeHead(key, 0, value.length);
    }
    block.raw(head.toBytes());
    lastKey = key;
    blockHasKey = true;
    int written = Math.min(value.length, roomBeside(key));
    block.raw(value, 0, written);
    while (written < value.length) {
      flush();
      int carried = Math.min(value.length - written, roomBeside(key) - Short.BYTES);
      block.count(carried);
      block.raw(value, written, carried);
      written += carried;
    }
  }

  /** About how much of the file the rows so far take. */
  public long bytes() {
    return (blockNumber + 1L) * (BLOCK_BYTES + BYTES_BESIDE_BLOCK);
  }

  public void finish() {
    flush();
    txn.commit();
  }

  @Override
  public void close() {
    txn.close();
  }

  private int sharedWithLast(byte[] key) {
    int shared = Arrays.mismatch(lastKey, key);
    boolean follows =
        shared >= 0
            && shared < Math.min(key.length, lastKey.length)
            && Byte.compareUnsigned(lastKey[shared], key[shared]) < 0;
    if (!follows && lastKey.length > 0) {
      throw new IllegalArgumentException("the key " + Arrays.toString(key) + " is out of order");
    }
    return shared;
  }

  private void writeHead(byte[] key, int shared, int valueLength) {
    head.clear();
    head.count(shared);
    head.count(key.length - shared);
    head.raw(key, shared, key.length - shared);
    head.count(valueLength);
  }

  private int roomBeside(byte[] key) {
    return BLOCK_BYTES - FRAME_BYTES - key.length - block.size();
  }

  private void flush() {
    byte[] key =
        ByteBuffer.allocate(lastKey.length + Integer.BYTES)
            .put(lastKey)
            .putInt(blockNumber++)
            .array();
    byte[] bytes = block.toBytes();
    buffer.clear().putInt(Stored.checksum(key, bytes, bytes.length)).put(bytes).flip();
    blocks.put(txn, Stored.key(key), buffer, PutFlags.MDB_APPEND);
    block.clear();
    blockHasKey = false;
    if (blockNumber % BLOCKS_PER_COMMIT == 0) {
      txn.commit();
      txn.close();
      txn = env.txnWrite();
    }
  }
}
