package dev.hookd.note;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.Trait;
import dev.hookd.note.Memory.Conversation;
import dev.hookd.note.section.Place;
import dev.hookd.prompt.Ask;
import dev.hookd.prompt.Ask.Mention;
import dev.hookd.prompt.Ask.Sign;
import dev.hookd.prompt.Ask.Spot;
import dev.hookd.prompt.Purpose;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides which definitions a prompt is about, the main one first. */
final class PromptFocus {
  /** With more names than this it is a plan or a log, and few of them are looked up next. */
  private static final int MAX_NAMES = 10;

  /** Work on more names than this starts with only some of them, and nothing tells which. */
  private static final int MAX_DESCRIBED = 5;

  private static final int MAX_READ = 200;
  private static final int TOP_FRAMES = 2;
  private static final int NAMED_PLACES = 6;

  private static final Set<String> BRANCHES = Set.of("main", "master");

  private final Code code;
  private final NamedFiles files;
  private final Stage stage;
  private final boolean edited;
  private final boolean isLong;
  private final Map<Definition, Subject> subjects = new LinkedHashMap<>();
  private final Set<Aside> asides = new LinkedHashSet<>();

  PromptFocus(Code code, Ask ask, Path cwd, Conversation conversation) {
    this.stage = conversation.stage();
    this.edited = conversation.hasEdited();
    this.isLong = ask.isLong();
    this.code = code;
    this.files = new NamedFiles(code, cwd);
    List<Spot> spots = ask.spots().stream().limit(MAX_READ).toList();
    var pinned = new LinkedHashMap<Definition, Purpose>();
    spots.forEach(
        spot -> files.definitionAt(spot).ifPresent(one -> pinned.put(one, spot.purpose())));
    addRoutes(ask.addresses());
    addNames(ask, spots, pinned.keySet());
    pinned.forEach(this::add);
    dropOwners();
    if (subjects.isEmpty()) {
      spots.stream().limit(NAMED_PLACES).forEach(this::addFile);
    }
    placeTestsBesideWork();
    if (countNames(subject -> true) > MAX_NAMES) {
      subjects.clear();
      asides.clear();
    } else if (countNames(subject -> subject.intent() != Intent.PLACE) > MAX_DESCRIBED
        && stage == Stage.WORKING) {
      subjects.replaceAll((definition, subject) -> placeOf(definition));
    }
    addFrames(ask.frames());
  }

  /** A flow starts at a function, wherever it stands among the types and values that it meets. */
  List<Subject> subjects() {
    return subjects.values().stream()
        .sorted(
            Comparator.comparing(
                one -> one.intent() == Intent.EXPLANATION && !one.definition().kind().isFunction()))
        .toList();
  }

  private long countNames(Predicate<Subject> counts) {
    return subjects.values().stream()
        .filter(counts)
        .map(subject -> subject.definition().name())
        .distinct()
        .count();
  }

  /** Work on other code names tests to have them run. */
  private void placeTestsBesideWork() {
    if (subjects.keySet().stream().anyMatch(one -> !one.is(Trait.TEST))) {
      subjects.replaceAll(
          (one, subject) ->
              one.is(Trait.TEST) && subject.intent() == Intent.WORK ? placeOf(one) : subject);
    }
  }

  private static Subject placeOf(Definition definition) {
    return new Subject(definition, Intent.PLACE, true, "");
  }

  List<Aside> asides() {
    return List.copyOf(asides);
  }

  private void addRoutes(List<Ask.Address> addresses) {
    var routes = new RouteFocus(code);
    addresses.stream()
        .limit(MAX_NAMES)
        .forEach(address -> routes.add(address.url(), intentOf(address.purpose())));
    routes.subjects().forEach(subject -> subjects.putIfAbsent(subject.definition(), subject));
    asides.addAll(routes.asides());
  }

  private void addNames(Ask ask, List<Spot> spots, Set<Definition> pinned) {
    List<Mention> mentions = ask.mentions().stream().limit(MAX_READ).toList();
    var names =
        new PromptNames(
            code,
            spots.stream()
                .flatMap(spot -> files.meantBy(spot).stream())
                .collect(toCollection(TreeSet::new)),
            pinned,
            mentions.stream().flatMap(one -> Stream.of(one.name(), one.owner())).collect(toSet()));
    mentions.stream().filter(one -> one.sign() != Sign.PLACED).forEach(one -> add(one, names));
    if (subjects.isEmpty() && pinned.isEmpty()) {
      mentions.stream().filter(one -> one.sign() == Sign.PLACED).forEach(one -> add(one, names));
    }
  }

