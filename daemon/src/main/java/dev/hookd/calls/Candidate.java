package dev.hookd.calls;

import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.Spellings.Way;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.FileKind.Role;
import dev.hookd.model.FileKinds;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Trait;
import dev.hookd.model.Visibility;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A definition as the possible meaning of words that nothing binds. A word counts by default. */
final class Candidate {
  /** In these, a method is named only behind its receiver, or in the body of its class. */
  private static final Set<String> EXPLICIT_RECEIVERS =
      Set.of("python", "typescript", "go", "rust", "php");

  /** In these, an import says which dependency a function comes from. */
  private static final Set<String> NAMED_IMPORTS = Set.of("python", "typescript", "go", "rust");

  /** In these, {@code a.caption} in a template runs {@code getCaption} whatever the framework. */
  private static final Set<String> ACCESSOR_CONVENTION = Set.of("jvm", "php");

  /** A name with more definitions than this is a common word, however long. */
  static final int FEW_NAMESAKES = 5;

  private final CallGraph graph;
  private final Definition subject;
  private final ComputedNames computedNames;
  private final TravellingNames travellingNames;

  /** Agents delete on "no calls", so there the faintest sign of a use counts. */
  private final boolean isUncalled;

  private final boolean isPassedOn;
  private final boolean isOnlyPassedOn;
  private final Memo<String, Boolean> isOneWord = new Memo<>(Spellings::isOneWord);
  private @Nullable Set<String> filesNamingOwner;
  private @Nullable Set<String> filesUsingOwner;
  private @Nullable Set<String> filesOfBases;

  Candidate(CallGraph graph, Definition subject, Callers callers) {
    this.graph = graph;
    this.subject = subject;
    computedNames = new ComputedNames(graph, subject);
    travellingNames = new TravellingNames(graph, subject, this::hasItInHand);
    isUncalled = callers.exact().isEmpty() && callers.uses().isEmpty();
    isPassedOn = callers.exact().stream().anyMatch(Call::isValue);
    isOnlyPassedOn = isPassedOn && callers.exact().stream().allMatch(Call::isValue);
  }

  boolean isUncalled() {
    return isUncalled;
  }

  /**
   * As by <code>return {install}</code>, after which any {@code x.install()} could run it. In Ruby
   * every object has each function.
   */
  boolean mayBecomeAMember() {
    return !isMember()
        && (subject.family().equals("ruby")
            || (isPassedOn && subject.family().equals("typescript"))
            || mayHaveLostItsClass());
  }

  /** Below a class's header that does not parse, its methods read as functions. */
  private boolean mayHaveLostItsClass() {
    return isUncalled
        && subject.kind() == DefinitionKind.FUNCTION
        && graph.sitesIn(subject.path()).stream()
            .anyMatch(site -> site.kind() == SiteKind.MENTION && site.line() < subject.line());
  }

  /** What a look-up by a computed name must be made on to find it; see {@link Words#computedOn}. */
  List<String> receivers() {
    boolean isPython = subject.family().equals("python");
    if (isMember()) {
      return computedNames.receivers(isUncalled);
    }
    if (subject.owner() != null) {
      return List.of();
    }
    return isPython
        ? List.of(Words.OWN_MODULE, Spellings.moduleOf(subject))
        : isUncalled ? List.of(Words.OWN_MODULE) : List.of();
  }

  /** Takes a word in one of the way's {@link Way#forms}. */
  boolean couldBe(Occurrence word, String spelling, Way way) {
    // A helper that is registered with a template engine keeps its name there, however private.
    if (isPassedOn
        && way == Way.SAME
        && word.form() == WordForm.EXPRESSION
        && isUnparsed(word.path())) {
      return true;
    }
    if (isHidden() && !isInOwnFile(word)) {
      boolean isSelected = word.form() == WordForm.MEMBER || isRareInLibraries(word);
      return isSelected && way == Way.SAME && isKin(word) && mayBecomeAMember();
    }
    if (word.form().isIdentifier()) {
      boolean isProperty = way == Way.SHORTENED && readsAccessorsAsProperties(word.path());
      return (way == Way.SAME || isProperty) && isKin(word) && fitsCode(word);
    }
    return !isOwnLabel(word) && !isBeyondReflection(word, way) && fitsText(word, spelling, way);
  }

