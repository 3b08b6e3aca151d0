package dev.hookd.repo;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The folders in which requests have found no host's rules. The watcher reports each such file, so
 * this holds until the backlog next grows.
 */
final class PlainFolders {
  private long ticket = -1;
  private Set<String> folders = Set.of();

  synchronized Set<String> asOf(long now) {
    if (now != ticket) {
      ticket = now;
      folders = ConcurrentHashMap.newKeySet();
    }
    return folders;
  }
}
