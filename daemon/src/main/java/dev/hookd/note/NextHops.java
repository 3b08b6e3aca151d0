package dev.hookd.note;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.hookd.calls.Call;
import dev.hookd.calls.Callers;
import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.index.Definition;
import dev.hookd.index.DefinitionId;
import dev.hookd.index.Site;
import dev.hookd.index.Trait;
import dev.hookd.note.Note.Place;
import dev.hookd.note.Offer.Form;
import dev.hookd.note.Section.Hop;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The callers of a definition's callers: a whole level or none, since a part misleads. */
final class NextHops {
  /** No budget has room for a level wider than this, so it is not even read. */
  private static final int MAX_CALLERS = 20;

  private static final int MAX_SITES = 150;

  private record Source(String path, @Nullable DefinitionId caller, boolean exact) {
    static Source of(Call call) {
      return new Source(call.site().path(), call.site().caller(), call.isExact());
    }
  }

  private final Code code;
  private final List<Hop> hops = new ArrayList<>();
  private boolean decided;
  private int sites;

  private NextHops(Code code, boolean decided) {
    this.code = code;
    this.decided = decided;
  }

  static Optional<Offer> offer(Code code, Definition definition) {
    Callers first = code.graph().callersOf(definition);
    List<DefinitionId> callers =
        first.exact().stream()
            .map(call -> call.site().caller())
            .filter(Objects::nonNull)
            .filter(caller -> !caller.equals(definition.id()))
            .distinct()
            .limit(MAX_CALLERS + 1)
            .toList();
    var level = new NextHops(code, first.isDecided());
    boolean small =
        callers.size() <= MAX_CALLERS
            && callers.stream()
                .flatMap(id -> code.graph().definition(id).stream())
                .allMatch(level::add);
    if (!small || level.sites == 0) {
      return Optional.empty();
    }
    return Optional.of(
        Offer.wholeOrNone(
            Subject.Topic.OUTSIDE,
            Form.of(() -> new Section.NextHop(level.hops, level.decided)),
            Form.of(() -> new Section.NextHop(level.bareHops(), level.decided))));
  }

  private List<Hop> bareHops() {
    return hops.stream()
        .map(hop -> new Hop(hop.callee(), Place.bare(hop.callers()), hop.outside()))
        .toList();
  }

  /** Returns whether the level is still small enough. */
  private boolean add(Definition caller) {
    Callers second = code.graph().callersOf(caller);
    int count = second.exact().size() + second.possible().size() + second.uses().size();
    sites += count;
    decided &= second.isDecided();
    if (sites > MAX_SITES) {
      return false;
    }
    if (count == 0 && caller.is(Trait.TEST)) {
      return true; // That only a runner calls a test is no news.
    }
    List<Call> uses = second.uses().stream().map(use -> new Call(use, null)).toList();
    Map<Source, List<Call>> bySource =
        Stream.of(second.exact(), uses, second.possible())
            .flatMap(List::stream)
            .collect(groupingBy(Source::of, LinkedHashMap::new, toList()));
    List<Place> places = bySource.values().stream().map(calls -> place(calls, caller)).toList();
    String library = code.graph().libraryMethodOf(caller);
    // A registration is worth its words here only as the reason why nothing calls the function.
    String outside =
        Plain.name(library.isEmpty() && places.isEmpty() ? caller.registeredBy() : library);
    hops.add(new Hop(code.labels().of(caller), places, outside));
    return true;
  }

  /** A function stands at the first of its calls. */
  private Place place(List<Call> calls, Definition callee) {
    Call call = calls.get(0);
    Site site = call.site();
    var remarks = new ArrayList<>(code.labels().remarksOn(call, callee));
    if (!call.isExact()) {
      remarks.add(0, "possible");
    }
    if (calls.size() > 1) {
      remarks.add(calls.size() + " places");
    }
    String label = (code.graph().isInTest(site) ? "test " : "") + code.labels().callerOf(site);
    return new Place(label, site.path(), site.line(), String.join("; ", remarks));
  }
}
