package dev.hookd.builder.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.hookd.bytes.DamagedIndexException;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Holds bytes until the commit: the first on the heap, and the rest in a file without a name. */
public final class Spool implements Closeable {
  private static final int MOST_ON_HEAP = 24 << 20;

  /** Fewer bytes are not worth a call to the system. */
  private static final int LEAST_WRITTEN = 200;

  /** Bytes that can be had until the spool is closed. */
  public interface Held {
    byte[] bytes();

    int size();
  }

  private record OnHeap(byte[] bytes) implements Held {
    @Override
    public int size() {
      return bytes.length;
    }
  }

  private record InFile(FileChannel file, long position, int size) implements Held {
    @Override
    public byte[] bytes() {
      var buffer = ByteBuffer.allocate(size);
      try {
        while (buffer.hasRemaining()) {
          if (file.read(buffer, position + buffer.position()) < 0) {
            throw new EOFException();
          }
        }
      } catch (IOException e) {
        throw new DamagedIndexException("cannot read back the builder's scratch file: " + e, e);
      }
      return buffer.array();
    }
  }

  private final Path path;
  private final long mostOnHeap;
  private final AtomicLong taken = new AtomicLong();
  private @Nullable FileChannel file;

  Spool(Path path) {
    this(path, MOST_ON_HEAP);
  }

  Spool(Path path, long mostOnHeap) {
    this.path = path;
    this.mostOnHeap = mostOnHeap;
  }

  /** Several threads may call this. */
  public Held hold(byte[] bytes) {
    long position = bytes.length < LEAST_WRITTEN ? -1 : taken.getAndAdd(bytes.length) - mostOnHeap;
    if (position < 0) {
      return new OnHeap(bytes);
    }
    try {
      FileChannel out = file();
      for (var buffer = ByteBuffer.wrap(bytes); buffer.hasRemaining(); ) {
        out.write(buffer, position + buffer.position());
      }
      return new InFile(out, position, bytes.length);
    } catch (IOException diskFull) {
      // The commit will meet the same, and say so.
      return new OnHeap(bytes);
    }
  }

  @Override
  public synchronized void close() throws IOException {
    if (file != null) {
      file.close();
    }
  }

  private synchronized FileChannel file() throws IOException {
    if (file == null) {
      file = FileChannel.open(path, CREATE, TRUNCATE_EXISTING, READ, WRITE, DELETE_ON_CLOSE);
    }
    return file;
  }
}
