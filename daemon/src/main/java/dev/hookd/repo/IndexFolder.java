package dev.hookd.repo;

import dev.hookd.home.Disk;
import dev.hookd.home.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** An index's folder in the cache, whether or not its root is known. */
public record IndexFolder(Path path) {
  public static List<IndexFolder> all(Home home) throws IOException {
    return Disk.list(home.indexes()).stream().map(IndexFolder::new).toList();
  }

  /** Each use begins with an update, and each update writes the seal. */
  public Instant lastUsed() {
    long sealed = path.resolve(StoredIndex.SEAL).toFile().lastModified();
    return Instant.ofEpochMilli(Math.max(sealed, path.toFile().lastModified()));
  }

  /** Has it verified before it is next read. */
  public void distrust() throws IOException {
    if (Files.isDirectory(path)) {
      Files.deleteIfExists(path.resolve(StoredIndex.SEAL));
    }
  }

  public void delete() throws IOException {
    Disk.delete(path);
  }
}
