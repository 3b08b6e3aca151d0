package dev.hookd.calls;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Compares output with a file that holds exactly what the agent reads. {@code UPDATE_SNAPSHOTS=1}
 * writes the files instead; their diff is then a change to the product, to be reviewed as one.
 */
public final class Snapshots {
  private static final Path FOLDER = Path.of("src/test/resources/snapshots");

  private Snapshots() {}

  public static void assertMatches(String name, String command, String output) {
    Path file = FOLDER.resolve(name + ".txt");
    String actual = "$ " + command + "\n" + output.stripTrailing() + "\n";
    try {
      if ("1".equals(System.getenv("UPDATE_SNAPSHOTS"))) {
        Files.createDirectories(file.getParent());
        Files.writeString(file, actual);
      }
      assertEquals(Files.readString(file), actual, file + " (UPDATE_SNAPSHOTS=1 rewrites it)");
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }
}
