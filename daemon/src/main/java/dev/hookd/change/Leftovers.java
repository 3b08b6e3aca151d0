package dev.hookd.change;

import dev.hookd.calls.CallGraph;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.FileKind;
import dev.hookd.model.FileKinds;
import dev.hookd.model.Occurrence;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Trait;
import dev.hookd.model.WordForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds a removed name in a string, a setting or a template. A bare word could mean anything, so it
 * counts only behind its module's dotted path, or as a member that nothing else could answer for.
 */
final class Leftovers {
  private static final Pattern DOTTED = Pattern.compile("\\w++(?:[.:$#]\\w++)++");

  private final Delta delta;
  private final CallGraph graph;
  private final Reasons reasons;

  Leftovers(Delta delta) {
    this.delta = delta;
    graph = delta.code().graph();
    reasons = new Reasons(delta);
  }

  List<Problem> find() {
    return delta.removed().stream()
        .filter(
            gone ->
                !gone.is(Trait.LOCAL) && !gone.is(Trait.UNNAMED) && !gone.kind().isReachedLate())
        .filter(gone -> gone.kind() != DefinitionKind.CONSTRUCTOR)
        .filter(gone -> !delta.halfWritten().contains(gone.path()) && !delta.wasTranslated(gone))
        .flatMap(
            gone -> placesOf(gone).stream().map(site -> new Problem(site, reasons.ofLoss(gone))))
        .toList();
  }

  private List<Site> placesOf(Definition gone) {
    var places = new ArrayList<Site>();
    for (Occurrence occurrence : graph.occurrencesOf(gone.name())) {
      List<String> lines =
          occurrence.form().isIdentifier()
              ? List.of()
              : delta.code().view().lines(occurrence.path());
      for (int number : occurrence.lines()) {
        if (number <= lines.size() && holds(lines.get(number - 1), occurrence, gone)) {
          var around =
              graph.definitionAround(occurrence.path(), number).map(Definition::id).orElse(null);
          places.add(
              new Site(
                  occurrence.path(),
                  number,
                  gone.name(),
                  SiteKind.USE,
                  Confidence.POSSIBLE,
                  around,
                  null));
        }
      }
    }
    return places.isEmpty() || Aliases.mayAnswerFor(delta, gone) || mayBeInherited(gone)
        ? List.of()
        : places;
  }

  private boolean holds(String line, Occurrence occurrence, Definition gone) {
    boolean isTemplate = occurrence.form() == WordForm.EXPRESSION && !isSource(occurrence);
    List<String> qualifiers = qualifiersOf(gone.name(), line);
    // A line with two paths to the name maps the old one to the new.
    return !Diff.isComment(line)
        && qualifiers.stream()
            .anyMatch(
                qualifier ->
                    isPathOf(gone, qualifier) || (isTemplate && isOwnerOf(gone, qualifier)))
        && (isTemplate || qualifiers.stream().distinct().count() == 1);
  }

  private static boolean isSource(Occurrence occurrence) {
    return FileKinds.of(occurrence.path()).role() == FileKind.Role.SOURCE;
  }

  /** What stands before the name in each dotted path of the line, with dots between its parts. */
  private static List<String> qualifiersOf(String name, String line) {
    return DOTTED
        .matcher(line)
        .results()
        .map(path -> path.group().replaceAll("[:$#]", ".") + ".")
        .filter(path -> path.contains("." + name + "."))
        .map(path -> path.substring(0, path.indexOf("." + name + ".")))
        .toList();
  }

  /** Its module's path, from some folder of sources on, and then its owners. */
  private boolean isPathOf(Definition gone, String qualifier) {
    String owners =
        gone.qualifiedName().substring(0, gone.qualifiedName().length() - gone.name().length());
    String written = qualifier + ".";
    if (!written.endsWith("." + owners)) {
      return false;
    }
    String module = written.substring(0, written.length() - owners.length() - 1);
    // Another file may go by that path now, as when sources move to another root.
    return isModuleOf(gone, module)
        && graph.definitionsNamed(gone.name()).stream()
            .noneMatch(other -> isModuleOf(other, module));
  }

  private static boolean isModuleOf(Definition definition, String module) {
    String path = definition.path();
    String whole =
        definition.family().matches("jvm|go")
            ? RepoPaths.parent(path)
            : path.replaceFirst("(/__init__)?\\.\\w+$", "");
    String written = module.replace('.', '/');
    return whole.equals(written) || (written.contains("/") && whole.endsWith("/" + written));
  }

  /** The receiver is named after its class; or the name was its own, and no code spells it now. */
  private boolean isOwnerOf(Definition gone, String qualifier) {
    Optional<Definition> owner = delta.then(gone.owner()).filter(type -> type.kind().isType());
    if (owner.isEmpty()
        || livesOnIn(owner.get().name(), gone)
        || graph.occurrencesOf(gone.name()).stream()
            .anyMatch(one -> isSource(one) && one.form() == WordForm.STRING)) {
      return false;
    }
    String receiver = qualifier.substring(qualifier.lastIndexOf('.') + 1).replace("_", "");
    return receiver.toLowerCase(Locale.ROOT).equals(owner.get().name().toLowerCase(Locale.ROOT))
        || (delta.renamed(gone.id()).isPresent()
            && Stranded.hasSeveralWords(gone)
            && graph.countNamed(gone.name()) == 0);
  }

  /** Its class has moved, or has a namesake that the template may mean. */
  private boolean livesOnIn(String owner, Definition gone) {
    return graph.definitionsNamed(gone.name()).stream()
        .anyMatch(other -> ("." + other.qualifiedName()).endsWith("." + owner + "." + gone.name()));
  }

  private boolean mayBeInherited(Definition gone) {
    Optional<Definition> owner = delta.now(gone.owner()).filter(type -> type.kind().isType());
    if (owner.isEmpty()) {
      return false;
    }
    // The index does not say whether a class has a library's base, which any with a base may have.
    boolean hasBase = owner.get().signature().text().matches(".*(\\(\\s*\\w|\\bextends\\b).*");
    return (hasBase && delta.renamed(gone.id()).isEmpty())
        || Aliases.membersOf(delta.code(), owner.get())
            .anyMatch(
                member -> member.name().matches("(?i)(get|is)?" + Pattern.quote(gone.name())));
  }
}
