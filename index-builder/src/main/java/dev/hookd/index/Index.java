package dev.hookd.index;

import dev.hookd.bytes.DamagedIndexException;
import dev.hookd.index.format.Database;
import dev.hookd.index.format.Header;
import dev.hookd.index.format.IndexFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.StampedLock;
import org.jspecify.annotations.Nullable;

/**
 * An index opened for reading. It sees the builder's updates as they are committed; only a rebuild
 * replaces it. Safe for several threads. LMDB wants a process to open an index once at a time.
 */
public final class Index implements AutoCloseable {
  /** An index of another format cannot be opened. */
  public static final int FORMAT = Header.FORMAT;

  private final Path indexDir;
  private final Path build;
  private final @Nullable Object identity;
  private final Database database;
  private final StampedLock readers = new StampedLock();
  private final FileTable.Shared files = new FileTable.Shared();
  private volatile long greatestSize;
  private boolean closed;

  private Index(Path indexDir, Path build) throws IOException {
    this.indexDir = indexDir;
    this.build = build;
    BasicFileAttributes data = dataAttributes();
    identity = data.fileKey();
    greatestSize = data.size();
    database = Database.open(build, Database.Access.READ);
  }

  /**
   * Empty if nothing has been built there.
   *
   * @throws DamagedIndexException if it is damaged or of another format
   */
  public static Optional<Index> open(Path indexDir) {
    Optional<Path> build = IndexFolder.current(indexDir);
    if (build.isEmpty()) {
      return Optional.empty();
    }
    Index index = null;
    try {
      index = new Index(indexDir, build.get());
      index.read().close();
      return Optional.of(index);
    } catch (IOException | DamagedIndexException e) {
      if (index != null) {
        index.close();
      }
      if (!build.equals(IndexFolder.current(indexDir))) {
        return open(indexDir);
      }
      throw new DamagedIndexException(String.valueOf(e.getMessage()), e);
    }
  }

  /** The file that holds the current index, through a link; it need not exist. */
  public static Path dataFile(Path indexDir) {
    return indexDir.resolve(IndexFolder.CURRENT).resolve(Database.DATA_FILE);
  }

  /** A view of the latest commit, to be closed soon: it keeps old pages from being reused. */
  public Graph read() {
    long ticket = readers.readLock();
    try {
      if (closed) {
        throw new IllegalStateException("the index is closed");
      }
      requireWhole();
      return StoredGraph.open(database.read(), files, () -> readers.unlockRead(ticket));
    } catch (RuntimeException e) {
      readers.unlockRead(ticket);
      throw e;
    }
  }

  /** Whether it was rebuilt or deleted, so that this instance should be closed. */
  public boolean isReplaced() {
    try {
      return !IndexFolder.current(indexDir).equals(Optional.of(build))
          || !Objects.equals(identity, dataAttributes().fileKey());
    } catch (IOException gone) {
      return true;
    }
  }

  public long bytesOnDisk() {
    try {
      return dataAttributes().size();
    } catch (IOException gone) {
      return 0;
    }
  }

  /** Waits for open views: reading one after the map is gone would kill the process. */
  @Override
  public void close() {
    long ticket = readers.writeLock();
    try {
      if (!closed) {
        closed = true;
        database.close();
      }
    } finally {
      readers.unlockWrite(ticket);
    }
  }

  /** The file only ever grows, and touching a page that was cut off would kill the process. */
  private void requireWhole() {
    try {
      long known = greatestSize;
      long size = dataAttributes().size();
      if (size < known) {
        throw new DamagedIndexException("the index in " + indexDir + " was cut short", null);
      }
      greatestSize = size;
    } catch (IOException deleted) {
      // The map of a deleted file stays readable.
    }
  }

  private BasicFileAttributes dataAttributes() throws IOException {
    return Files.readAttributes(build.resolve(Database.DATA_FILE), BasicFileAttributes.class);
  }
}
