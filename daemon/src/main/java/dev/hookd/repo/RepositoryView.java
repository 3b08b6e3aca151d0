package dev.hookd.repo;

import dev.hookd.index.Graph;
import java.nio.file.Path;
import java.util.List;

/**
 * All that a note or a query may know of a repository, for one request on one thread. Paths are
 * relative to the root, with forward slashes. Whoever opened the view closes its graph.
 */
public interface RepositoryView {
  /** The root's real path. */
  Path root();

  /** It gives away no text of a withheld file, yet has all its definitions and sites. */
  Graph graph();

  History history();

  /** What the graph may not reflect. Ask after the last {@link #lines}, which can add to it. */
  Unchecked unchecked();

  /**
   * A file's current lines without their line ends; line 1 is at index 0. Empty if the file may not
   * be quoted (it is ignored, outside the root, or withheld by a host) or no longer matches the
   * index.
   */
  List<String> lines(String path);

  /** Whether a host withholds this file, so that no text of it may be shown, from any source. */
  default boolean isDenied(String path) {
    return false;
  }

  /** Where hosts have rules that cannot be read. While there are any, every file is withheld. */
  default List<String> brokenRules() {
    return List.of();
  }

  default OtherRoots otherRoots() {
    return OtherRoots.NONE;
  }
}
