package dev.hookd.note.section;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.hookd.calls.Call;
import dev.hookd.calls.Callers;
import dev.hookd.calls.Claim;
import dev.hookd.calls.Code;
import dev.hookd.calls.Doubts;
import dev.hookd.calls.Labels;
import dev.hookd.calls.Plain;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.Site;
import dev.hookd.model.Trait;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The callers of each of some functions: a whole level or none, as a part misleads. */
final class Level {
  /** Calls that one remark describes. */
  private record Source(
      String path, @Nullable DefinitionId caller, boolean exact, boolean bound, List<String> way) {}

  /**
   * One function and its callers.
   *
   * @param outside what else may call it: a library's method or a registration; or empty
   * @param base the words on a library's base class that could call it, or empty
   * @param apart what its list of callers leaves aside, or empty
   */
  private record Hop(
      String callee, List<Place> callers, String outside, String base, Claim claim, String apart) {
    boolean isEnd() {
      return callers.isEmpty() && outside.isEmpty() && base.isEmpty();
    }

    void print(Page page, boolean withPaths, boolean marked) {
      page.line(2, callee);
      if (!callers.isEmpty()) {
        page.text(" by ").places(withPaths ? callers : Place.bare(callers));
        page.text(marked ? claim.mark(0) : "");
      }
      if (!outside.isEmpty()) {
        page.text((callers.isEmpty() ? " " : "; also ") + "through " + outside);
      } else if (callers.isEmpty()) {
        page.text(" " + claim.byNothing() + (base.isEmpty() ? "" : " (" + base + ")"));
      }
      page.text(apart);
    }
  }

  /**
   * No budget has room for a level with fewer characters than these for each, so it is not read.
   */
  private static final int PER_FUNCTION = 120;

  private static final int LISTED_GUESSES = 5;
  private static final int PER_SITE = 16;

  private final Code code;
  private final Shown shown;
  private final boolean asked;
  private final List<Hop> hops = new ArrayList<>();
  private Claim claim;
  private int sites;
  private int excluded;
  private int tests;

  private Level(Situation situation, boolean asked, Claim claim) {
    this.shown = situation.shown();
    this.asked = asked;
    this.code = situation.code();
    this.claim = claim;
  }

  /**
   * Empty if the level is too wide.
   *
   * @param below the claim on the list from which the functions come
   */
  static Optional<Level> above(
      Situation situation, List<Definition> functions, Claim below, boolean asked) {
    var level = new Level(situation, asked, below);
    int budget = situation.settings().budget();
    boolean fits =
        functions.size() <= budget / PER_FUNCTION
            && functions.stream().allMatch(one -> level.add(one, budget / PER_SITE));
    return fits ? Optional.of(level) : Optional.empty();
  }

  /** A level that the agent may be after is not left out in silence. */
  static Offer orCommand(Optional<Offer> offer, Situation situation, String title, int depth) {
    String command = situation.command("callers --depth " + depth);
    var pointer =
        new Offer.Form(
            0, none -> page -> page.line(1, title + ": too many, left out").printedBy(command));
    return new Offer(offer.map(Offer::forms).orElse(List.of()), pointer, Offer.Rank.USUAL);
  }

  /** The functions around some calls, each once, up to one more than the most that is of use. */
  static List<Definition> functionsAround(
      Situation situation, Stream<Call> calls, List<Definition> except) {
    return calls
        .flatMap(call -> situation.graph().definition(call.site().caller()).stream())
        .filter(caller -> !except.contains(caller))
        .distinct()
        .limit(situation.settings().budget() / PER_FUNCTION + 1)
        .toList();
  }

  /** Without the possible calls if they are many, as for a common name. */
  static Stream<Call> followed(Callers callers) {
    return callsOf(callers)
        .filter(call -> call.isExact() || callers.possible().size() <= LISTED_GUESSES);
  }

  static Stream<Call> callsOf(Callers callers) {
    List<Call> uses = callers.uses().stream().map(use -> new Call(use, null)).toList();
    return Stream.of(callers.exact(), uses, callers.possible()).flatMap(List::stream);
  }

  /** That only a runner calls a test is no news, and no doubt. */
  static boolean isOnlyRun(Code code, Definition function) {
    return Labels.isRunAsTest(function)
        && callsOf(code.graph().callersOf(function)).findAny().isEmpty();
  }

