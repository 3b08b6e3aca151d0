package dev.hookd.search;

import dev.hookd.shell.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Turns the paths of one tool call into absolute ones with links resolved, which is how
 * repositories are known. It looks at the file system, but opens no file.
 */
public final class Places {
  static final int MAX_PATH = 4096;
  private static final int MAX_LOOKUPS = 512;

  private final Map<Path, Path> realPaths = new HashMap<>();
  private final Map<Path, Path> links = new LinkedHashMap<>();
  private int lookups;

  /** A path from a folder, normalised; empty if the text can be no path. */
  public static Optional<Path> join(Path directory, String path) {
    try {
      return path.length() > MAX_PATH
          ? Optional.empty()
          : Optional.of(directory.resolve(path).normalize());
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** Resolves links as far as the absolute path exists. */
  public Path real(Path path) {
    Path real = realPaths.get(path);
    if (real == null) {
      real = lookUp(path);
      realPaths.put(path, real);
      if (!real.equals(path)) {
        links.put(path, real);
      }
    }
    return real;
  }

  private Path lookUp(Path path) {
    Path known = path;
    while (known != null && lookups++ < MAX_LOOKUPS) {
      try {
        return known.toRealPath().resolve(known.relativize(path)).normalize();
      } catch (IOException e) {
        known = known.getParent();
      }
    }
    return path;
  }

  /** Like {@link #real}, but only for the links met so far, so that it costs no system call. */
  public Path throughKnownLinks(Path path) {
    for (Map.Entry<Path, Path> link : links.entrySet()) {
      if (path.startsWith(link.getKey())) {
        return link.getValue().resolve(link.getKey().relativize(path));
      }
    }
    return path;
  }

  /** Whether the path has a wildcard or unknown text, and so stands for any files under it. */
  static boolean isOpen(String path) {
    return firstOpenCharacter(path) >= 0;
  }

  /**
   * Resolves a path in the form of a {@link Script}. An open one stands as the folder before its
   * first wildcard.
   */
  Path resolve(Path start, String path) {
    Path base = start;
    String rest = path;
    if (!path.isEmpty() && path.charAt(0) == Script.REPOSITORY_ROOT) {
      base = repositoryRoot(start);
      rest = "." + path.substring(1);
    }
    int open = firstOpenCharacter(rest);
    if (open >= 0) {
      rest = rest.substring(0, rest.lastIndexOf('/', open) + 1);
    }
    return real(join(base, rest).orElse(base));
  }

  /** Brackets are left out: they are in more folder names, as in {@code [id]}, than globs. */
  private static int firstOpenCharacter(String path) {
    for (int i = 0; i < path.length(); i++) {
      char c = path.charAt(i);
      if (c == '*' || c == '?' || c == '{' || c == Script.UNKNOWN) {
        return i;
      }
    }
    return -1;
  }

  private Path repositoryRoot(Path start) {
    for (Path at = start; at != null && lookups++ < MAX_LOOKUPS; at = at.getParent()) {
      if (Files.exists(at.resolve(".git"))) {
        return at;
      }
    }
    return start;
  }
}
