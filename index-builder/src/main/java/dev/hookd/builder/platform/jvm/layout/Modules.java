package dev.hookd.builder.platform.jvm.layout;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.TestPaths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides which of the classes that share a name a file means. Manifests are read only then. */
public final class Modules {
  private static final Pattern SOURCE_SET = Pattern.compile("(?:^|(.*)/)src/([^/]+)/[^/]+");
  private static final int OWN_ROOT = 0;
  private static final int OWN_MODULE = 1;
  private static final int FIRST_DEPENDENCY = 2;
  private static final int NOT_DECLARED = Integer.MAX_VALUE;

  /** A source root's module, and whether it holds tests. */
  private record Place(String root, @Nullable String module, boolean isTest, boolean isMain) {}

  /** What one side of a module, its tests or the rest, has on its class path. */
  private record Side(String module, boolean isTest) {}

  private static final Place NOWHERE = new Place("", null, false, false);

  private final Project project;
  private final MavenModules maven;
  private final GradleModules gradle;
  private final Memo<String, Place> places;
  private final Memo<FileFacts, Place> placesOfFiles;
  private final Memo<String, List<Dependency>> dependencies;
  private final Memo<Side, List<Side>> classPaths;

  public Modules(Project project) {
    this.project = project;
    maven = new MavenModules(project);
    gradle = new GradleModules(project);
    places = project.memo(NOWHERE, this::locate);
    placesOfFiles = project.memo(NOWHERE, file -> places.get(SourceRoot.of(file)));
    dependencies = project.memo(List.of(), this::declaredBy);
    classPaths = project.memo(List.of(), this::classPathOf);
  }

  public static boolean isManifest(String fileName) {
    return fileName.equals(MavenModules.MANIFEST) || GradleModules.isScript(fileName);
  }

  /** Why a manifest cannot be read, or empty. */
  public static String problemOf(String fileName, String text) {
    return fileName.equals(MavenModules.MANIFEST) ? Pom.of(text).problem() : "";
  }

  /** Whether two files are compiled together, or one is a test of the other's module. */
  public boolean isInOwnModule(FileFacts from, Decl type) {
    Place here = placeOf(from);
    Place there = placeOf(type.file());
    return here.root().equals(there.root())
        || (here.module() != null
            && here.module().equals(there.module())
            && !isHidden(here, there));
  }

  /** Whether the layout leaves it open that a file sees a class. */
  public boolean maySee(FileFacts from, Decl type) {
    Place here = placeOf(from);
    return here.module() == null || rank(here, placeOf(type.file())) != NOT_DECLARED;
  }

  /**
   * The candidates that come first on a file's class path or, failing that, lie beside it. Several
   * are a tie. There are none if all are tests that the file cannot see.
   */
  public List<Decl> best(FileFacts from, List<Decl> candidates) {
    Place here = placeOf(from);
    if (candidates.size() == 1) {
      return isHidden(here, placeOf(candidates.get(0).file())) ? List.of() : candidates;
    }
    Comparator<Decl> order =
        Comparator.<Decl>comparingInt(type -> rank(here, placeOf(type.file())))
            .thenComparing(type -> placeOf(type.file()).isTest() && !here.isTest())
            .thenComparingInt(type -> -RepoPaths.sharedDepth(from.path(), type.file().path()))
            .thenComparing(type -> !placeOf(type.file()).isMain());
    var best = new ArrayList<Decl>();
    for (Decl candidate : candidates) {
      if (!isHidden(here, placeOf(candidate.file()))) {
        int comparison = best.isEmpty() ? 0 : order.compare(candidate, best.get(0));
        if (comparison < 0) {
          best.clear();
        }
        if (comparison <= 0) {
          best.add(candidate);
        }
      }
    }
    if (best.isEmpty() || rank(here, placeOf(best.get(0).file())) != NOT_DECLARED) {
      return best;
    }
    if (here.module() != null && maven.isBroken(here.module())) {
      return candidates; // A POM that does not parse may have declared any.
    }
    Place nearest = placeOf(best.get(0).file());
    return homeOf(here).equals(homeOf(nearest))
        ? best
        : candidates.stream()
            .filter(it -> nearest.isTest() || !placeOf(it.file()).isTest())
            .filter(it -> !isHidden(here, placeOf(it.file())))
            .toList();
  }

  /** The folder that holds a source root beside its tests, whether or not it has a manifest. */
  private static String homeOf(Place place) {
    Matcher sourceSet = SOURCE_SET.matcher(place.root());
    return sourceSet.matches()
        ? Objects.requireNonNullElse(sourceSet.group(1), "")
        : RepoPaths.parent(place.root());
  }

  /** A main source set never sees {@code src/test}, whatever the scripts do that we cannot read. */
  private static boolean isHidden(Place from, Place to) {
    return from.isMain() && to.root().endsWith("src/test/java") && to.module() != null;
  }

  private int rank(Place from, Place to) {
    if (from.root().equals(to.root())) {
      return OWN_ROOT;
    }
    if (from.module() == null || to.module() == null) {
      return NOT_DECLARED;
    }
    if (from.module().equals(to.module())) {
      return to.isTest() && !from.isTest() ? NOT_DECLARED : OWN_MODULE;
    }
    List<Side> classPath = classPaths.get(new Side(from.module(), from.isTest()));
    int position = classPath.indexOf(new Side(to.module(), to.isTest()));
    return position < 0 ? NOT_DECLARED : FIRST_DEPENDENCY + position;
  }

  private List<Side> classPathOf(Side side) {
    var found = new LinkedHashSet<Side>();
    var pending = new ArrayDeque<Dependency>();
    dependencies.get(side.module()).stream()
        .filter(each -> side.isTest() || !each.isForTests())
        .forEach(pending::add);
    while (!pending.isEmpty()) {
      Dependency next = pending.remove();
      if (next.withTests()) {
        found.add(new Side(next.folder(), true));
      }
      if (found.add(new Side(next.folder(), false))) {
        dependencies.get(next.folder()).stream()
            .filter(Dependency::isExported)
            .forEach(pending::add);
      }
    }
    return List.copyOf(found);
  }

  private List<Dependency> declaredBy(String module) {
    return isMavenModule(module) ? maven.dependenciesOf(module) : gradle.dependenciesOf(module);
  }

  private Place placeOf(FileFacts file) {
    return placesOfFiles.get(file);
  }

  private Place locate(String root) {
    String module = root;
    while (module != null && !isMavenModule(module) && !gradle.isModule(module)) {
      module = module.isEmpty() ? null : RepoPaths.parent(module);
    }
    Matcher sourceSet = SOURCE_SET.matcher(root);
    if (!sourceSet.matches()) {
      String inModule = module == null ? root : root.substring(module.length());
      return new Place(root, module, TestPaths.isTest(inModule + "/"), false);
    }
    // A Gradle project needs no script of its own: the root's may configure it.
    if (module != null && !isMavenModule(module)) {
      module = Objects.requireNonNullElse(sourceSet.group(1), "");
    }
    return new Place(
        root, module, !sourceSet.group(2).equals("main"), root.endsWith("src/main/java"));
  }

  private boolean isMavenModule(String folder) {
    return project.exists(RepoPaths.join(folder, MavenModules.MANIFEST));
  }
}
