package dev.hookd.watch;

/**
 * Which paths of a tree are worth watching. Paths are relative to the root, with forward slashes. A
 * watcher calls it from one thread at a time.
 */
public interface Scope {
  /** Whether a file, or anything in a folder, can matter. The path may no longer exist. */
  boolean covers(String path, boolean isFolder);

  /** Whether a covered folder is another repository's, so that nothing in it matters. */
  boolean isNestedRepository(String folder);

  /** Whether a file of this name decides what is covered in its folder and below. */
  boolean isRuleFile(String name);

  /** Forgets what was read from rule files. */
  void reload();
}
