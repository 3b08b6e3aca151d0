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

  Graph graph();

  /** What the graph may not reflect. Ask after the last {@link #lines}, which can add to it. */
  Unchecked unchecked();

  /**
   * A file's current lines without their line ends; line 1 is at index 0. Empty if the file may not
   * be quoted (it is ignored, outside the root, or denied by the host's settings) or no longer
   * matches the index.
   */
  List<String> lines(String path);

  /** Whether the host's settings deny this file to the agent. */
  default boolean isDenied(String path) {
    return false;
  }
}
