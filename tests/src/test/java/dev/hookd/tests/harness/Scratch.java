package dev.hookd.tests.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A temporary folder that goes, with all that it holds, when closed. */
public final class Scratch implements AutoCloseable {
  private final Path path;

  public Scratch() {
    try {
      path = Files.createTempDirectory("hookd-test").toRealPath();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Path path() {
    return path;
  }

  @Override
  public void close() {
    delete(path);
  }

  /** Deletes a file or a whole folder, read-only ones too. Links are not followed. */
  public static void delete(Path path) {
    try {
      if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
        path.toFile().setWritable(true);
        try (var children = Files.newDirectoryStream(path)) {
          children.forEach(Scratch::delete);
        }
      }
      Files.deleteIfExists(path);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