  boolean hasCalls() {
    return hops.stream().anyMatch(hop -> !hop.callers.isEmpty());
  }

  boolean isEmpty() {
    return hops.isEmpty() && !(asked && tests > 0);
  }

  Offer offer(boolean third) {
    return Offer.wholeOrNone(page -> print(page, third, true), page -> print(page, third, false));
  }

  private void print(Page page, boolean third, boolean withPaths) {
    page.line(
        1,
        claim.nextLevel(third)
            + (excluded > 0 ? ", outside the paths that the search excluded:" : ":"));
    // Where the level is in doubt, the agent need check only the functions that are.
    boolean marked = asked && excluded == 0 && !claim.isWhole();
    hops.stream()
        .filter(hop -> !(asked && hop.isEnd()))
        .forEach(hop -> hop.print(page, withPaths, marked));
    hops.stream()
        .filter(hop -> asked && hop.isEnd())
        .collect(
            groupingBy(
                hop -> hop.claim.byNothing() + hop.apart,
                LinkedHashMap::new,
                Collectors.mapping(Hop::callee, joining(", "))))
        .forEach((nothing, names) -> page.line(2, names + " " + nothing));
    if (asked && tests > 0) {
      page.line(2, Plain.count(tests, "test") + " by the test runner alone");
    }
  }

  private boolean add(Definition function, int mostSites) {
    if (shown.wasExcluded(function.path())) {
      excluded++;
      return true;
    }
    Callers next = code.graph().callersOf(function);
    int count = next.exact().size() + next.possible().size() + next.uses().size();
    sites += (int) followed(next).count();
    if (sites > mostSites) {
      return false;
    }
    if (isOnlyRun(code, function)) {
      tests++;
      return true;
    }
    // Once the level is in doubt, a function's own claim shows only if it is asked or has no
    // caller.
    boolean matters = asked || claim.isWhole() || count == 0;
    Claim own = matters ? Claim.onCallers(code, function).claim() : claim;
    claim = claim.and(own);
    if (count == 0 && function.is(Trait.TEST) && !asked) {
      return true;
    }
    int guesses = next.possible().size() > LISTED_GUESSES ? next.possible().size() : 0;
    List<Call> wanted =
        followed(next)
            .filter(call -> !shown.wasExcluded(call.site().path()))
            .sorted(Comparator.comparing(call -> code.graph().isInTest(call.site())))
            .toList();
    excluded += count - guesses - wanted.size();
    if (wanted.isEmpty() && count > 0 && guesses == 0) {
      return true;
    }
    Map<Source, List<Call>> bySource =
        wanted.stream()
            .collect(groupingBy(call -> sourceOf(call, function), LinkedHashMap::new, toList()));
    var places = new ArrayList<Place>();
    bySource.values().forEach(calls -> places.add(place(calls, function)));
    if (guesses > 0) {
      places.add(new Place(Plain.count(guesses, "possible call"), "", 0, "not listed"));
    }
    String library = code.graph().libraryMethodOf(function);
    // A registration is worth its words here only as the reason why nothing calls the function.
    boolean unexplained = library.isEmpty() && places.isEmpty();
    String outside = Plain.name(unexplained ? Labels.registrationOf(function) : library);
    String base = unexplained ? code.labels().libraryBaseOf(function) : "";
    String apart = matters ? Claim.onCallers(code, function).apartFromUntraced() : "";
    hops.add(new Hop(code.labels().of(function), places, outside, base, own, apart));
    return true;
  }

  private Source sourceOf(Call call, Definition callee) {
    Site site = call.site();
    List<String> way = code.labels().remarksOn(call, callee);
    return new Source(site.path(), site.caller(), call.isExact(), site.target() != null, way);
  }

  private Place place(List<Call> calls, Definition callee) {
    Call call = calls.get(0);
    Site site = call.site();
    var remarks = new ArrayList<>(code.labels().remarksOn(call, callee));
    if (!call.isExact()) {
      remarks.add(0, "possible");
      new Doubts(code).remarkOn(calls).ifPresent(remarks::add);
    }
    String label = (code.graph().isInTest(site) ? "test " : "") + code.labels().callerOf(site);
    var lines = new ArrayList<>(Call.linesOf(calls));
    lines.sort(null);
    return new Place(label, site.path(), lines, String.join("; ", remarks));
  }
}
