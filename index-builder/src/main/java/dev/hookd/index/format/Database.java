package dev.hookd.index.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.bytes.DamagedIndexException;
import dev.hookd.runtime.Bundle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lmdbjava.CopyFlags;
import org.lmdbjava.Dbi;
import org.lmdbjava.DbiFlags;
import org.lmdbjava.Env;
import org.lmdbjava.EnvFlags;
import org.lmdbjava.LmdbException;
import org.lmdbjava.Meta;
import org.lmdbjava.Stat;
import org.lmdbjava.Txn;

/** One LMDB environment. It must outlive its transactions. */
public final class Database implements AutoCloseable {
  public static final String DATA_FILE = "data.mdb";

  /** Tells LMDB to map as much as the database was made for. */
  private static final long AS_CREATED = 0;

  private static final int MOST_READERS = 512;

  /** How a database is opened. */
  public enum Access {
    READ,
    UPDATE,
    CREATE
  }

  static {
    Bundle.pointLmdbHere();
  }

  private final Env<ByteBuffer> env;
  private final Dbi<ByteBuffer> packed;
  private final Dbi<ByteBuffer> recent;

  private Database(Env<ByteBuffer> env, Access access) {
    this.env = env;
    DbiFlags[] flags =
        access == Access.CREATE ? new DbiFlags[] {DbiFlags.MDB_CREATE} : new DbiFlags[0];
    try (Txn<ByteBuffer> txn = access == Access.CREATE ? env.txnWrite() : env.txnRead()) {
      packed = env.openDbi(txn, "PACKED".getBytes(UTF_8), null, false, flags);
      recent = env.openDbi(txn, "RECENT".getBytes(UTF_8), null, false, flags);
      txn.commit();
    }
  }

  /**
   * Makes a database that can grow to a size. That is only address space, but a user may limit it,
   * and it stays fixed so that no reader ever has to map the file anew.
   */
  public static Database create(Path folder, long mostBytes) {
    return open(folder, Access.CREATE, mostBytes);
  }

  /** Loads LMDB ahead of its first use, which takes a tenth of a second. */
  public static void load() {
    Meta.version();
  }

  public static Database open(Path folder, Access access) {
    return open(folder, access, AS_CREATED);
  }

  private static Database open(Path folder, Access access, long mapBytes) {
    Env<ByteBuffer> env = null;
    try {
      if (access != Access.CREATE && Files.size(folder.resolve(DATA_FILE)) == 0) {
        throw new DamagedIndexException("the index in " + folder + " is empty", null);
      }
      env = openEnvironment(folder, access, mapBytes);
      if (Files.size(folder.resolve(DATA_FILE)) < bytesInUse(env)) {
        // Touching a page past the end of the file would kill the process.
        env.close();
        throw new DamagedIndexException("the index in " + folder + " is cut short", null);
      }
      return new Database(env, access);
    } catch (IOException | LmdbException e) {
      if (env != null) {
        env.close();
      }
      throw new DamagedIndexException("cannot open the index in " + folder + ": " + e, e);
    }
  }

  /** How long the data file must be. */
  private static long bytesInUse(Env<ByteBuffer> env) {
    return (env.info().lastPageNumber + 1) * env.stat().pageSize;
  }

  public Transaction read() {
    try {
      return new Transaction(env.txnRead(), packed, recent);
    } catch (LmdbException e) {
      throw new DamagedIndexException("cannot read the index: " + e.getMessage(), e);
    }
  }

  public Transaction write() {
    // Readers that were killed would pin old pages for ever.
    env.readerCheck();
    return new Transaction(env.txnWrite(), packed, recent);
  }

  /** Fills a database that was just created. */
  public PackedWriter fill() {
    return new PackedWriter(env, packed);
  }

  /** The bytes of the rows that it was filled with. The rest of the file came with updates. */
  public long packedBytes() {
    try (Txn<ByteBuffer> txn = env.txnRead()) {
      Stat pages = packed.stat(txn);
      return (pages.branchPages + pages.leafPages) * pages.pageSize;
    }
  }

  /** The size that it was made for. */
  public long capacity() {
    return env.info().mapSize;
  }

  /** Writes a consistent copy, without the free pages, into an empty folder. */
  public void copyTo(Path folder) {
    env.copy(folder.toFile(), CopyFlags.MDB_CP_COMPACT);
  }

  @Override
  public void close() {
    env.close();
  }

  private static Env<ByteBuffer> openEnvironment(Path folder, Access access, long mapBytes) {
    if (access != Access.READ) {
      // Without a sync of the meta page, a power cut may undo the last commit but damages nothing.
      return openWith(folder, mapBytes, EnvFlags.MDB_NOTLS, EnvFlags.MDB_NOMETASYNC);
    }
    if (Files.isWritable(folder.resolve("lock.mdb")) || Files.isWritable(folder)) {
      try {
        return openWith(folder, mapBytes, EnvFlags.MDB_NOTLS, EnvFlags.MDB_RDONLY_ENV);
      } catch (LmdbException noLock) {
        // A sandbox may refuse a write that the file's mode allows.
      }
    }
    return openWith(
        folder, mapBytes, EnvFlags.MDB_NOTLS, EnvFlags.MDB_RDONLY_ENV, EnvFlags.MDB_NOLOCK);
  }

  private static Env<ByteBuffer> openWith(Path folder, long mapBytes, EnvFlags... flags) {
    int ownerOnly = 0b110_000_000;
    return Env.create()
        .setMapSize(mapBytes)
        .setMaxDbs(2)
        .setMaxReaders(MOST_READERS)
        .open(folder.toFile(), ownerOnly, flags);
  }
}