  /** A build can register a component under its file's name, whatever it is called here. */
  boolean isComponent() {
    return subject.line() == 1
        && Stream.of(".vue", ".svelte", ".astro").anyMatch(subject.path()::endsWith);
  }

  /** Kotlin and Groovy write {@code a.caption} for Java's {@code a.getCaption()}. */
  boolean readsAccessorsAsProperties(String path) {
    return isMember()
        && subject.path().endsWith(".java")
        && Stream.of(".kt", ".kts", ".groovy", ".gvy").anyMatch(path::endsWith);
  }

  /** Code that holds its own name in a string labels a message or a span with it. */
  private boolean isOwnLabel(Occurrence word) {
    return word.form() == WordForm.STRING
        && isInOwnFile(word)
        && word.lines().stream()
            .allMatch(line -> subject.line() < line && line <= subject.endLine());
  }

  private boolean fitsCode(Occurrence word) {
    if (subject.is(Trait.FILE_PRIVATE) && !isInOwnFile(word)) {
      return false;
    }
    return switch (word.form()) {
      case LIBRARY -> mayBeTakenForALibrarys(word);
      case NO_FUNCTION -> !subject.kind().isFunction() && !subject.kind().isType();
      case NAME ->
          !isMember() || isInOwnFile(word) || !EXPLICIT_RECEIVERS.contains(subject.family());
      default -> !isHidden();
    };
  }

  private boolean mayBeTakenForALibrarys(Occurrence word) {
    if (!isMember()) {
      return isUncalled
          && isRareInLibraries(word)
          && (!NAMED_IMPORTS.contains(subject.family()) || mayHaveLostItsClass());
    }
    return isRareInLibraries(word)
        ? isUncalled || isOnlyPassedOn || mayBeNarrowedTo(word)
        : isUncalled && subject.is(Trait.STATIC) && holdsOwnerUnbound(word.path());
  }

  /** PHP's binder does not follow {@code instanceof}, which names the class or one of its bases. */
  private boolean mayBeNarrowedTo(Occurrence word) {
    return subject.family().equals("php")
        && graph.definition(subject.owner()).stream()
            .flatMap(owner -> Stream.concat(Stream.of(owner), graph.ancestorsOf(owner).stream()))
            .flatMap(type -> graph.sitesTo(type.id()).stream())
            .anyMatch(site -> site.path().equals(word.path()));
  }

  /** As where its class has moved, and a stale import reads as a library's. */
  private boolean holdsOwnerUnbound(String path) {
    return namesOfOwner()
        .limit(1)
        .flatMap(name -> graph.occurrencesOf(name).stream())
        .anyMatch(word -> word.form().isIdentifier() && word.path().equals(path));
  }

  /** A library can hand back the repository's own object, which a plain word hardly shows. */
  private boolean isRareInLibraries(Occurrence word) {
    return word.form() == WordForm.LIBRARY && !isOneWord.of(subject.name());
  }

  private boolean fitsText(Occurrence word, String spelling, Way way) {
    boolean isPlainWord = isOneWord.of(spelling);
    boolean isString =
        word.form() == WordForm.STRING || (word.form() == WordForm.TEXT && isSource(word.path()));
    // Languages call each other by strings, but hardly by a plain word that is not written as code.
    if (isString && isPlainWord && !isKin(word) && !mayBeRunAsScript(word)) {
      return false;
    }
    // A template or a setting is there to name things; most strings in source are not.
    boolean isLookedUp =
        way == Way.SAME
            && (word.form() == WordForm.TEXT
                ? !hasManyNamesakes()
                : word.form() == WordForm.EXPRESSION && !isPlainWord && isOneMethodOverridden());
    boolean isFaint = !isUncalled && !isLookedUp && isSource(word.path());
    return switch (way) {
      case SAME ->
          !isFaint
              || !(isPlainWord || hasManyNamesakes())
              || hasItInHand(word.path())
              || travellingNames.mayArriveFrom(word);
      case RECASED -> !isFaint;
      case SHORTENED ->
          readsAsProperty(word, isPlainWord)
              && (isUncalled || isAccessedAs(word, isFaint, spelling));
      case MODULE -> isKin(word) && isUnparsedCode(word.path());
      case PREFIX, SUFFIX -> mayBuildTheName(word);
      case COMPUTED -> isKin(word) && isInReachOf(spelling, word);
    };
  }

