package dev.hookd.seen;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** What the model saw of one tool call's output. Paths are absolute, as in a search. */
public interface Seen {
  /**
   * Whether the model saw this line, which now holds this text: as a hit, as context, or printed by
   * {@code sed} or {@code cat} in the same command. False when in doubt.
   */
  boolean sawLine(Path file, int line, String currentText);

  /** The matching lines in the order printed, without their context. */
  List<Hit> hits();

  /** The files whose paths were printed, be it with lines, with counts or alone. */
  Set<Path> printedPaths();

  /** Whether the searches are known to have found nothing. Labels and errors do not count. */
  boolean isEmpty();

  /** Whether a limit or the host cut the output short, or hid it from the hook. */
  boolean isCut();

  default boolean printedPath(Path file) {
    return printedPaths().contains(file);
  }
}
