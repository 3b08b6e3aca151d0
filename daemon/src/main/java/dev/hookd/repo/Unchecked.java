package dev.hookd.repo;

import java.util.List;

/**
 * What an answer could not check against the files on disk.
 *
 * @param paths files or folders that changed and are not yet indexed, sorted
 * @param wholeIndex why the index as a whole was not brought up to date, as a clause such as "the
 *     daemon cannot be reached"; empty if it was
 */
public record Unchecked(List<String> paths, String wholeIndex) {
  public static final Unchecked NOTHING = new Unchecked(List.of(), "");

  /** Whether the index reflects every write that ended before the request. */
  public boolean isEmpty() {
    return paths.isEmpty() && wholeIndex.isEmpty();
  }
}
