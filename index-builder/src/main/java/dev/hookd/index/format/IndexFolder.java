package dev.hookd.index.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An index's folder holds one LMDB environment for each full build, and a link to the current one.
 * A build is written aside and linked when it is whole, so readers never see half of one.
 */
public final class IndexFolder {
  public static final String CURRENT = "current";

  private IndexFolder() {}

  /** The folder of the current environment, if there is one with a data file. */
  public static Optional<Path> current(Path indexDir) {
    try {
      Path build = indexDir.resolve(Files.readSymbolicLink(indexDir.resolve(CURRENT)));
      return Optional.of(build).filter(b -> Files.isRegularFile(b.resolve(Database.DATA_FILE)));
    } catch (IOException none) {
      return Optional.empty();
    }
  }
}
