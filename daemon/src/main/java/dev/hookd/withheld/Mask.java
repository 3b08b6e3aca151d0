package dev.hookd.withheld;

import dev.hookd.index.Graph;
import dev.hookd.model.Changes;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.FileChange;
import dev.hookd.model.Signature;
import dev.hookd.model.Site;
import dev.hookd.model.Trait;
import dev.hookd.model.UnwrittenCaller;
import dev.hookd.model.Wiring;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Takes the text of withheld files out of definitions and sites, and leaves their places and edges.
 * Any name may have been a string, such as an object's key, so it shows only if the agent can know
 * it already: it asked for it, or a file that it may read declares or uses it.
 */
final class Mask {
  static final String HIDDEN = "(withheld)";
  private static final int MOST_LINES_READ = 20;

  private final Graph whole;
  private final Predicate<String> isWithheld;
  private final Predicate<String> hidesNames;
  private final Function<String, List<String>> lines;
  private final BorrowedText borrowed;
  private final Map<String, Boolean> known = new HashMap<>();

  Mask(
      Graph whole,
      Predicate<String> isWithheld,
      Predicate<String> hidesNames,
      Function<String, List<String>> lines) {
    this.hidesNames = hidesNames;
    this.lines = lines;
    this.whole = whole;
    this.isWithheld = isWithheld;
    borrowed = new BorrowedText(whole, isWithheld);
  }

  /** Whoever asks for a name knows it. */
  String asked(String name) {
    known.put(name, true);
    return name;
  }

  boolean isKnown(String name) {
    return known.computeIfAbsent(
        name, it -> whole.definitionsNamed(it).stream().anyMatch(this::isInTheOpen));
  }

  private boolean isInTheOpen(Definition definition) {
    if (!isWithheld.test(definition.path())) {
      return true;
    }
    if (definition.is(Trait.UNNAMED)) {
      return false;
    }
    return (!hidesNames.test(definition.path()) && !definition.kind().isReachedLate())
        || Stream.concat(
                whole.sitesTo(definition.id()).stream(), whole.possibleSitesTo(definition).stream())
            .filter(
                site ->
                    site.wiring() == Wiring.WRITTEN
                        && site.name().equals(definition.name())
                        && !isWithheld.test(site.path()))
            .limit(MOST_LINES_READ)
            .anyMatch(this::spellsItsName);
  }

  /** A site has its target's name, though its line may hold only an alias, or a class's header. */
  private boolean spellsItsName(Site site) {
    List<String> text = lines.apply(site.path());
    return site.line() > 0
        && site.line() <= text.size()
        && text.get(site.line() - 1).contains(site.name());
  }

  Changes over(Changes changes) {
    changes.files().forEach(this::learnFrom);
    boolean editsWithheld =
        changes.files().keySet().stream().anyMatch(it -> changes.edits(it) && isWithheld.test(it));
    var masked = new TreeMap<String, FileChange>();
    changes.files().forEach((path, file) -> masked.put(path, over(file, editsWithheld)));
    return new Changes(masked);
  }

  /** The agent can know what an open file declared, and what it still spells. */
  private void learnFrom(String path, FileChange file) {
    if (isWithheld.test(path)) {
      return;
    }
    if (file.edit() != null) {
      file.edit().definitions().stream()
          .filter(one -> one.kind() != DefinitionKind.ROUTE)
          .forEach(one -> asked(one.name()));
    }
    file.lost().stream()
        .filter(site -> site.target() != null && isWithheld.test(site.target().path()))
        .filter(site -> site.wiring() == Wiring.WRITTEN && spellsItsName(site))
        .forEach(site -> asked(site.name()));
  }

  private FileChange over(FileChange file, boolean editsWithheld) {
    FileChange.Edit edit = file.edit();
    return new FileChange(
        edit == null
            ? null
            : new FileChange.Edit(
                edit.definitions().stream().map(one -> overEarlier(one, editsWithheld)).toList(),
                edit.flawsBefore(),
                edit.flawsNow()),
        file.lost().stream().map(this::over).toList(),
        file.faulty().stream().map(this::over).toList(),
        file.relations());
  }

  /** A route that is gone may hold a word that a withheld file has lost, and the index with it. */
  private Definition overEarlier(Definition one, boolean editsWithheld) {
    boolean mayHoldLostWord =
        editsWithheld
            && one.kind() == DefinitionKind.ROUTE
            && !isWithheld.test(one.path())
            && whole.definitionsIn(one.path()).stream()
                .noneMatch(it -> it.name().equals(one.name()));
    return mayHoldLostWord ? renamed(one, borrowed.earlierNameOf(one)) : over(one);
  }

  Definition over(Definition definition) {
    if (!isWithheld.test(definition.path())) {
      return definition.kind() == DefinitionKind.ROUTE
          ? renamed(definition, borrowed.nameOf(definition))
          : definition;
    }
    return new Definition(
        definition.id(),
        shown(definition.name()),
        qualifiedName(definition),
        definition.kind(),
        definition.span(),
        over(definition.signature()),
        definition.owner(),
        definition.traits(),
        definition.family(),
        definition.unwrittenCallers().isEmpty()
            ? List.of()
            : List.of(new UnwrittenCaller.Convention("something that is withheld")));
  }

  private static Definition renamed(Definition route, String name) {
    return new Definition(
        route.id(),
        name,
        name,
        route.kind(),
        route.span(),
        route.signature(),
        route.owner(),
        route.traits(),
        route.family(),
        route.unwrittenCallers());
  }

  /** The owners' names are kept from the innermost outwards, up to the first that is hidden. */
  private String qualifiedName(Definition definition) {
    String[] parts = definition.qualifiedName().split("\\.");
    var name = new StringBuilder(shown(definition.name()));
    boolean isPlain = parts.length > 1 && parts[parts.length - 1].equals(definition.name());
    for (int i = parts.length - 2; isPlain && i >= 0 && isKnown(parts[i]); i--) {
      name.insert(0, parts[i] + ".");
    }
    return name.toString();
  }

  private static Signature over(Signature signature) {
    return new Signature(
        "",
        signature.visibility(),
        Collections.nCopies(signature.parameters().size(), "_"),
        signature.minArguments(),
        signature.maxArguments());
  }

  Site over(Site site) {
    DefinitionId target = site.target();
    // What a request asks for may come from a constant anywhere, and its line is quoted anyway.
    boolean isLate = site.wiring().isLate();
    if (!isLate
        && !isWithheld.test(site.path())
        && (target == null || !isWithheld.test(target.path()))) {
      return site;
    }
    return new Site(
        site.path(),
        site.line(),
        isLate ? site.wiring().label() : shown(site.name()),
        site.kind(),
        site.confidence(),
        site.caller(),
        target,
        site.manner());
  }

  private String shown(String name) {
    return isKnown(name) ? name : HIDDEN;
  }
}
