package dev.hookd.change;

import dev.hookd.calls.CallGraph;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.FileKinds;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.Site;
import dev.hookd.model.Trait;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges whether something that no binder sees may have taken a removed definition's place. */
final class StandIns {
  /** In these, an assignment can make a member, and no declaration shows it. */
  private static final Set<String> DYNAMIC = Set.of("python", "typescript", "ruby", "php");

  private static final Set<String> MARKING_OVERRIDES =
      Set.of("c", "csharp", "kotlin", "swift", "scala");

  /** In these, a bare name that is declared nowhere passes for a library's. */
  private static final Set<String> WITH_OPEN_SCOPE =
      Set.of("c", "kotlin", "swift", "scala", "dart", "php");

  private static final Pattern ACCESSOR =
      Pattern.compile("(get|set|is|with)[A-Z]|(builder|toBuilder|equals|hashCode|toString)$");
  private static final String QUALIFIED = "(\\w++|[)\\]\"])[?!]*+(?:\\.|->|::)";
  private static final Pattern SHIM = Pattern.compile("(?i)compat|polyfill|shim|backport|portab");

  /** What C and PHP programs often bring along, until all their platforms have it. */
  private static final Pattern STANDARD_NAME =
      Pattern.compile(
          "(str|mem|wcs|get|set|mk)[a-z]+|[a-z]*(printf|alloc)[a-z]*|"
              + "(posix|pthread|clock|inet|explicit|str|array|mb)_\\w+");

  private static final Pattern MANIFEST =
      Pattern.compile(
          "CMakeLists\\.txt|Makefile.*|meson\\.build|configure\\.ac|BUILD.*|\\.gitmodules|pom\\.xml|"
              + "Package\\.swift|pubspec\\.yaml|composer\\.json|"
              + ".*\\.(cmake|gradle|gradle\\.kts|versions\\.toml|sbt|csproj|props)");

  private final Delta delta;
  private final CallGraph graph;
  private final boolean changesTheBuild;

  StandIns(Delta delta) {
    this.delta = delta;
    graph = delta.code().graph();
    changesTheBuild =
        delta.files().keySet().stream()
            .filter(delta::isEdited)
            .anyMatch(path -> MANIFEST.matcher(RepoPaths.fileName(path)).matches());
  }

  /**
   * Whether it belongs to no class, in a language whose binder cannot call such a name missing. A
   * C++ method that is defined outside its class counts, since only the linker looks for it.
   */
  static boolean standsFree(Definition one) {
    if (!WITH_OPEN_SCOPE.contains(languageOf(one))) {
      return false;
    }
    return switch (one.kind()) {
      case FUNCTION -> true;
      case METHOD -> one.owner() == null && languageOf(one).equals("c");
      // The standard library may have gained a Result or a MIN.
      case CLASS, INTERFACE, ENUM -> Stranded.hasSeveralWords(one);
      case MACRO -> one.name().matches("[A-Za-z]\\w*_\\w+");
      default -> false;
    };
  }

  boolean changesTheBuild() {
    return changesTheBuild;
  }

  boolean areRuledOut(Definition gone) {
    if (delta.moved(gone).isPresent() || mayStillBeDeclared(gone)) {
      return false;
    }
    if (delta.renamed(gone.id()).isPresent()) {
      return true;
    }
    boolean isFree = standsFree(gone) || gone.signature().text().contains("(this ");
    return isFree ? !mayBeALibrarysNow(gone) : wasItsClassesOwn(gone);
  }

  /**
   * Whether a site may have been rewritten to mean a namesake, as {@code isBlank(s)} to {@code
   * Strings.isBlank(s)}.
   */
  boolean mayHaveTurnedFrom(Definition gone, Site site) {
    if (!delta.isEdited(site.path()) || !delta.isRemoved(gone.id())) {
      return false;
    }
    if (delta.isWithheld(site.path())) {
      return true;
    }
    List<String> lines = delta.code().view().lines(site.path());
    String line = site.line() <= lines.size() ? lines.get(site.line() - 1) : "";
    Matcher use = Pattern.compile(QUALIFIED + Pattern.quote(gone.name()) + "\\b").matcher(line);
    String qualifier = use.find() ? use.group(1) : "";
    boolean isMember = gone.kind() != DefinitionKind.FUNCTION && !gone.is(Trait.STATIC);
    if ((isMember && !standsFree(gone)) || isExtension(gone)) {
      return !qualifier.matches("|this|self")
          && site.confidence() == Confidence.POSSIBLE
          && delta.added().stream().anyMatch(one -> one.name().equals(gone.name()));
    }
    return qualifier.isEmpty()
        ? mayHold(site.path(), "^\\s*(import|use|using)\\b.*\\bNAME\\b", gone)
        : !isMember && !ownQualifiersOf(gone).contains(qualifier);
  }

  private static boolean isExtension(Definition function) {
    String signature = function.signature().text();
    return signature.contains("(this ") || signature.contains("." + function.name() + "(");
  }

  private static List<String> ownQualifiersOf(Definition one) {
    return List.of(
        ("this.self.static.cls." + one.path() + "." + one.qualifiedName()).split("[./]"));
  }

  private boolean mayStillBeDeclared(Definition gone) {
    if (languageOf(gone).equals("c")) {
      // By a macro that is given the name, or that pastes it together.
      return mayHold(
          gone.path(), "^[A-Z_][A-Z0-9_]+\\(.*\\bNAME\\b(?!\\s*\\()|\\w\\s*##\\s*\\w", gone);
    }
    return (DYNAMIC.contains(languageOf(gone)) || !gone.kind().isFunction())
        && Aliases.mayAnswerFor(delta, gone);
  }

  private boolean mayBeALibrarysNow(Definition function) {
    return changesTheBuild
        || SHIM.matcher(function.path()).find()
        || (Set.of("c", "php").contains(languageOf(function))
            && STANDARD_NAME.matcher(function.name()).matches());
  }

  /**
   * Whether a member was no override that can simply be dropped. Where overrides are not marked, a
   * library's names are short, or overridden in other classes too.
   */
  private boolean wasItsClassesOwn(Definition member) {
    Definition owner = delta.now(member.owner()).orElse(null);
    if (owner == null
        || !owner.kind().isType()
        || delta.reshaped().contains(owner)
        || owner.signature().text().contains("partial ")) { // A generator may write the other part.
      return false;
    }
    if (member.kind() != DefinitionKind.METHOD) {
      return member.kind() != DefinitionKind.CONSTRUCTOR
          && (owner.kind() == DefinitionKind.ENUM || member.kind() == DefinitionKind.CONSTANT);
    }
    if (languageOf(member).equals("java")) {
      return !ACCESSOR.matcher(member.name()).lookingAt(); // An annotation may generate it now.
    }
    return MARKING_OVERRIDES.contains(languageOf(member))
        || (Stranded.hasSeveralWords(member)
            && graph.definitionsNamed(member.name()).stream()
                .noneMatch(other -> !other.is(Trait.TEST) && LostBases.mayOverrideALibrary(other)));
  }

  /** A withheld file may hold anything. */
  private boolean mayHold(String path, String form, Definition named) {
    Pattern pattern = Pattern.compile(form.replace("NAME", Pattern.quote(named.name())));
    return graph.file(path).isPresent()
        && (delta.isWithheld(path)
            || delta.code().view().lines(path).stream()
                .anyMatch(line -> pattern.matcher(line).find()));
  }

  private static String languageOf(Definition one) {
    return FileKinds.of(one.path()).language();
  }
}
