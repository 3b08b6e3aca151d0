package dev.hookd.tree;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/**
 * The files below a root that are not ignored, tracked or not, with or without git. Rules apply in
 * git's order, strongest first: nested {@code .gitignore} files from the innermost outwards, {@code
 * info/exclude}, the global excludes. {@code .hookdignore} files leave out more, and never bring
 * back what git ignores. Nested repositories and symbolic links are left out.
 *
 * <p>Rules are read once, so make a new instance after a rule file changes. Paths are relative to
 * the root, with forward slashes; the root is the empty path. Safe for several threads.
 */
public final class SourceTree {
  private static final String GIT_IGNORE = ".gitignore";
  private static final String OWN_IGNORE = ".hookdignore";

  /** The rules in force inside one folder. */
  private record Rules(IgnoreRules git, IgnoreRules own) {}

  private final Path root;

  /** The way from the top of git's working tree to the root: empty, or ending in a slash. */
  private String prefix = "";

  private final List<Path> outsideRuleFiles = new ArrayList<>();
  private final Map<String, Optional<Rules>> rulesByFolder = new ConcurrentHashMap<>();

  private SourceTree(Path root, Map<String, String> environment) {
    this.root = root;
    GitLayout git = GitLayout.enclosing(root).orElse(null);
    var excludes = new GlobalExcludes(git == null ? root : git.root(), git, environment);
    outsideRuleFiles.addAll(excludes.configFiles());
    IgnoreRules rules = withOutsideFile(IgnoreRules.NONE, "", excludes.file());
    if (git != null) {
      rules = inheritedFrom(git, rules);
    }
    rulesByFolder.put("", Optional.of(enter("", new Rules(rules, IgnoreRules.NONE))));
  }

  /** Takes a real path. */
  public static SourceTree of(Path root) {
    return of(root, System.getenv());
  }

  static SourceTree of(Path root, Map<String, String> environment) {
    return new SourceTree(root, environment);
  }

  /** Whether a change to this path can change what else is ignored. */
  public static boolean isRuleFile(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return name.equals(GIT_IGNORE) || name.equals(OWN_IGNORE) || name.equals(".git");
  }

  public Path root() {
    return root;
  }

  /** The files that shape the rules but lie in no walked folder, whether or not they exist. */
  public List<Path> outsideRuleFiles() {
    return List.copyOf(outsideRuleFiles);
  }

  /** True too for whatever lies in an ignored folder, a nested repository or a linked folder. */
  public boolean isIgnored(String path, boolean isFolder) {
    return isFolder ? rulesIn(path).isEmpty() : isLeftOut(path, false);
  }

  /** Whether the rules leave a folder out, as opposed to its being a nested repository. */
  public boolean isExcludedFolder(String folder) {
    return isLeftOut(folder, true);
  }

  /**
   * Visits a folder and all below it that is not ignored. A folder is reported before it is listed,
   * so that a watcher set there misses nothing. What vanishes or cannot be read is passed over.
   */
  public void walk(String from, Consumer<String> folders, Consumer<String> files) {
    var pending = new ArrayDeque<>(List.of(from));
    for (String folder = pending.poll(); folder != null; folder = pending.poll()) {
      if (!isIgnored(folder, true)) {
        folders.accept(folder);
        list(folder, pending::push, files);
      }
    }
  }

  private void list(String folder, Consumer<String> folders, Consumer<String> files) {
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(root.resolve(folder))) {
      for (Path entry : entries) {
        String path = (folder.isEmpty() ? "" : folder + "/") + entry.getFileName();
        try {
          var attributes = Files.readAttributes(entry, BasicFileAttributes.class, NOFOLLOW_LINKS);
          if (attributes.isDirectory()) {
            folders.accept(path);
          } else if (attributes.isRegularFile() && !isLeftOut(path, false)) {
            files.accept(path);
          }
        } catch (IOException vanished) {
          // Its siblings still count.
        }
      }
    } catch (IOException | DirectoryIteratorException unreadable) {
      // As for git, such a folder is empty.
    }
  }

  private boolean isLeftOut(String path, boolean isFolder) {
    int slash = path.lastIndexOf('/');
    String name = path.substring(slash + 1);
    if (slash == 0 || name.equals(".git") || name.equals("..")) {
      return true;
    }
    Rules rules = rulesIn(path.substring(0, Math.max(0, slash))).orElse(null);
    return rules == null
        || rules.git.ignore(prefix + path, isFolder)
        || rules.own.ignore(path, isFolder);
  }

  /** Empty for a folder that is left out. */
  private Optional<Rules> rulesIn(String folder) {
    Optional<Rules> known = rulesByFolder.get(folder);
    if (known == null) {
      known =
          isLeftOut(folder, true) || isForeign(folder)
              ? Optional.empty()
              : rulesIn(folder.substring(0, Math.max(0, folder.lastIndexOf('/'))))
                  .map(outer -> enter(folder + "/", outer));
      rulesByFolder.put(folder, known);
    }
    return known;
  }

  private boolean isForeign(String folder) {
    try {
      Path path = root.resolve(folder);
      return Files.isSymbolicLink(path) || GitLayout.at(path).isPresent();
    } catch (InvalidPathException unnameable) {
      return true;
    }
  }

  private Rules enter(String base, Rules outer) {
    Path folder = root.resolve(base);
    return new Rules(
        outer.git.with(prefix + base, SmallFiles.text(folder.resolve(GIT_IGNORE), NOFOLLOW_LINKS)),
        outer.own.with(base, SmallFiles.text(folder.resolve(OWN_IGNORE), NOFOLLOW_LINKS)));
  }

  /** The rules from above the root. A root that they ignore was asked for, so it stands alone. */
  private IgnoreRules inheritedFrom(GitLayout git, IgnoreRules global) {
    IgnoreRules rules = withOutsideFile(global, "", git.commonDir().resolve("info/exclude"));
    String base = "";
    if (root.startsWith(git.root()) && !root.equals(git.root())) {
      for (Path step : git.root().relativize(root)) {
        rules = withOutsideFile(rules, base, git.root().resolve(base + GIT_IGNORE));
        if (rules.ignore(base + step, true)) {
          return global;
        }
        base += step + "/";
      }
    }
    prefix = base;
    return rules;
  }

  private IgnoreRules withOutsideFile(IgnoreRules rules, String base, Path file) {
    outsideRuleFiles.add(file);
    return rules.with(base, SmallFiles.text(file));
  }
}
