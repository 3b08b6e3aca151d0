package dev.hookd.watch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/** A scope that leaves out "build" unless a file named "rules" exists, and records reports. */
final class RecordedTree implements Scope, TreeWatcher.Listener {
  static final String LOST_TRACK = "(lost track)";

  private final Path root;
  private final Set<String> reported = new TreeSet<>();
  private boolean coversBuild;

  RecordedTree(Path root) {
    this.root = root;
  }

  synchronized Set<String> takeReports() {
    var taken = new TreeSet<>(reported);
    reported.clear();
    return taken;
  }

  @Override
  public boolean covers(String path, boolean isFolder) {
    return (coversBuild || !path.startsWith("build")) && !path.endsWith(".log");
  }

  @Override
  public boolean isNestedRepository(String folder) {
    return Files.exists(root.resolve(folder).resolve(".git"));
  }

  @Override
  public boolean isRuleFile(String name) {
    return name.equals("rules");
  }

  @Override
  public void reload() {
    coversBuild = Files.exists(root.resolve("rules"));
  }

  @Override
  public synchronized void changed(String path) {
    reported.add(path);
  }

  @Override
  public synchronized void lostTrack() {
    reported.add(LOST_TRACK);
  }
}
