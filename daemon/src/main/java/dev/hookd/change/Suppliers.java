package dev.hookd.change;

import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.model.Definition;
import dev.hookd.model.FileKind;
import dev.hookd.model.FileKinds;
import dev.hookd.model.RepoPaths;
import dev.hookd.tree.SourceTree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Says what else may now supply that which a deleted file did. */
final class Suppliers {
  static final String LIBRARY = "a library may supply the same names";

  private static final String JVM = "pom\\.xml|.*\\.(gradle|gradle\\.kts|versions\\.toml|sbt)";
  private static final String ANY_BUILD = "|Makefile.*|BUILD.*|\\.gitmodules";
  private static final Map<String, String> BUILD_FILES =
      Map.ofEntries(
          Map.entry("java", JVM),
          Map.entry("kotlin", JVM),
          Map.entry("scala", JVM),
          Map.entry("typescript", "(package|deno|[tj]sconfig.*)\\.jsonc?|.*\\.config\\.[cm]?[jt]s"),
          Map.entry("python", "pyproject\\.toml|setup\\.(py|cfg)|Pipfile|.*requirements.*"),
          Map.entry("go", "go\\.(mod|work)"),
          Map.entry("rust", "Cargo\\.toml|build\\.rs"),
          Map.entry("c", "CMakeLists\\.txt|meson\\.build|configure\\.ac|.*\\.cmake"),
          Map.entry("csharp", ".*\\.(csproj|props|targets)|packages\\.config"),
          Map.entry("php", "composer\\.json"),
          Map.entry("ruby", "Gemfile|.*\\.gemspec"),
          Map.entry("dart", "pubspec\\.yaml"),
          Map.entry("swift", "Package\\.swift|Podfile|project\\.pbxproj"));

  private static final Pattern GENERATED =
      Pattern.compile(
          "(?i)(^|[/._-])(gen|generated|autogen|pb|pb2|g|freezed|designer)[/._]|(^|/)_version\\.py");
  private static final Pattern PATCH =
      Pattern.compile(
          "(?i)compat|polyfill|shim|backport|monkey|(^|/)(patches|core_ext|initializers|stubs)/"
              + "|\\.(d\\.ts|pyi)$|(^|/)(std\\w+|inttypes|unistd|getopt|dirent)\\.h$");

  /** Classes that programs reopen, or bring along until their platform has them. */
  private static final Pattern STANDARD_TYPE =
      Pattern.compile(
          "Object|Kernel|Module|Class|String|Symbol|Integer|Float|Numeric|Array|Hash|Set|Range|"
              + "Index|Enumerable|Comparable|Struct|Data|Regexp|Proc|Time|Date|DateTime|File|Dir|"
              + "IO|Pathname|URI|JSON|Logger|Random|Queue|PriorityQueue|Lock|HashCode|TimeProvider|"
              + "DateOnly|TimeOnly|Stringable|(Nil|True|False)Class|Active[A-Z]\\w+|Rails");

  /** Beside a file, these are what it is made from, or are imported by the same path. */
  private static final List<String> INPUT_ENDINGS =
      List.of("in", "cmake", "tmpl", "tt", "proto", "y", "l", "g4", "pegjs", "json", "groovy");

  private static final String VIEW =
      ".*\\.(erb|haml|slim|jbuilder|cshtml|twig|blade\\.php|vue|svelte)";

  /** These look for a file along a path that only the build knows. */
  private static final Set<String> SEARCHING = Set.of("python", "c", "ruby", "swift");

  private final Delta delta;
  private final Code code;
  private final DeletedFile file;
  private final List<String> edited;

  Suppliers(Delta delta, DeletedFile file, List<String> edited) {
    this.delta = delta;
    this.file = file;
    this.edited = edited;
    code = delta.code();
  }