  private void add(Mention mention, PromptNames names) {
    String project = String.valueOf(code.view().root().getFileName());
    boolean branch = BRANCHES.contains(mention.name());
    boolean product = mention.sign() != Sign.MARKED && mention.name().equalsIgnoreCase(project);
    if (mention.qualifier().isEmpty() && (branch || product)) {
      return;
    }
    List<Definition> meant = names.meantBy(mention);
    if (NameFocus.areFew(meant) && !isAGuess(mention, meant)) {
      meant.forEach(one -> add(one, mention.purpose()));
    } else if (mention.isCompound() || mention.sign() == Sign.MARKED) {
      String opening =
          Plain.name(mention.name()) + " could be any of " + meant.size() + " definitions";
      asides.add(listing(opening, meant));
    }
  }

  /** A plain word in an order may mean any of its namesakes, or a library's. */
  private boolean isAGuess(Mention mention, List<Definition> meant) {
    return intentOf(mention.purpose()) == Intent.WORK
        && !mention.isCompound()
        && meant.stream().map(Definition::qualifiedName).distinct().count() > 1;
  }

  private void add(Definition definition, Purpose purpose) {
    Intent intent = intentOf(purpose);
    // Work names a class of tests to have it run, or to add to it.
    boolean isSuite =
        intent == Intent.WORK && definition.kind().isType() && definition.is(Trait.TEST);
    subjects.putIfAbsent(
        definition, new Subject(definition, isSuite ? Intent.PLACE : intent, true, ""));
  }

  private Intent intentOf(Purpose purpose) {
    if (isLong && (!purpose.isQuestion() || stage == Stage.WORKING)) {
      return Intent.GLANCE;
    }
    return switch (purpose) {
      case RELATIONS -> Intent.RELATIONS;
      case EXPLANATION -> Intent.EXPLANATION;
      case WORK -> Intent.WORK;
      // The widest answer serves any wording, but is too dear for a remark amid work.
      case UNCLEAR ->
          stage != Stage.WORKING ? Intent.RELATIONS : edited ? Intent.GLANCE : Intent.WORK;
    };
  }

  /** In "total in Cart" the type only says which total is meant. */
  private void dropOwners() {
    Set<DefinitionId> owners =
        subjects.keySet().stream().map(Definition::owner).filter(Objects::nonNull).collect(toSet());
    subjects.keySet().removeIf(one -> one.kind().isType() && owners.contains(one.id()));
  }

  /** A file is read anyway, so only the search for its path can be spared. */
  private void addFile(Spot spot) {
    List<String> paths = files.meantBy(spot);
    if (paths.size() != 1) {
      return;
    }
    String path = paths.get(0);
    boolean spelledOut = spot.path().endsWith(path);
    if (!spelledOut || spot.purpose() != Purpose.WORK) {
      List<Definition> top =
          Namesakes.only(
              code.graph().definitionsIn(path),
              one -> one.owner() == null && (one.kind().isFunction() || one.kind().isType()));
      asides.add(listing(Plain.clean(path) + " defines " + Plain.count(top.size(), "name"), top));
    }
  }

  private Aside listing(String opening, List<Definition> definitions) {
    List<Place> places =
        definitions.stream()
            .limit(NAMED_PLACES)
            .map(one -> new Place(code.labels().of(one), one.path(), one.line(), ""))
            .toList();
    return new Aside(opening, places, definitions.size() - places.size(), "");
  }

  /** The top of a trace says more than any name in the message above it. */
  private void addFrames(List<Ask.TraceFrame> frames) {
    frames.stream()
        .limit(MAX_READ)
        .flatMap(frame -> files.definitionOf(frame).stream())
        .distinct()
        .limit(TOP_FRAMES)
        .forEach(one -> subjects.putIfAbsent(one, new Subject(one, Intent.FRAME, true, "")));
  }
}