  /** As by a web view's {@code loadUrl("javascript:refresh()")}. */
  private boolean mayBeRunAsScript(Occurrence word) {
    return word.form() == WordForm.TEXT
        && subject.kind() == DefinitionKind.FUNCTION
        && subject.family().equals("typescript");
  }

  private boolean isInReachOf(String lookup, Occurrence word) {
    String path = word.path();
    if (isMember()) {
      if (lookup.equals(Words.computedOn(""))) {
        return hasItInHand(path);
      }
      if (lookup.equals(Words.computedOn(Words.GIVEN_OBJECT))) {
        return computedNames.isGivenItsObject(word);
      }
      if (lookup.equals(Words.computedOn(Words.OWN_OBJECT))) {
        return isInOwnOrBaseFile(path) && computedNames.mayFindOnSelf(word);
      }
      return !lookup.equals(Words.computedOn(Words.CALLED_OBJECT))
          || (hasItInHand(path) && computedNames.isWhereOwnerIsBuilt(word));
    }
    if (!subject.family().equals("python")) {
      return true;
    }
    return lookup.equals(Words.computedOn(Words.OWN_MODULE)) == path.equals(subject.path());
  }

  /** Whether {@code x.name} on an untyped value could take it, to call it later. */
  boolean couldBeReadAt(Site use) {
    boolean isCommon = isOneWord.of(subject.name()) && hasManyNamesakes();
    return !subject.path().endsWith(".java")
        && (isUncalled || !isCommon || hasItInHand(use.path()));
  }

  private boolean hasManyNamesakes() {
    return subject.kind().isFunction() && graph.countNamed(subject.name()) > FEW_NAMESAKES;
  }

  /** Whether its many namesakes are only the overrides of one method, and so no common word. */
  private boolean isOneMethodOverridden() {
    if (!hasManyNamesakes() || graph.isCrowded(subject.name())) {
      return false;
    }
    List<Definition> above = graph.ancestorsOf(subject);
    Definition first = above.isEmpty() ? subject : above.get(above.size() - 1);
    return graph.countNamed(subject.name()) == graph.descendantsOf(first.id()).size() + 1;
  }

  private boolean readsAsProperty(Occurrence word, boolean isPlainWord) {
    return word.form() == WordForm.EXPRESSION
        || !isPlainWord
        || (isUncalled && hasProperty(subject) && !isSource(word.path()))
        || readsAccessorsAsProperties(word.path())
        || namesOwner(word.path());
  }

  /** Whether any framework would run it for its name without {@code get} or the like. */
  static boolean hasProperty(Definition function) {
    return function.kind() == DefinitionKind.METHOD
        && function.visibility() != Visibility.PRIVATE
        && ACCESSOR_CONVENTION.contains(function.family());
  }

  /** A class's own strings are keys and labels for its properties; those of its users set them. */
  private boolean isAccessedAs(Occurrence word, boolean isFaint, String spelling) {
    return ((subject.kind().isType() && !isFaint) || ACCESSOR_CONVENTION.contains(subject.family()))
        && !(isFaint && word.form() != WordForm.EXPRESSION && isJavaGetter())
        && (!isFaint
            || (!isInOwnFile(word) && !spelling.contains("-") && hasItInHand(word.path())));
  }

  private boolean isJavaGetter() {
    return subject.path().endsWith(".java") && subject.maxArguments() == 0;
  }

  private boolean isUnparsed(String path) {
    return graph.file(path).map(file -> file.language().isEmpty()).orElse(true);
  }

