package dev.hookd.tree;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.hookd.model.RepoPaths;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jgit.util.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The files below a root that git would list, with or without git: those that are tracked, and
 * those that are not ignored. Rules apply in git's order, strongest first: nested {@code
 * .gitignore} files from the innermost outwards, {@code info/exclude}, the global excludes. {@code
 * .hookdignore} files leave out more, and never bring back what git ignores. Nested repositories
 * and symbolic links are left out.
 *
 * <p>Rules are read once, so make a new instance after a rule file changes. Paths are relative to
 * the root, with forward slashes; the root is the empty path. Safe for several threads.
 */
public final class SourceTree {
  private static final String GIT_IGNORE = ".gitignore";
  private static final String OWN_IGNORE = ".hookdignore";

  /**
   * The rules in force inside one folder.
   *
   * @param onlyTracked git ignores the folder, and enters it only for the files that it tracks
   */
  private record Rules(IgnoreRules git, IgnoreRules own, boolean onlyTracked) {}

  private final Path root;
  private final Map<String, String> environment;
  private final GitConfig config;
  private final boolean ignoresCase;
  private final List<Path> outsideRuleFiles = new ArrayList<>();
  private final Map<String, Optional<Rules>> rulesByFolder = new ConcurrentHashMap<>();

  /** Null too for a root that git ignores: it was asked for, so it stands alone. */
  private @Nullable GitLayout git;

  /** The way from the top of git's working tree to the root: empty, or ending in a slash. */
  private String prefix = "";

  private volatile @Nullable Tracked tracked;

  private SourceTree(Path root, Map<String, String> environment) {
    this.root = root;
    this.environment = environment;
    Optional<GitLayout> layout = GitLayout.enclosing(root);
    config = new GitConfig(root, layout.orElse(null), environment);
    ignoresCase = config.ignoresCase();
    outsideRuleFiles.addAll(config.files());
    IgnoreRules global = withOutsideFile(IgnoreRules.NONE, "", config.excludesFile());
    IgnoreRules rules = layout.isEmpty() ? global : inheritedFrom(layout.get(), global);
    rulesByFolder.put("", Optional.of(enter("", new Rules(rules, IgnoreRules.NONE, false))));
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
    String name = RepoPaths.fileName(path);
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

  Path resolve(String path) {
    return PathNames.resolve(root, path);
  }

  SourceTree reread() {
    return new SourceTree(root, environment);
  }

  Tracked readTracked() {
    return git == null ? Tracked.NONE : Tracked.in(git, config);
  }

  /** Takes a path from the top of git's working tree. */
  boolean ignoresUnlessTracked(String fromTop) {
    return fromTop.startsWith(prefix) && matchesGitIgnore(fromTop.substring(prefix.length()));
  }

  /** Whether git's rules ignore a file, even if git tracks it. */
  public boolean matchesGitIgnore(String path) {
    return rulesIn(RepoPaths.parent(path)).map(it -> gitIgnores(it, path, false)).orElse(true);
  }

  /** What a sparse checkout leaves out: files, and folders with a slash at the end. */
  List<String> outsideCheckout() {
    List<String> all = config.isSparse() ? tracked().outsideCheckout() : List.of();
    return all.stream()
        .filter(path -> path.startsWith(prefix) && !path.equals(prefix))
        .map(path -> path.substring(prefix.length()))
        .toList();
  }

  private Tracked tracked() {
    Tracked known = tracked;
    if (known == null) {
      known = readTracked();
      tracked = known;
    }
    return known;
  }

  private boolean isLeftOut(String path, boolean isFolder) {
    int slash = path.lastIndexOf('/');
    String name = path.substring(slash + 1);
    if (slash == 0 || name.equals(".git") || name.equals("..")) {
      return true;
    }
    Rules rules = rulesIn(path.substring(0, Math.max(0, slash))).orElse(null);
    return rules == null
        || rules.own.ignore(asInRules(path), isFolder)
        || (gitIgnores(rules, path, isFolder) && !tracked().holds(prefix + path, isFolder));
  }

  private boolean gitIgnores(Rules around, String path, boolean isFolder) {
    return around.onlyTracked || around.git.ignore(asInRules(prefix + path), isFolder);
  }

  /** Empty for a folder that is left out. */
  private Optional<Rules> rulesIn(String folder) {
    Optional<Rules> known = rulesByFolder.get(folder);
    if (known == null) {
      known =
          isLeftOut(folder, true) || isForeign(folder)
              ? Optional.empty()
              : rulesIn(RepoPaths.parent(folder)).map(outer -> enter(folder, outer));
      rulesByFolder.put(folder, known);
    }
    return known;
  }

  private boolean isForeign(String folder) {
    try {
      Path path = resolve(folder);
      return Files.isSymbolicLink(path) || GitLayout.at(path).isPresent();
    } catch (InvalidPathException unnameable) {
      return true;
    }
  }

  private Rules enter(String folder, Rules outer) {
    String base = folder.isEmpty() ? "" : folder + "/";
    return new Rules(
        with(outer.git, prefix + base, SmallFiles.text(resolve(base + GIT_IGNORE), NOFOLLOW_LINKS)),
        with(outer.own, base, SmallFiles.text(resolve(base + OWN_IGNORE), NOFOLLOW_LINKS)),
        !folder.isEmpty() && gitIgnores(outer, folder, true));
  }

  /** The rules from above the root. */
  private IgnoreRules inheritedFrom(GitLayout layout, IgnoreRules global) {
    IgnoreRules rules = withOutsideFile(global, "", layout.commonDir().resolve("info/exclude"));
    String base = "";
    if (root.startsWith(layout.root()) && !root.equals(layout.root())) {
      for (Path step : layout.root().relativize(root)) {
        rules = withOutsideFile(rules, base, layout.root().resolve(base + GIT_IGNORE));
        if (rules.ignore(asInRules(base + step), true)) {
          return global;
        }
        base += step + "/";
      }
    }
    git = layout;
    prefix = base;
    return rules;
  }

  private IgnoreRules withOutsideFile(IgnoreRules rules, String base, Path file) {
    outsideRuleFiles.add(file);
    return with(rules, base, SmallFiles.text(file));
  }

  private IgnoreRules with(IgnoreRules rules, String base, String text) {
    return rules.with(asInRules(base), folded(text));
  }

  private String asInRules(String path) {
    return folded(PathNames.asLatin1(path));
  }

  /** Git folds only ASCII, as this method of JGit does. */
  private String folded(String text) {
    return ignoresCase ? StringUtils.toLowerCase(text) : text;
  }
}
