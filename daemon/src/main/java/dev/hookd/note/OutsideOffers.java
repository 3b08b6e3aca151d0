package dev.hookd.note;

import static dev.hookd.note.Subject.Topic.OUTSIDE;

import dev.hookd.calls.Call;
import dev.hookd.calls.Callers;
import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.index.Definition;
import dev.hookd.index.DefinitionId;
import dev.hookd.index.DefinitionKind;
import dev.hookd.index.Site;
import dev.hookd.index.Trait;
import dev.hookd.note.Note.Place;
import dev.hookd.note.Offer.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/** What can be said of the code that leads to one definition. */
final class OutsideOffers {
  /** More undecided sites than this are rarely callers, and do not earn more than the budget. */
  private static final int FEW_POSSIBLE = 10;

  /** A method's note lists the imports of its type only if they are as few as this. */
  private static final int FEW_IMPORTS = 3;

  /** Of more imports than this, none is checked against the search's output. */
  private static final int CHECKED_IMPORTS = 40;

  private final Code code;
  private final Shown shown;
  private final Definition definition;
  private final Callers callers;

  OutsideOffers(Code code, Shown shown, Definition definition) {
    this.code = code;
    this.shown = shown;
    this.definition = definition;
    this.callers = code.graph().callersOf(definition);
  }

  Optional<Offer> calls() {
    List<Call> exact = callers.exact();
    // Most types and constants are never called, so that is no news.
    if (exact.isEmpty() && !(definition.kind().isFunction() && callers.isDecided())) {
      return Optional.empty();
    }
    int values = (int) exact.stream().filter(Call::isValue).count();
    int dispatched = (int) exact.stream().filter(call -> call.through() != null).count();
    String libraryMethod = Plain.name(code.graph().libraryMethodOf(definition));
    String registration = Plain.name(definition.registeredBy());
    var rows = new SiteRows(code, shown, definition, exact);
    BiFunction<Integer, Boolean, Section> section =
        (count, withCode) ->
            new Section.Calls(
                exact.size() - values,
                values,
                dispatched,
                callers.isDecided(),
                libraryMethod,
                registration,
                rows.first(count, withCode));
    var whole = new Form(rows.size(), count -> section.apply(count, true));
    var forms = new ArrayList<>(List.of(whole));
    forms.add(new Form(rows.size(), count -> section.apply(count, false)));
    if (rows.directSize() > Composer.MAX_CUT_ITEMS && dispatched > 0) {
      forms.add(new Form(rows.directSize(), whole.first()));
      forms.add(new Form(rows.directSize(), count -> section.apply(count, false)));
    }
    return Optional.of(new Offer(OUTSIDE, forms, whole, !definition.kind().isType()));
  }

  Optional<Offer> possibleCalls() {
    List<Call> possible = callers.possible();
    if (possible.isEmpty()) {
      return Optional.empty();
    }
    var rows = new SiteRows(code, shown, definition, possible);
    var form =
        new Form(
            rows.size(), count -> new Section.Possible(possible.size(), rows.first(count, true)));
    // Where little is bound, the sites that match by name are the list of callers.
    boolean mayOutgrow =
        !definition.kind().isType()
            && (rows.size() <= FEW_POSSIBLE || definition.is(Trait.MATCHED_BY_NAME));
    return Optional.of(new Offer(OUTSIDE, List.of(form), form, mayOutgrow));
  }

  Optional<Offer> uses() {
    if (callers.uses().isEmpty() || definition.kind().isType()) {
      return Optional.empty();
    }
    List<Call> uses = callers.uses().stream().map(site -> new Call(site, null)).toList();
    var rows = new SiteRows(code, shown, definition, uses);
    var form = new Form(rows.size(), n -> new Section.Uses(uses.size(), rows.first(n, true)));
    return Optional.of(new Offer(OUTSIDE, List.of(form), form, false));
  }

  Optional<Offer> subtypes() {
    List<DefinitionId> subs = code.graph().descendantsOf(definition.id());
    String title =
        definition.kind().isType()
            ? "subtypes"
            : definition.is(Trait.ABSTRACT) ? "implemented by" : "overridden by";
    return related(title, subs.size(), 0, index -> subtype(subs.get(index)));
  }

  private Place subtype(DefinitionId id) {
    Definition sub = code.graph().definition(id).orElseThrow();
    String remark;
    if (definition.kind().isType()) {
      List<Definition> supers = code.graph().supersOf(sub);
      remark = supers.contains(definition) ? "" : "indirect";
    } else {
      long direct = code.graph().sitesTo(id).stream().filter(site -> site.kind().isCall()).count();
      remark = direct == 0 ? "" : Plain.count(direct, "direct call") + " of its own";
    }
    return new Place(code.labels().of(sub), sub.path(), sub.line(), remark);
  }

  Optional<Offer> imports() {
    if (callers.imports().isEmpty() && definition.kind() == DefinitionKind.METHOD) {
      return code.graph().definition(definition.owner()).flatMap(this::importsOfOwner);
    }
    List<Site> unseen = unseen(callers.imports());
    int seen = callers.imports().size() - unseen.size();
    return related("imported by", unseen.size(), seen, index -> place(unseen.get(index)));
  }

  private Optional<Offer> importsOfOwner(Definition owner) {
    List<Site> imports = code.graph().importsOf(owner);
    if (imports.isEmpty() || imports.size() > FEW_IMPORTS) {
      return Optional.empty();
    }
    List<Place> places = imports.stream().map(OutsideOffers::place).toList();
    var section = new Section.Related(code.labels().of(owner) + " imported by", places, 0, 0, "");
    return Optional.of(Offer.wholeOrNone(OUTSIDE, Form.of(() -> section)));
  }

  private List<Site> unseen(List<Site> sites) {
    return sites.size() > CHECKED_IMPORTS
        ? sites
        : sites.stream().filter(site -> !shown.sawLine(site.path(), site.line())).toList();
  }

  private static Place place(Site site) {
    return new Place("", site.path(), site.line(), "");
  }

  private Optional<Offer> related(String title, int size, int seen, IntFunction<Place> place) {
    if (size == 0) {
      return Optional.empty();
    }
    var form =
        new Form(
            size,
            count -> {
              var places = new ArrayList<Place>();
              for (int i = 0; i < count; i++) {
                places.add(place.apply(i));
              }
              String command =
                  count == size
                      ? ""
                      : "hook-client note --json " + code.labels().symbol(definition);
              return new Section.Related(title, places, seen, size - count, command);
            });
    return Optional.of(new Offer(OUTSIDE, List.of(form), form, false));
  }
}
