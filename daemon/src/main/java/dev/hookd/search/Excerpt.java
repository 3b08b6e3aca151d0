package dev.hookd.search;

import java.nio.file.Path;

/**
 * Lines of a file that a command prints, as {@code cat} and {@code sed -n} do. Where the range is
 * not known it is the whole file.
 *
 * @param file absolute; a folder if the command only says that the file lies under it
 */
public record Excerpt(Path file, int firstLine, int lastLine) {
  public boolean holds(Path path, int line) {
    return line >= firstLine && line <= lastLine && path.startsWith(file);
  }
}
