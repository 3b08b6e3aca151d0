package dev.hookd.home;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The roots that the user asked hookd to serve. Each has a folder of its own, so processes need no
 * lock and the daemon sees a new one at once.
 */
public final class Registry {
  /** The rest of the file is the root's path. */
  private static final String HEADING = "hookd root 1\n";

  private final Path folder;

  public Registry(Home home) {
    folder = home.state().resolve("roots");
  }

  public boolean contains(Path root) {
    return entryOf(root).toFile().isFile();
  }

  public void add(Path root) throws IOException {
    String entry = HEADING + root;
    if (!Disk.read(entryOf(root)).equals(entry)) {
      Disk.replace(entryOf(root), entry.getBytes(UTF_8));
    }
  }

  /** Forgets a root, and the graph imported for it. */
  public void remove(Path root) throws IOException {
    Disk.delete(folderOf(root));
  }

  /** Sorted. */
  public List<Path> roots() throws IOException {
    var roots = new ArrayList<Path>();
    for (Path entry : Disk.list(folder)) {
      rootIn(Disk.read(entry.resolve("root"))).ifPresent(roots::add);
    }
    roots.sort(Comparator.naturalOrder());
    return roots;
  }

  private static Optional<Path> rootIn(String entry) {
    try {
      return entry.startsWith(HEADING + "/")
          ? Optional.of(Path.of(entry.substring(HEADING.length())))
          : Optional.empty();
    } catch (InvalidPathException damaged) {
      return Optional.empty();
    }
  }

  /**
   * Where the copy of a root's imported graph is kept. While it exists, it is the root's source.
   */
  public Path graphOf(Path root) {
    return folderOf(root).resolve("graph.json");
  }

  public boolean isImported(Path root) {
    return Files.isRegularFile(graphOf(root));
  }

  private Path entryOf(Path root) {
    return folderOf(root).resolve("root");
  }

  private Path folderOf(Path root) {
    return folder.resolve(Home.keyOf(root));
  }
}
