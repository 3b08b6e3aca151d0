package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.lang.java.JavaTypes.Absent;
import dev.hookd.builder.lang.java.source.Extractor;
import dev.hookd.builder.platform.jvm.Jdk;
import dev.hookd.builder.platform.jvm.KotlinFacade;
import dev.hookd.builder.platform.jvm.layout.Libraries;
import dev.hookd.builder.platform.jvm.layout.Modules;
import dev.hookd.builder.platform.jvm.layout.SourceRoot;
import dev.hookd.model.TestPaths;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds top-level classes by their qualified names, in the repository and in the JDK. */
final class ClassPath {
  private static final String OBJECT = "java.lang.Object";

  private final Project project;
  private final Modules modules;
  private final Libraries libraries;
  private final Memo<String, Type> platformTypes;
  private final Memo<String, Type> ofOtherLanguages;

  ClassPath(Project project) {
    this.project = project;
    modules = new Modules(project);
    libraries = new Libraries(project);
    platformTypes = project.memo(Type.UNKNOWN, this::findPlatformType);
    ofOtherLanguages = project.memo(Type.UNKNOWN, this::findInFamily);
  }

  Type object() {
    return platformType(OBJECT);
  }

  Type string() {
    return platformType("java.lang.String");
  }

  /** The class that the language, or a class file, means by a binary name. */
  Type platformType(String binaryName) {
    return platformTypes.get(binaryName);
  }

  /** A platform class with type arguments. */
  Type platformType(String binaryName, List<Type> arguments) {
    Type type = platformType(binaryName);
    return type instanceof Named named && !arguments.isEmpty()
        ? new Named(named.decl(), arguments)
        : type;
  }

  /** The class that a file means by a qualified name; null if there is no sign of one. */
  @Nullable Type find(FileFacts from, String packageName, String name) {
    String qualified = packageName.isEmpty() ? name : packageName + "." + name;
    List<Decl> declared = project.published(qualified);
    Decl inJdk = Jdk.hasPackage(packageName) ? Jdk.find(qualified) : null;
    if (inJdk != null && (declared.isEmpty() || isEmulation(from, declared, packageName))) {
      return platformType(qualified);
    }
    List<Decl> best = declared.isEmpty() ? declared : modules.best(from, declared);
    if (best.size() == 1) {
      return new Named(best.get(0));
    }
    if (!best.isEmpty()) {
      return new Absent(name, List.of(), false);
    }
    if (project.isPublishedInFamily(qualified)) {
      return ofOtherLanguages.get(qualified);
    }
    return wellKnown(packageName, name);
  }

  /**
   * A class of one of the few libraries whose generic methods most often hand a repository's
   * classes back. Their signatures are resources, one for each package. A class that has more
   * members than are listed extends {@code More}, which is absent, so the rest count as unseen.
   */
  private @Nullable Type wellKnown(String packageName, String name) {
    FileFacts library =
        JavaLanguage.FRAMEWORKS.hasSignatures(packageName)
            ? project.library("libraries/" + packageName + ".txt")
            : null;
    for (Decl member : library == null ? List.<Decl>of() : library.module().members(name)) {
      if (member.kind().isType()) {
        return new Named(member);
      }
    }
    return null;
  }

  /** Stands for a class that {@link #find} did not, though the code says that it exists. */
  Absent absent(String packageName, String name) {
    // Kotlin and Scala compile top-level functions and objects to classes that no source names.
    boolean isOurs = name.endsWith("Kt") || name.endsWith("$") || hasPackage(packageName);
    if (isOurs || libraries.mayBeOurs(packageName, name)) {
      return new Absent(name, List.of(), false);
    }
    List<String> paths = libraries.filesOf(name);
    if (paths.isEmpty() || !libraries.isUnexplained(List.of(packageName.split("\\.", -1)))) {
      return new Absent(name, List.of(), true);
    }
    List<Decl> namesakes =
        paths.stream()
            .filter(path -> path.endsWith(".java"))
            .map(project::file)
            .filter(Objects::nonNull)
            .flatMap(file -> file.module().members(name).stream())
            .filter(each -> each.kind().isType())
            .toList();
    // Those in Kotlin or in a broken file are not at hand, so any member could be meant.
    return new Absent(name, List.of(), namesakes.size() >= paths.size(), namesakes);
  }

  /** The declarations with an annotation or name that a framework has asked to be published. */
  List<Decl> marked(String name) {
    return project.published(Extractor.keyOfMark(name));
  }

  boolean hasPackage(String name) {
    return project.isPublished(name + Extractor.PACKAGE_KEY_SUFFIX);
  }

  /** Whether a file sees a class beyond doubt, with no need to read what its module depends on. */
  boolean isAtHand(FileFacts from, Type type) {
    return !(type instanceof Named named)
        || named.decl().file().isLibrary()
        || modules.isInOwnModule(from, named.decl());
  }

  boolean maySee(FileFacts from, Type type) {
    return isAtHand(from, type) || modules.maySee(from, ((Named) type).decl());
  }

  /** Copies of JDK classes, as for GWT or Android, count only for the code beside them. */
  private boolean isEmulation(FileFacts from, List<Decl> declared, String packageName) {
    return packageName.startsWith("java.")
        && !isTheJdk()
        && declared.stream().noneMatch(type -> sharesRoot(from, type.file()));
  }

  private static boolean sharesRoot(FileFacts first, FileFacts second) {
    return SourceRoot.of(first).equals(SourceRoot.of(second));
  }

  /** Whether the repository holds the JDK's own sources. */
  private boolean isTheJdk() {
    return project.isPublished(OBJECT) && project.isPublished("java.lang.invoke.MethodHandle");
  }

  private Type findInFamily(String qualified) {
    String name = qualified.substring(qualified.lastIndexOf('.') + 1);
    Decl facade = KotlinFacade.of(name, project.publishedInFamily(qualified));
    return facade == null ? new Absent(name, List.of(), false) : new Named(facade);
  }

  private Type findPlatformType(String binaryName) {
    Decl found = isTheJdk() ? declaredAs(binaryName) : null;
    if (found == null) {
      found = Jdk.find(binaryName);
    }
    String simpleName = binaryName.substring(binaryName.lastIndexOf('.') + 1);
    return found == null ? new Absent(simpleName, List.of(), true) : new Named(found);
  }

  private @Nullable Decl declaredAs(String binaryName) {
    int dollar = binaryName.lastIndexOf('$');
    List<Decl> found;
    if (dollar < 0) {
      found = project.published(binaryName);
    } else {
      Decl outer = declaredAs(binaryName.substring(0, dollar));
      found = outer == null ? List.of() : outer.members(binaryName.substring(dollar + 1));
    }
    return found.stream()
        .filter(each -> each.kind().isType())
        .min(Comparator.comparing(each -> TestPaths.isTest(each.file().path())))
        .orElse(null);
  }
}
