package dev.hookd.change;

import dev.hookd.calls.Code;
import dev.hookd.model.FileKinds;
import dev.hookd.model.RepoPaths;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A source file that is gone, and the ways in which an import may still spell it. */
final class DeletedFile {
  private static final int LONGEST_IMPORT = 500;

  /**
   * An indented {@code require} is left out, since it often tries for a file that may be absent.
   */
  private static final Pattern QUOTED_IMPORT =
      Pattern.compile(
          "(?:\\s*+(?:import|export|part|#\\s*include|(?:import|export|\\})[^\"']*\\bfrom)"
              + "|require(?:_relative)?|\\w[^\"'`]*\\brequire(?=\\()|[^\"'`]*\\bimport(?=\\())"
              + "[\\s(]*[\"']([^\"']+)[\"']");

  private static final Pattern PYTHON_MODULE = Pattern.compile("\\s*import (\\w+\\.[\\w.]+)");
  private static final Pattern RUST_MODULE = Pattern.compile("(?:pub\\S* )?mod (\\w+);");
  private static final String CRATE_ROOT =
      "(.*/)?(lib|main|(bin|tests|examples|benches)/\\w+)\\.rs";
  private static final Pattern GO_IMPORT =
      Pattern.compile("^\\s*(?:import\\s+)?(?:[\\w.]+\\s+)?\"([^\"]+)\"\\s*(?://.*)?$");
  private static final Pattern ROOT_ALIAS = Pattern.compile("(?:[@~#]|\\$lib)/(.+)");
  private static final Pattern PACKAGE_NAME = Pattern.compile("^(?:module|name:)\\s+(\\S+)");
  private static final Pattern IMPORT = Pattern.compile("^\\s*(pub |\\} )?(import|from|use)\\b");
  private static final Pattern PATH = Pattern.compile("[\\w@~$#-]++(?:[./\\\\:]++[\\w-]++)*+");
  private static final Pattern FOLDERS_OWN = Pattern.compile("/(index|__init__|mod)$");

  private final Code code;
  private final String path;
  private final String language;
  private final String module;
  private final Function<String, List<String>> filesOfModulesNamed;

  DeletedFile(Code code, String path, Function<String, List<String>> filesOfModulesNamed) {
    this.code = code;
    this.path = path;
    this.filesOfModulesNamed = filesOfModulesNamed;
    language = FileKinds.of(path).language();
    module = moduleOf(path);
  }

  /** The path by which it is imported, from the root. */
  static String moduleOf(String path) {
    return switch (FileKinds.of(path).language()) {
      case "go" -> RepoPaths.parent(path);
      case "c" -> path;
      default -> FOLDERS_OWN.matcher(path.replaceFirst("(\\.d)?\\.\\w+$", "")).replaceFirst("");
    };
  }

  static String nameOf(String path) {
    return RepoPaths.fileName(moduleOf(path));
  }

  String path() {
    return path;
  }

  String language() {
    return language;
  }

  String name() {
    return RepoPaths.fileName(module);
  }

  /** The files that there are now, whose modules have its name. */
  List<String> namesakes() {
    return filesOfModulesNamed.apply(name());
  }

  /** What a line imports by its path, as it is written. */
  static Optional<String> specifierIn(String line, String language) {
    boolean mayImport =
        switch (language) {
          case "rust" -> line.contains("mod ");
          case "python" -> line.contains("import ");
          default -> line.contains("\"") || line.contains("'");
        };
    if (!mayImport || line.length() > LONGEST_IMPORT || Diff.isComment(line)) {
      return Optional.empty();
    }
    Pattern form =
        switch (language) {
          case "rust" -> RUST_MODULE;
          case "go" -> GO_IMPORT;
          case "python" -> PYTHON_MODULE;
          default -> QUOTED_IMPORT;
        };
    Matcher found = form.matcher(line);
    return found.lookingAt() ? Optional.of(found.group(1)) : Optional.empty();
  }

  static String moduleSpelled(String specifier, String language) {
    if (language.equals("python")) {
      return specifier.replace('.', '/');
    }
    if (language.equals("c") || language.equals("go")) {
      return specifier;
    }
    return FileKinds.of(specifier).language().isEmpty()
        ? FOLDERS_OWN.matcher(specifier).replaceFirst("")
        : moduleOf(specifier);
  }

  /** The lines of a file that can mean no other file. */
  List<Integer> importsIn(String user) {
    return linesWhere(user, line -> imports(user, line));
  }

  /** Those that a library could answer too, so that they count only in a file that did use it. */
  List<Integer> pathsIn(String user) {
    return linesWhere(
        user,
        line ->
            (IMPORT.matcher(line).find() || line.contains("crate::"))
                && PATH.matcher(line).results().anyMatch(one -> leadsHere(user, one.group())));
  }

