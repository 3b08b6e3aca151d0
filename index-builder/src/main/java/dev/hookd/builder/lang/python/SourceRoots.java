package dev.hookd.builder.lang.python;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.lang.python.lower.Keys;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.TestPaths;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out which folders are on the import path, from the layout and from manifests. */
final class SourceRoots {
  static final List<String> MANIFESTS =
      List.of("pyproject.toml", "setup.cfg", "pytest.ini", "setup.py");

  /** The settings of packagers, test runners and type checkers that name folders of packages. */
  private static final Pattern FOLDER_SETTING =
      Pattern.compile(
          "\\b(?:where|from|pythonpath|mypy_path|extraPaths|python-source|module-root|sources"
              + "|package[-_]dir|find_packages)\\s*[=(]\\s*"
              + "(\\[[^\\]]{0,2000}]|\\{[^}]{0,2000}}|[^\\n]{0,200})");

  private static final Pattern FOLDER = Pattern.compile("[\\w./-]+");

  private final Project project;
  private final Memo<String, List<String>> ofProject;
  private final Memo<String, List<String>> above;
  private final Memo<String, List<String>> holding;

  SourceRoots(Project project) {
    this.project = project;
    ofProject = project.memo(List.of(), this::readRoots);
    above = project.memo(List.of(), this::findRootsAbove);
    holding = project.memo(List.of(), this::findRootsHolding);
  }

  /** The folders in which a file of a folder finds a top-level name, the likeliest first. */
  List<String> rootsFor(String folder, String name) {
    var roots = new LinkedHashSet<String>();
    boolean isStandard = StandardLibrary.hasModule(name);
    for (String root : above.get(folder)) {
      boolean mayHideLibrary =
          !isStandard || (root.equals(folder) && !isInPackage(folder)) || root.isEmpty();
      if (mayHideLibrary && holds(root, name, !isStandard)) {
        roots.add(root);
      }
    }
    if (!isStandard) {
      boolean isTest = TestPaths.isTest(folder + "/");
      holding.get(name).stream()
          .filter(root -> isTest || !TestPaths.isTest(root + "/"))
          .sorted(Comparator.comparingInt(root -> -RepoPaths.sharedDepth(root + "/", folder + "/")))
          .forEach(roots::add);
    }
    return List.copyOf(roots);
  }

  /** Whether a root is of a folder's own project, or of one around it. */
  boolean isAbove(String folder, String root) {
    return above.get(folder).contains(root);
  }

  /** Whether a change to {@code sys.path}, or running a file as a script, could find the name. */
  boolean isWithinReach(String folder, String name) {
    if (StandardLibrary.hasModule(name)) {
      return false;
    }
    // A root that is itself a package has a name that the index does not know.
    return isPackage("")
        || holds(folder, name, false)
        || project.filesNamed(name + ".py").stream()
            .anyMatch(path -> !isPackage(RepoPaths.parent(path)));
  }

  private List<String> findRootsAbove(String start) {
    var roots = new LinkedHashSet<String>();
    for (String folder = start; ; folder = RepoPaths.parent(folder)) {
      if (!isPackage(folder) || folder.isEmpty()) {
        roots.add(folder);
      }
      roots.addAll(ofProject.get(folder));
      if (folder.isEmpty()) {
        return List.copyOf(roots);
      }
    }
  }

  /** The roots of all projects, and the folders of packages that belong to no project. */
  private List<String> findRootsHolding(String name) {
    var roots = new LinkedHashSet<String>();
    for (String manifest : MANIFESTS) {
      for (String path : project.filesNamed(manifest)) {
        for (String root : ofProject.get(RepoPaths.parent(path))) {
          if (holds(root, name, true)) {
            roots.add(root);
          }
        }
      }
    }
    for (Decl module : project.published(Keys.packageNamed(name))) {
      String root = RepoPaths.parent(RepoPaths.parent(module.file().path()));
      if (!isInPackage(root) && !isInNamespacePackage(root)) {
        roots.add(root);
      }
    }
    return List.copyOf(roots);
  }

  /** Empty unless the folder has a manifest or is the repository's root. */
  private List<String> readRoots(String folder) {
    boolean isProject = folder.isEmpty();
    var named = new LinkedHashSet<>(List.of(".", "src"));
    for (String manifest : MANIFESTS) {
      String path = RepoPaths.join(folder, manifest);
      // A package's own module may be called setup.py.
      if (project.exists(path) && !(manifest.equals("setup.py") && isPackage(folder))) {
        isProject = true;
        addNamedFolders(Objects.requireNonNullElse(project.manifest(path), ""), named);
      }
    }
    var roots = new LinkedHashSet<String>();
    for (String relative : isProject ? named : Set.<String>of()) {
      String root = RepoPaths.resolve(folder, relative);
      if (root != null && (root.equals(folder) || project.isFolder(root))) {
        roots.add(root);
      }
    }
    return List.copyOf(roots);
  }

  private static void addNamedFolders(String manifest, Set<String> folders) {
    for (Matcher setting = FOLDER_SETTING.matcher(manifest); setting.find(); ) {
      FOLDER.matcher(setting.group(1)).results().forEach(word -> folders.add(word.group()));
    }
  }

  private boolean holds(String root, String name, boolean orNamespacePackage) {
    String stem = RepoPaths.join(root, name);
    return project.exists(stem + ".py")
        || project.exists(stem + ".pyi")
        || (orNamespacePackage ? project.isFolder(stem) : isPackage(stem));
  }

  /** Whether the folder lies below a {@code src}, where all folders are packages. */
  private static boolean isInNamespacePackage(String folder) {
    return ("/" + folder).contains("/src/") && !folder.endsWith("python");
  }

  private boolean isInPackage(String folder) {
    return !folder.isEmpty() && (isPackage(folder) || isInPackage(RepoPaths.parent(folder)));
  }

  private boolean isPackage(String folder) {
    return project.exists(RepoPaths.join(folder, "__init__.py"))
        || project.exists(RepoPaths.join(folder, "__init__.pyi"));
  }
}