  /** For the whole file. */
  Optional<String> ofFile() {
    if (!delta.halfWritten().isEmpty()) {
      return Optional.of("another file has syntax errors");
    }
    if (GENERATED.matcher(file.path()).find()
        || SourceTree.of(code.view().root()).isIgnored(file.path(), false)) {
      return Optional.of("it may be generated");
    }
    Pattern build = Pattern.compile(BUILD_FILES.get(file.language()) + ANY_BUILD);
    return edited.stream()
        .filter(path -> build.matcher(RepoPaths.fileName(path)).matches())
        .findFirst()
        .map(path -> Plain.clean(path) + " changed too, so the build may supply it")
        .or(
            () ->
                Stream.concat(
                        file.namesakes().stream().filter(this::mayStandIn), generatorsInputs())
                    .findFirst()
                    .map(path -> "the build may find " + Plain.clean(path) + " in its place"))
        .or(() -> Optional.of(LIBRARY).filter(unused -> PATCH.matcher(file.path()).find()));
  }

  private boolean mayStandIn(String other) {
    FileKind kind = FileKinds.of(other);
    return switch (kind.role()) {
      case SOURCE ->
          delta.isAdded(other)
              && (!kind.language().equals(file.language()) || SEARCHING.contains(file.language()));
      case CODE ->
          kind.language().equals(file.language())
              && !other.matches(VIEW)
              && (delta.isAdded(other)
                  || RepoPaths.parent(other).equals(RepoPaths.parent(file.path())));
      default -> false;
    };
  }

  private Stream<String> generatorsInputs() {
    String stem = file.path().replaceFirst("\\.\\w+$", "");
    return Stream.of(stem, file.path())
        .flatMap(start -> INPUT_ENDINGS.stream().map(ending -> start + "." + ending))
        .filter(path -> code.graph().index().anyFile(path).isPresent());
  }

  static boolean mayBeStandard(Definition type) {
    return STANDARD_TYPE.matcher(type.qualifiedName().replaceFirst("[.:].*", "")).matches()
        || (type.family().equals("ruby") && !isNamedAsItsFile(type));
  }

  /** Ruby reopens a gem's class with the words that declare one. */
  private static boolean isNamedAsItsFile(Definition type) {
    String stem = DeletedFile.nameOf(type.path()).replace("_", "");
    return List.of(type.qualifiedName().split("[.:]+")).stream().anyMatch(stem::equalsIgnoreCase);
  }

  /** An edited file that may hand this name on from somewhere else. */
  Optional<String> ofName(String name) {
    String words = "\\b(" + Pattern.quote(name) + "|" + Pattern.quote(file.name()) + ")\\b";
    String form =
        switch (file.language()) {
          case "typescript", "dart" -> "^\\s*export (\\*|['\"]|.*NAME)|^\\s*(\\w+ as )?NAME,?$";
          case "python" -> "^\\s*(from|import) .*(NAME|\\*)|^NAME\\s*=|^\\s*NAME,?$|sys\\.modules";
          case "rust" -> "^\\s*(pub\\S* use .*(NAME|\\*)|use .*NAME;|(pub\\S* )?mod NAME \\{)";
          default -> "^\\s*NAME\\s*=|^\\s*require .*NAME|class_alias|global using|@_exported";
        };
    Pattern sign = Pattern.compile(form.replace("NAME", words));
    return edited.stream()
        .filter(path -> FileKinds.of(path).language().equals(file.language()))
        .filter(path -> handsOn(path, sign))
        .findFirst()
        .map(path -> Plain.clean(path) + " may hand on the same names from elsewhere");
  }

  private boolean handsOn(String path, Pattern sign) {
    List<String> lines = code.view().lines(path);
    Set<Integer> naming = Set.copyOf(file.pathsIn(path));
    return IntStream.rangeClosed(1, lines.size())
        .filter(number -> sign.matcher(lines.get(number - 1)).find())
        .filter(number -> !file.imports(path, lines.get(number - 1)) && !naming.contains(number))
        .anyMatch(number -> !delta.isBound(path, number));
  }
}
