package dev.hookd.calls;

import dev.hookd.calls.Spellings.Way;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.TestPaths;
import dev.hookd.model.Trait;
import dev.hookd.model.Visibility;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds where else one definition is named. */
final class Namings {
  private static final Comparator<Occurrence> LIKELIEST_FIRST =
      Comparator.<Occurrence, Boolean>comparing(word -> TestPaths.isTest(word.path()))
          .thenComparing(word -> !word.form().isIdentifier() && word.form() != WordForm.EXPRESSION)
          .thenComparing(Occurrence::path);

  /** Here no compiler would have found a call that a change of signature left behind. */
  private static final Set<String> UNTYPED = Set.of("python", "ruby", "php", "typescript");

  private static final int CLOSED_TO_OTHERS =
      Trait.LOCAL.bit() | Trait.FILE_PRIVATE.bit() | Trait.UNNAMED.bit() | Trait.TEST.bit();

  private record Line(String path, int number) {}

  private final CallGraph graph;
  private final Definition subject;
  private final Callers callers;
  private final Candidate candidate;
  private final Set<Line> shown = new HashSet<>();
  private final List<Naming> found = new ArrayList<>();

  private Namings(CallGraph graph, Definition subject, Callers callers) {
    this.callers = callers;
    this.graph = graph;
    this.subject = subject;
    candidate = new Candidate(graph, subject, callers);
  }

  /** The likeliest first: the name as declared, in production code, where it reads as code. */
  static List<Naming> of(CallGraph graph, Definition definition) {
    Definition subject =
        definition.kind() == DefinitionKind.CONSTRUCTOR
            ? graph.definition(definition.owner()).orElse(definition)
            : definition;
    var namings = new Namings(graph, subject, graph.callersOf(definition));
    if (!subject.is(Trait.UNNAMED)) {
      Spellings.of(subject).forEach(namings::add);
      if (isJob(subject)) {
        graph.definition(subject.owner()).ifPresent(job -> namings.add(job.name(), Way.RECASED));
      }
      if (subject.kind().isFunction()) {
        Spellings.piecesOf(subject.name(), namings.candidate.isUncalled()).forEach(namings::add);
        namings
            .candidate
            .receivers()
            .forEach(it -> namings.add(Words.computedOn(it), Way.COMPUTED));
      }
    }
    return namings.found;
  }

  /** A schedule or a script runs it by the name of its class alone. */
  private static boolean isJob(Definition method) {
    return method.family().equals("ruby") && method.name().equals("perform");
  }

  /** Whether another repository's code could name it. */
  static boolean isOpenToOthers(Definition definition) {
    return definition.visibility() != Visibility.PRIVATE
        && (definition.traits() & CLOSED_TO_OTHERS) == 0;
  }

  private void markShown() {
    Stream.of(
            callers.exact().stream().map(Call::site),
            callers.possible().stream().map(Call::site),
            callers.uses().stream())
        .flatMap(sites -> sites)
        .forEach(site -> shown.add(new Line(site.path(), site.line())));
    shown.add(new Line(subject.path(), subject.line()));
  }

  private void add(String spelling, Way way) {
    var words = new ArrayList<Occurrence>();
    List<Occurrence> spelled =
        way.isPartial()
            ? graph.occurrencesOfPiece(spelling)
            : graph.index().occurrencesOf(spelling, way.forms());
    for (Occurrence word : spelled) {
      if (candidate.couldBe(word, spelling, way)) {
        words.add(word);
      }
    }
    words.addAll(beyondWords(spelling, way));
    if (words.isEmpty()) {
      return;
    }
    if (shown.isEmpty()) {
      markShown();
    }
    words.sort(LIKELIEST_FIRST);
    Map<String, Set<Integer>> byFile = new LinkedHashMap<>();
    words.forEach(word -> word.lines().forEach(line -> addLine(byFile, word.path(), line)));
    byFile.forEach((path, lines) -> found.add(new Naming(path, List.copyOf(lines), spelling)));
  }

  private void addLine(Map<String, Set<Integer>> byFile, String path, int line) {
    if (shown.add(new Line(path, line))) {
      byFile.computeIfAbsent(path, unused -> new TreeSet<>()).add(line);
    }
  }

  private List<Occurrence> beyondWords(String spelling, Way way) {
    if (way == Way.SHORTENED && subject.path().endsWith(".java")) {
      return graph.index().undecidedSitesNamed(spelling, subject.family()).stream()
          .filter(site -> candidate.readsAccessorsAsProperties(site.path()))
          .map(Namings::lineOf)
          .toList();
    }
    if (way == Way.MODULE && candidate.isComponent()) {
      return graph.index().undecidedSitesNamed(spelling, subject.family()).stream()
          .map(Namings::lineOf)
          .toList();
    }
    if (way != Way.SAME) {
      return List.of();
    }
    List<Occurrence> outside =
        isOpenToOthers(subject) ? graph.otherRoots().naming(subject) : List.of();
    return Stream.of(
            undecidedSites().map(Namings::lineOf),
            OtherLanguages.naming(graph, subject),
            OtherLanguages.overBridges(graph, subject),
            outside.stream())
        .flatMap(lines -> lines)
        .toList();
  }

  static Occurrence lineOf(Site site) {
    return new Occurrence(site.path(), "", WordForm.NAME, List.of(site.line()));
  }

  /**
   * Those that are no possible calls: imports that did not resolve, and reads of untyped values.
   */
  private Stream<Site> undecidedSites() {
    if (!subject.kind().isFunction()) {
      return Stream.of();
    }
    if (candidate.mayBecomeAMember()) {
      return graph.index().undecidedSitesNamed(subject.name(), subject.family()).stream();
    }
    return Stream.concat(takenUnseen(), unfitCalls());
  }

  /** A rare name hardly means anything else, though a call has too many arguments or too few. */
  private Stream<Site> unfitCalls() {
    return subject.kind() != DefinitionKind.METHOD
            || Spellings.isOneWord(subject.name())
            || !UNTYPED.contains(subject.family())
            || graph.countNamed(subject.name()) > 1
        ? Stream.of()
        : graph.index().undecidedSitesNamed(subject.name(), subject.family()).stream()
            .filter(site -> site.kind() == SiteKind.CALL);
  }

  private Stream<Site> takenUnseen() {
    return graph.possibleSitesTo(subject).stream()
        .filter(
            site ->
                site.kind() == SiteKind.IMPORT
                    || (site.kind() == SiteKind.USE && candidate.couldBeReadAt(site)));
  }
}
