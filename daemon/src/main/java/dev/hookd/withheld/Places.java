package dev.hookd.withheld;

import dev.hookd.home.Disk;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The folders in which one request's rules may lie, and from which their patterns may start. */
final class Places {
  /** A folder with a project's settings, and the folder that their patterns start from. */
  record Project(Path settings, Path anchor) {}

  private final Path root;
  private final Path home;
  private final Asker asker;
  private final Set<Path> starts = new LinkedHashSet<>();
  private final Set<Project> projects = new LinkedHashSet<>();

  Places(Path root, Path mainCheckout, Path usualHome, Asker asker) {
    this.root = root;
    this.asker = asker;
    home = Disk.real(variable("HOME").startsWith("/") ? Path.of(variable("HOME")) : usualHome);
    var sessions = new ArrayList<>(List.of(root, Disk.real(asker.cwd())));
    for (String name : asker.environment().keySet()) {
      if (name.endsWith("_PROJECT_DIR")) {
        named(name).map(Disk::real).ifPresent(sessions::add);
      }
    }
    sessions.forEach(this::addSession);
    // Local settings are not tracked, so a worktree lacks them.
    projects.add(new Project(mainCheckout, root));
  }

  private void addSession(Path start) {
    starts.add(start);
    for (Path folder = start; folder != null; folder = folder.getParent()) {
      projects.add(new Project(folder, folder));
      if (folder.startsWith(root)) {
        starts.add(folder);
      }
    }
  }

  Path root() {
    return root;
  }

  String host() {
    return asker.host();
  }

  Path home() {
    return home;
  }

  /** Where the session may have begun. An agent that went into a subfolder does not say. */
  Set<Path> starts() {
    return starts;
  }

  Set<Project> projects() {
    return projects;
  }

  /** Empty if it is not set. */
  String variable(String name) {
    return asker.environment().getOrDefault(name, "");
  }

  /** The path that a variable holds. */
  Optional<Path> named(String name) {
    String value = variable(name);
    return value.isEmpty() ? Optional.empty() : resolve(asker.cwd(), value);
  }

  /** A host's folder in the home folder, and the one that a variable moves it to. */
  List<Path> userFolders(String usual, String movedBy) {
    return Stream.concat(Stream.of(home.resolve(usual)), named(movedBy).stream()).toList();
  }

  /** A program's folder by the XDG convention. */
  List<Path> configFolders(String program) {
    return userFolders(".config", "XDG_CONFIG_HOME").stream()
        .map(folder -> folder.resolve(program))
        .toList();
  }

  /** A program's folders for all users, on Linux and on macOS. */
  static List<Path> systemFolders(String onLinux, String onMac) {
    return List.of(Path.of("/etc", onLinux), Path.of("/Library/Application Support", onMac));
  }

  Optional<Path> resolve(Path folder, String path) {
    try {
      return Optional.of(
          path.startsWith("~/") ? home.resolve(path.substring(2)) : folder.resolve(path));
    } catch (InvalidPathException namesNoFile) {
      return Optional.empty();
    }
  }

  /** What a path may mean, from each place where the session may have begun. */
  Stream<Path> fromEachStart(String path) {
    return starts.stream().flatMap(start -> resolve(start, path).stream()).distinct();
  }

  /** Where a session began, which a variable may say, and the further folders that it was given. */
  List<Path> workingFolders(String variable, List<String> further) {
    Path start = named(variable).orElse(asker.cwd());
    return Stream.concat(
            Stream.of(start, asker.cwd()),
            further.stream().flatMap(folder -> resolve(start, folder).stream()))
        .toList();
  }

  /** The ways in which an agent may name a file: absolutely, and from where it began. */
  List<String> spellingsOf(String file) {
    var spellings = new ArrayList<>(List.of(file));
    for (Path start : starts) {
      if (file.startsWith(start + "/")) {
        String relative = file.substring(start.toString().length() + 1);
        spellings.addAll(List.of(relative, "./" + relative));
      }
    }
    return spellings;
  }

  /** A path as short as a reader can still follow. */
  String show(Path file) {
    if (file.startsWith(root)) {
      return root.relativize(file).toString();
    }
    return file.startsWith(home) ? "~/" + home.relativize(file) : file.toString();
  }
}