  private boolean isUnparsedCode(String path) {
    return FileKinds.of(path).role() == Role.CODE && isUnparsed(path);
  }

  /** Whether its words stand in strings. A Blade template is parsed, but is all text to PHP. */
  private boolean isSource(String path) {
    return FileKinds.of(path).role() == Role.SOURCE && !path.endsWith(".blade.php");
  }

  /** Go finds only exported members by name, and Rust and C nothing by another spelling. */
  private boolean isBeyondReflection(Occurrence word, Way way) {
    boolean inOwnString = isKin(word) && word.form() != WordForm.TEXT;
    return switch (subject.family()) {
      case "go" -> {
        boolean isExported = Character.isUpperCase(subject.name().charAt(0));
        if (!isMember()) {
          // A plugin's host looks its functions up by name.
          yield way != Way.SAME || (inOwnString && !(isExported && isUncalled));
        }
        yield !isExported || (way != Way.SAME && inOwnString && !isUncalled);
      }
      case "rust", "c" ->
          (way != Way.SAME && inOwnString && !(way.isPartial() && isUncalled))
              || (isDocTest(word) && !isUncalled);
      default -> false;
    };
  }

  /** It is a comment, and so no use; yet it breaks if a function with "no calls" is deleted. */
  private boolean isDocTest(Occurrence word) {
    return word.form() == WordForm.TEXT && word.path().endsWith(".rs") && !isUnparsed(word.path());
  }

  /** A piece of a name says little, so a far one counts only where nothing else calls it. */
  private boolean mayBuildTheName(Occurrence word) {
    return isKin(word)
        && (isInOwnOrBaseFile(word.path()) || (isUncalled && !graph.isTestFile(word.path())));
  }

  /** Whether a file uses the definition or its owner, as for {@code [Menu::class, 'list']}. */
  private boolean hasItInHand(String path) {
    if (filesUsingOwner == null) {
      DefinitionId held = subject.owner() == null ? subject.id() : subject.owner();
      filesUsingOwner = graph.sitesTo(held).stream().map(Site::path).collect(toSet());
    }
    return filesUsingOwner.contains(path) || namesOwner(path) || isInOwnOrBaseFile(path);
  }

  /** Its own file does, and one whose text holds the owner's name, as a bean's definition. */
  private boolean namesOwner(String path) {
    if (filesNamingOwner == null) {
      var files = new HashSet<>(Set.of(subject.path()));
      namesOfOwner()
          .flatMap(name -> graph.occurrencesOf(name).stream())
          .filter(word -> !word.form().isIdentifier())
          .forEach(word -> files.add(word.path()));
      filesNamingOwner = files;
    }
    return filesNamingOwner.contains(path);
  }

  /** A type's, also as a bean is named; else the module's, as in {@code "app.tasks.run"}. */
  private Stream<String> namesOfOwner() {
    return graph
        .definition(subject.owner())
        .map(Definition::name)
        .filter(name -> !name.isEmpty())
        .map(name -> Stream.of(name, Character.toLowerCase(name.charAt(0)) + name.substring(1)))
        .orElseGet(() -> Stream.of(Spellings.moduleOf(subject)));
  }

  private boolean isInOwnOrBaseFile(String path) {
    if (filesOfBases == null) {
      var files = new HashSet<String>();
      graph
          .definition(subject.owner())
          .ifPresent(owner -> graph.ancestorsOf(owner).forEach(base -> files.add(base.path())));
      filesOfBases = files;
    }
    return path.equals(subject.path()) || filesOfBases.contains(path);
  }

  /** Reflection reaches a private member, but nothing reaches what a file or function keeps. */
  private boolean isHidden() {
    return !isMember() && (subject.is(Trait.LOCAL) || subject.is(Trait.FILE_PRIVATE));
  }

  private boolean isMember() {
    return switch (subject.kind()) {
      case METHOD, PROPERTY, FIELD -> true;
      default -> false;
    };
  }

  private boolean isInOwnFile(Occurrence word) {
    return word.path().equals(subject.path());
  }

  private boolean isKin(Occurrence word) {
    return word.family().equals(subject.family());
  }
}