  /** Whether a file imports this name, or a module named as this one, from some other folder. */
  boolean isReplacedIn(String user, String defined) {
    Pattern naming =
        Pattern.compile("\\b(" + Pattern.quote(defined) + "|" + Pattern.quote(name()) + ")\\b");
    String ending = plain(RepoPaths.fileName(RepoPaths.parent(module)) + "/" + name());
    return !linesWhere(
            user,
            line ->
                (IMPORT.matcher(line).find() || GO_IMPORT.matcher(line).find())
                    && naming.matcher(line).find()
                    && !plain(line).contains(ending))
        .isEmpty();
  }

  private List<Integer> linesWhere(String user, Predicate<String> test) {
    List<String> lines = code.view().lines(user);
    return IntStream.rangeClosed(1, lines.size())
        .filter(number -> test.test(lines.get(number - 1)))
        .filter(number -> !Diff.isComment(lines.get(number - 1)))
        .filter(number -> number == 1 || !lines.get(number - 2).strip().equals("try:"))
        .boxed()
        .toList();
  }

  boolean imports(String user, String line) {
    return line.contains(name())
        && specifierIn(line, language)
            .filter(written -> isMeantBy(user, written, line))
            .isPresent();
  }

  private boolean isModuleBelow(String user) {
    String folder = user.matches(CRATE_ROOT) ? RepoPaths.parent(user) : moduleOf(user);
    return isOnlyAt(RepoPaths.join(folder, name()))
        && code.view().lines(user).stream().noneMatch(line -> line.matches("#\\[.*\\bpath\\b.*"));
  }

  private boolean isMeantBy(String user, String specifier, String line) {
    if (language.equals("rust")) {
      return specifier.equals(name()) && isModuleBelow(user);
    }
    if (language.equals("go")) {
      return isInPackage("go.mod", "", specifier);
    }
    if (language.equals("c")) {
      return isOnlyEndingIn(specifier.replaceFirst("^(\\.+/)+", ""));
    }
    String written = moduleSpelled(specifier, language);
    if (language.equals("python")) {
      return isOnlyEndingIn(written)
          && user.startsWith(module.substring(0, module.length() - written.length()));
    }
    if (written.startsWith("package:")) {
      return isInPackage("pubspec.yaml", "lib", written.substring("package:".length()));
    }
    if (written.startsWith(".") || language.equals("dart") || line.contains("require_relative")) {
      return module.equals(RepoPaths.resolve(RepoPaths.parent(user), written)) && isOnlyAt(module);
    }
    Matcher aliased = ROOT_ALIAS.matcher(written);
    return aliased.matches() && isOnlyEndingIn(aliased.group(1));
  }

  /** The specifier starts with the name that the nearest manifest gives its package. */
  private boolean isInPackage(String manifest, String sources, String specifier) {
    String folder = RepoPaths.parent(path);
    while (!folder.isEmpty() && code.graph().file(RepoPaths.join(folder, manifest)).isEmpty()) {
      folder = RepoPaths.parent(folder);
    }
    String root = sources.isEmpty() ? folder : RepoPaths.join(folder, sources);
    return code.view().lines(RepoPaths.join(folder, manifest)).stream()
        .flatMap(line -> PACKAGE_NAME.matcher(line).results())
        .map(found -> found.group(1) + "/")
        .filter(specifier::startsWith)
        .anyMatch(start -> isOnlyAt(RepoPaths.join(root, specifier.substring(start.length()))));
  }

  private boolean isOnlyAt(String wanted) {
    return module.equals(wanted)
        && namesakes().stream().filter(this::isCode).noneMatch(it -> moduleOf(it).equals(wanted));
  }

  private boolean isOnlyEndingIn(String tail) {
    return endsIn(module, tail)
        && namesakes().stream().filter(this::isCode).noneMatch(it -> endsIn(moduleOf(it), tail));
  }

  private boolean isCode(String other) {
    return FileKinds.of(other).language().equals(language);
  }

  private boolean leadsHere(String user, String written) {
    String parts = plain(written) + "/";
    int end = ("/" + parts).indexOf("/" + plain(name()) + "/");
    if (end < 0) {
      return false;
    }
    String whole = parts.substring(0, end) + plain(name());
    String first = whole.substring(0, Math.max(0, whole.indexOf('/')));
    if (first.isEmpty()) {
      return plain(module).equals(whole) && isOnlyEndingIn(whole);
    }
    boolean isRootsName = first.equals("crate") || rootNamespaceOf(user).equals(Optional.of(first));
    return isOnlyEndingIn(
        isRootsName ? whole.substring(first.length() + 1) : whole.replaceFirst("^[@~$#]/?", ""));
  }

  /** In PHP it stands for a folder of any name. */
  private Optional<String> rootNamespaceOf(String user) {
    return code.view().lines(user).stream()
        .filter(line -> line.startsWith("namespace "))
        .findFirst()
        .map(line -> plain(line).split("[ /;]+", -1)[1]);
  }

  private boolean endsIn(String whole, String tail) {
    return plain("/" + whole).endsWith(plain("/" + tail));
  }

  /** A PHP namespace has capitals that its folder may lack. */
  private String plain(String written) {
    String slashed = written.replaceAll("[./\\\\:]+", "/");
    return language.equals("php") ? slashed.toLowerCase(Locale.ROOT) : slashed;
  }
}
