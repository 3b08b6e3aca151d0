package dev.hookd.index.format;

import dev.hookd.bytes.DamagedIndexException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import org.lmdbjava.Cursor;

/** What both kinds of stored row need: keys as LMDB takes and gives them, and their checksum. */
final class Stored {
  static final int LONGEST_KEY = 511;

  private static final ThreadLocal<ByteBuffer> KEY_BUFFER =
      ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(LONGEST_KEY));

  private Stored() {}

  /** Good until this thread's next call. */
  static ByteBuffer key(byte[] key) {
    return KEY_BUFFER.get().clear().put(key).flip();
  }

  static byte[] keyAt(Cursor<ByteBuffer> cursor) {
    ByteBuffer stored = cursor.key();
    if (stored.remaining() < 2 || stored.remaining() > LONGEST_KEY) {
      throw damaged("a key in the index has an impossible length");
    }
    var key = new byte[stored.remaining()];
    stored.get(stored.position(), key);
    return key;
  }

  /** Not CRC32C, which the quick compiler does not run in hardware on x86. */
  static int checksum(byte[] key, byte[] value, int length) {
    var checksum = new CRC32();
    checksum.update(key);
    checksum.update(value, 0, length);
    return (int) checksum.getValue();
  }

  static DamagedIndexException damaged(String what) {
    return new DamagedIndexException(what, null);
  }
}
