package dev.hookd.note;

import static dev.hookd.note.Namesakes.only;

import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Code;
import dev.hookd.calls.Marks;
import dev.hookd.calls.Qualifiers;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Trait;
import dev.hookd.prompt.Ask.Mention;
import dev.hookd.prompt.Ask.Sign;
import dev.hookd.prompt.Purpose;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Picks, among the definitions of a name, those that a prompt means. */
final class PromptNames {
  private final Code code;
  private final Set<String> files;
  private final Set<Definition> pinned;
  private final Set<String> words;

  /**
   * Takes what else the prompt names, which tells namesakes apart.
   *
   * @param pinned the definitions at the lines that it gives
   */
  PromptNames(Code code, Set<String> files, Set<Definition> pinned, Set<String> words) {
    this.code = code;
    this.files = files;
    this.pinned = pinned;
    this.words = words;
  }

  List<Definition> meantBy(Mention mention) {
    return Marks.namesFor(code.graph(), mention.name(), mention.mark())
        .map(name -> meantAsSpelled(mention.spelled(name)))
        .filter(meant -> !meant.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<Definition> meantAsSpelled(Mention mention) {
    List<Definition> atLine = only(List.copyOf(pinned), one -> one.name().equals(mention.name()));
    List<Definition> pool = qualified(mention, atLine.isEmpty() ? candidates(mention) : atLine);
    if (pool.isEmpty() && !atLine.isEmpty()) {
      pool = qualified(mention, candidates(mention));
    }
    if (!mention.isCompound() && mention.qualifier().isEmpty()) {
      pool = ofNamedLanguages(pool);
    }
    pool = narrowed(pool, one -> files.contains(one.path()));
    pool = narrowed(pool, this::hasNamedOwner);
    pool = narrowed(pool, one -> one.kind().isFunction() || one.kind().isType());
    pool = narrowed(pool, one -> !one.is(Trait.TEST));
    if (mention.purpose() == Purpose.EXPLANATION) {
      // A flow starts at one function, and overloads soon join it.
      pool = oneOfEachOverloaded(mostlyUsed(pool));
    }
    pool = withoutOverrides(pool);
    boolean isBareCall = mention.qualifier().isEmpty() && mention.sign() == Sign.MARKED;
    List<Definition> entry = isBareCall && !NameFocus.areFew(pool) ? mostlyUsed(pool) : pool;
    return entry.stream().allMatch(one -> one.owner() == null) ? entry : pool;
  }

  /** Beside a PHP file, a plain {@code save()} is not a script's. */
  private List<Definition> ofNamedLanguages(List<Definition> pool) {
    List<String> families =
        files.stream()
            .flatMap(path -> code.graph().definitionsIn(path).stream().limit(1))
            .map(Definition::family)
            .toList();
    return only(pool, one -> families.isEmpty() || families.contains(one.family()));
  }

  private List<Definition> oneOfEachOverloaded(List<Definition> pool) {
    var mostUsed = new LinkedHashMap<List<String>, Definition>();
    BinaryOperator<Definition> moreUsed =
        BinaryOperator.maxBy(Comparator.comparingInt(this::usesOf));
    pool.forEach(one -> mostUsed.merge(List.of(one.path(), one.qualifiedName()), one, moreUsed));
    return List.copyOf(mostUsed.values());
  }

  /**
   * One that most uses of the name mean, as a library's entry point beside methods that wrap it.
   */
  private List<Definition> mostlyUsed(List<Definition> pool) {
    int all = pool.stream().mapToInt(this::usesOf).sum();
    return narrowed(pool, one -> 2 * usesOf(one) > all);
  }

  private int usesOf(Definition definition) {
    return code.graph().sitesTo(definition.id()).size();
  }

  private List<Definition> candidates(Mention mention) {
    CallGraph graph = code.graph();
    String name = mention.name();
    boolean sure =
        mention.isCompound()
            || (mention.sign() == Sign.MARKED && mention.purpose().isQuestion())
            || !mention.qualifier().isEmpty();
    return only(
        Namesakes.describable(
            code, graph.isCrowded(name) ? atHand(mention) : graph.definitionsNamed(name)),
        one -> one.kind().isFunction() || one.kind().isType() || (sure && !one.is(Trait.LOCAL)));
  }

  /** Of a crowded name, only those in the named files and beside the qualifier are read. */
  private List<Definition> atHand(Mention mention) {
    String owner = mention.owner();
    Stream<String> beside =
        owner.isEmpty() || code.graph().isCrowded(owner)
            ? Stream.empty()
            : code.graph().definitionsNamed(owner).stream().map(Definition::path);
    return Stream.concat(files.stream(), beside)
        .distinct()
        .flatMap(path -> code.graph().index().definitionsIn(path, mention.name()).stream())
        .toList();
  }

  /** A qualifier that owns nothing may be a variable, but not if it is spelled like a type. */
  private List<Definition> qualified(Mention mention, List<Definition> pool) {
    String qualifier = mention.qualifier();
    if (qualifier.isEmpty()) {
      return pool;
    }
    List<Definition> owned = Qualifiers.select(code.graph(), pool, qualifier);
    boolean variable = !Character.isUpperCase(mention.owner().charAt(0));
    if (!owned.isEmpty() || !variable) {
      return owned;
    }
    List<Definition> namedAlike = only(pool, one -> isOfATypeNamedAs(one, mention.owner()));
    boolean mayBeAny = mention.isCompound() || isACallOnAnOwnValue(mention);
    return namedAlike.isEmpty() && mayBeAny ? pool : namedAlike;
  }

  /** As {@code program.parse()}, where the repository exports a {@code program}. */
  private boolean isACallOnAnOwnValue(Mention mention) {
    return mention.sign() == Sign.MARKED
        && !code.graph().isCrowded(mention.owner())
        && code.graph().definitionsNamed(mention.owner()).stream()
            .anyMatch(one -> one.owner() == null && !one.is(Trait.LOCAL) && !one.is(Trait.TEST));
  }

  /** As in {@code $pageRepo->destroy()}, and Rails's {@code stories#update}. */
  private boolean isOfATypeNamedAs(Definition method, String variable) {
    String word = variable.replaceAll("[$_]", "");
    return (method.kind().isFunction() || method.kind() == DefinitionKind.PROPERTY)
        && code.graph()
            .definition(method.owner())
            .filter(
                owner -> owner.name().replaceFirst("(?<=.)Controller$", "").equalsIgnoreCase(word))
            .isPresent();
  }

  private boolean hasNamedOwner(Definition definition) {
    return code.graph()
        .definition(definition.owner())
        .filter(owner -> words.contains(owner.name()))
        .isPresent();
  }

  /** The method that they override names them, and has the calls. */
  private List<Definition> withoutOverrides(List<Definition> pool) {
    return narrowed(
        pool,
        one ->
            one.kind().isType()
                || code.graph().ancestorsOf(one).stream().noneMatch(pool::contains));
  }

  private static List<Definition> narrowed(List<Definition> pool, Predicate<Definition> better) {
    List<Definition> some = pool.size() < 2 ? pool : only(pool, better);
    return some.isEmpty() ? pool : some;
  }
}
