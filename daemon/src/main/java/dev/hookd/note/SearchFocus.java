package dev.hookd.note;

import dev.hookd.calls.Accessors;
import dev.hookd.calls.Code;
import dev.hookd.calls.Marks;
import dev.hookd.calls.Plain;
import dev.hookd.model.Definition;
import dev.hookd.note.section.Place;
import dev.hookd.note.section.Shown;
import dev.hookd.search.Search;
import dev.hookd.search.Symbol;
import dev.hookd.seen.Hit;
import dev.hookd.seen.Seen;
import dev.hookd.settings.Part;
import dev.hookd.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Decides which definitions a tool call's searches are about, the main one first. */
final class SearchFocus {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$]+");
  private static final int MAX_NAMES = 24;
  private static final int SCANNED_HITS = 200;

  /** A part of a name that fits more names than this asks for none of them. */
  private static final int MAX_COMPLETIONS = 3;

  private static final int NAMED_HIT_FUNCTIONS = 10;

  private final Code code;
  private final Seen seen;
  private final Shown shown;
  private final Settings settings;
  private final Stage stage;
  private final Map<Object, Subject> subjects = new LinkedHashMap<>();
  private final Map<String, Aside> asides = new LinkedHashMap<>();
  private final Set<String> types = new HashSet<>();
  private Reason reason = Reason.OUTSIDE_THE_INDEX;
  private int names;

  SearchFocus(
      Code code, List<Search> searches, Seen seen, Shown shown, Settings settings, Stage stage) {
    this.stage = stage;
    this.code = code;
    this.seen = seen;
    this.shown = shown;
    this.settings = settings;
    List<Search> inCode = searches.stream().filter(this::reachesCode).toList();
    inCode.forEach(search -> search.symbols().forEach(symbol -> types.add(symbol.name())));
    boolean isForRoutes = addRoutes(inCode);
    inCode.forEach(search -> search.symbols().forEach(symbol -> add(search, symbol, false)));
    if (!isForRoutes) {
      inCode.forEach(search -> search.guesses().forEach(symbol -> add(search, symbol, true)));
    }
    if (subjects.isEmpty() && !inCode.isEmpty() && settings.has(Part.HIT_FUNCTIONS)) {
      addHitFunctions();
    }
  }

  List<Subject> subjects() {
    return List.copyOf(subjects.values());
  }

  List<Aside> asides() {
    return List.copyOf(asides.values());
  }

  /** Why there is neither a subject nor an aside. */
  Reason reason() {
    return reason;
  }

  private boolean reachesCode(Search search) {
    return search.paths().stream().anyMatch(this::mayHoldCode);
  }

  private boolean mayHoldCode(Path path) {
    return code.view().root().startsWith(path)
        || code.relative(path)
            .filter(inside -> code.graph().file(inside).isPresent() || !path.toFile().isFile())
            .isPresent();
  }

  /**
   * A dotted name that is a symbol's is not looked for among the routes, which take a while to
   * read.
   */
  private boolean addRoutes(List<Search> searches) {
    var routes = new RouteFocus(code);
    for (Search search : searches) {
      boolean namesSymbol = search.symbols().stream().anyMatch(symbol -> isDefined(symbol.name()));
      search.addresses().stream()
          .filter(address -> address.contains("/") || !namesSymbol)
          .forEach(address -> routes.add(address, Intent.HANDLER));
    }
    routes.subjects().forEach(subject -> subjects.putIfAbsent(subject.definition().id(), subject));
    routes.asides().forEach(aside -> asides.put(aside.opening(), aside));
    return !subjects.isEmpty() || !asides.isEmpty();
  }

  private void add(Search search, Symbol symbol, boolean guess) {
    if (reason == Reason.OUTSIDE_THE_INDEX) {
      reason = Reason.NOT_DEFINED;
    }
    List<String> defined = definedNames(symbol);
    List<Definition> fields =
        defined.isEmpty() ? Accessors.fieldsBehind(code.graph(), symbol.name()) : List.of();
    if (NameFocus.areFew(fields) && !fields.isEmpty()) {
      String lead = Plain.name(symbol.name()) + " is generated from this field:";
      fields.forEach(
          field -> subjects.putIfAbsent(field.id(), new Subject(field, Intent.USES, true, lead)));
    } else if (defined.isEmpty() && !guess && settings.has(Part.RESCUE) && names++ < MAX_NAMES) {
      take(symbol.name(), chooser(search, symbol, symbol.name()).otherSpellings());
    }
    for (String name : defined) {
      if (names++ < MAX_NAMES) {
        NameFocus chooser = chooser(search, symbol, name);
        boolean spelledOut = !guess && Marks.without(name).equalsIgnoreCase(symbol.name());
        if (spelledOut) {
          take(name, chooser.choose());
        } else if (stage == Stage.ASKING || (stage == Stage.UNKNOWN && !symbol.ignoreCase())) {
          take(name, chooser.chooseIfBorneOut(subjects.isEmpty()));
        }
      }
    }
  }

  private NameFocus chooser(Search search, Symbol symbol, String name) {
    return new NameFocus(
        code, new NameFocus.Query(search, symbol, name, types), seen, shown, settings);
  }

  private void take(String name, NameFocus.Choice choice) {
    choice
        .subjects()
        .forEach(subject -> subjects.merge(subject.definition().id(), subject, SearchFocus::both));
    choice.aside().ifPresent(aside -> asides.putIfAbsent(name, aside));
    if (choice.reason() != Reason.NOT_DEFINED) {
      reason = choice.reason();
    }
  }

  /** As for {@code def total|total\(}. */
  private static Subject both(Subject first, Subject second) {
    boolean differ =
        (first.intent() == Intent.DEFINITION && second.intent() == Intent.USES)
            || (first.intent() == Intent.USES && second.intent() == Intent.DEFINITION);
    if (differ) {
      return new Subject(
          first.definition(), Intent.USES_OR_DEFINITION, first.clear(), first.lead());
    }
    return first.intent() == Intent.PLACE ? second : first;
  }

  /** The defined names that a symbol stands for: itself, or else the few that its hits complete. */
  private List<String> definedNames(Symbol symbol) {
    boolean part =
        symbol.extent() == Symbol.Extent.PREFIX || symbol.extent() == Symbol.Extent.SUFFIX;
    List<String> itself =
        symbol.ignoreCase()
            ? code.graph().index().namesSpelledLike(symbol.name()).stream()
                .filter(symbol.name()::equalsIgnoreCase)
                .toList()
            : Marks.namesFor(code.graph(), symbol.name(), symbol.mark()).limit(1).toList();
    if (symbol.extent() == Symbol.Extent.WHOLE || (!part && !itself.isEmpty())) {
      return itself;
    }
    List<String> completed =
        seen.hits().stream()
            .limit(SCANNED_HITS)
            .flatMap(hit -> WORD.matcher(hit.text()).results().map(MatchResult::group))
            .filter(word -> completes(word, symbol))
            .distinct()
            .limit(MAX_NAMES)
            .filter(this::isDefined)
            .limit(MAX_COMPLETIONS + 1)
            .toList();
    return completed.size() > MAX_COMPLETIONS ? List.of() : completed;
  }

  private static boolean completes(String word, Symbol symbol) {
    int length = symbol.name().length();
    int from = symbol.extent() == Symbol.Extent.SUFFIX ? word.length() - length : 0;
    // "exactly_one" finds "_exactly_one" too.
    return word.regionMatches(symbol.ignoreCase(), from, symbol.name(), 0, length)
        || (symbol.extent() == Symbol.Extent.OPEN
            && word.replaceFirst("^_+", "").equals(symbol.name()));
  }

  private boolean isDefined(String name) {
    return code.graph().countNamed(name) > 0;
  }

  private void addHitFunctions() {
    var places = new LinkedHashMap<Definition, Place>();
    for (Hit hit : seen.hits().stream().limit(SCANNED_HITS).toList()) {
      Path file = hit.file();
      String path = file == null ? "" : code.relative(file).orElse("");
      if (!path.isEmpty() && hit.line() > 0) {
        code.graph()
            .definitionAround(path, hit.line())
            .filter(around -> around.kind().isFunction())
            .ifPresent(
                around ->
                    places.putIfAbsent(
                        around, new Place(code.labels().of(around), path, hit.line(), "")));
      }
    }
    if (!places.isEmpty()
        && places.size() <= NAMED_HIT_FUNCTIONS
        && seen.hits().size() <= SCANNED_HITS) {
      String opening = "The hits lie in " + Plain.count(places.size(), "function");
      asides.put("", new Aside(opening, new ArrayList<>(places.values()), 0, ""));
    }
  }
}
