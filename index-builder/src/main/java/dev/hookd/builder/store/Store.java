package dev.hookd.builder.store;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.hookd.index.format.Database;
import dev.hookd.index.format.Database.Access;
import dev.hookd.index.format.Header;
import dev.hookd.index.format.IndexFolder;
import dev.hookd.index.format.Keys;
import dev.hookd.index.format.PackedWriter;
import dev.hookd.index.format.Table;
import dev.hookd.index.format.Transaction;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.LmdbException;

/**
 * The right to write one index, held for one update. Another writer waits; the system releases the
 * lock of one that is killed.
 */
public final class Store implements Closeable {
  private static final String BUILD_PREFIX = "build-";

  // An index that outgrows its capacity is built anew.
  private static final long LEAST_CAPACITY = 128 << 20;

  private static final long LARGEST_PAGE = 64 << 10;

  public final Spool spool;

  private final Path indexDir;
  private final FileChannel lock;
  private @Nullable Database database;

  private Store(Path indexDir, FileChannel lock) {
    this.indexDir = indexDir;
    this.lock = lock;
    spool = new Spool(indexDir.resolve("spool"));
  }

  public static Store lock(Path indexDir) throws IOException {
    var ownerOnly = PosixFilePermissions.fromString("rwx------");
    Files.createDirectories(indexDir, PosixFilePermissions.asFileAttribute(ownerOnly));
    var store =
        new Store(indexDir, FileChannel.open(indexDir.resolve("writer.lock"), CREATE, WRITE));
    try {
      store.lock.lock();
      store.removeOtherBuilds();
      return store;
    } catch (IOException | RuntimeException e) {
      store.close();
      throw e;
    }
  }

  /** Empty if there is no index. Like every read, it throws if the index is damaged. */
  public Optional<Header> header() {
    if (IndexFolder.current(indexDir).isEmpty()) {
      return Optional.empty();
    }
    try (Transaction transaction = read()) {
      return Optional.of(Header.read(transaction));
    }
  }

  public Transaction read() {
    return database().read();
  }

  public byte[] facts(int number) {
    try (Transaction transaction = read()) {
      return transaction.require(Table.FACTS, Keys.file(number));
    }
  }

  public Patch patch() {
    return new Patch(database().write());
  }

  /** Replaces the index with one of these files, which come in order of their numbers. */
  public void replace(
      Header header,
      List<FileRows> files,
      SortedMap<Integer, byte[]> sharedReads,
      Allowance allowance)
      throws IOException {
    long capacity = LEAST_CAPACITY + files.stream().mapToLong(FileRows::capacity).sum();
    capacity += 8 * sharedReads.values().stream().mapToLong(row -> row.length).sum();
    installPacked(
        capacity & -LARGEST_PAGE,
        out -> new BulkWrite(out, files, sharedReads).run(header, allowance));
  }

  /** Packs the rows anew once updates have added too much, which gives the disk its room back. */
  public void repackIfLoose(Allowance allowance) {
    try {
      if (allowance.isExceededBy(bytesOnDisk(), database().packedBytes())) {
        installPacked(
            database().capacity(),
            out -> {
              try (Transaction rows = read()) {
                new Repack(rows, out).run(allowance);
              }
            });
      }
    } catch (IOException | LmdbException noRoomForACopy) {
      System.err.println("cannot shrink the index in " + indexDir + ": " + noRoomForACopy);
    }
  }

  /** Replaces the index with a copy of another, if that exists. */
  public void copyFrom(Path otherIndexDir) throws IOException {
    Optional<Path> source = IndexFolder.current(otherIndexDir);
    if (source.isPresent()) {
      try (Database other = Database.open(source.get(), Access.READ)) {
        install(other::copyTo);
      }
    }
  }

  public long bytesOnDisk() throws IOException {
    return Files.size(indexDir.resolve(IndexFolder.CURRENT).resolve(Database.DATA_FILE));
  }

  @Override
  public void close() throws IOException {
    try (lock;
        spool) {
      closeDatabase();
    }
  }

  private void installPacked(long capacity, Consumer<PackedWriter> fill) throws IOException {
    install(
        build -> {
          try (Database fresh = Database.create(build, capacity);
              PackedWriter out = fresh.fill()) {
            fill.accept(out);
            out.finish();
          }
        });
  }

  private void install(Consumer<Path> fill) throws IOException {
    closeDatabase();
    try {
      Path build = Files.createTempDirectory(indexDir, BUILD_PREFIX);
      fill.accept(build);
      closeDatabase();
      Path link = indexDir.resolve(IndexFolder.CURRENT + ".new");
      Files.deleteIfExists(link);
      Files.createSymbolicLink(link, build.getFileName());
      Files.move(link, indexDir.resolve(IndexFolder.CURRENT), ATOMIC_MOVE);
    } finally {
      removeOtherBuilds();
    }
  }

  /** Readers of a removed build can go on; a half-written one must not hold on to the disk. */
  private void removeOtherBuilds() throws IOException {
    Optional<Path> current = IndexFolder.current(indexDir);
    try (DirectoryStream<Path> builds = Files.newDirectoryStream(indexDir, BUILD_PREFIX + "*")) {
      for (Path build : builds) {
        if (!current.equals(Optional.of(build))) {
          Files.deleteIfExists(build.resolve(Database.DATA_FILE));
          Files.deleteIfExists(build.resolve("lock.mdb"));
          Files.deleteIfExists(build);
        }
      }
    }
  }

  private synchronized Database database() {
    if (database == null) {
      Path build = IndexFolder.current(indexDir).orElse(indexDir.resolve(IndexFolder.CURRENT));
      database = Database.open(build, Access.UPDATE);
    }
    return database;
  }

  private synchronized void closeDatabase() {
    if (database != null) {
      database.close();
      database = null;
    }
  }
}
