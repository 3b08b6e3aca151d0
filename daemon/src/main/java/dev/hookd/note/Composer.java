package dev.hookd.note;

import dev.hookd.calls.Code;
import dev.hookd.calls.Coverage;
import dev.hookd.calls.Plain;
import dev.hookd.model.Definition;
import dev.hookd.note.Table.Line;
import dev.hookd.note.Table.Turn;
import dev.hookd.note.section.Offer;
import dev.hookd.note.section.Offer.Form;
import dev.hookd.note.section.Offer.Rank;
import dev.hookd.note.section.Passage;
import dev.hookd.note.section.Place;
import dev.hookd.note.section.Shown;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Fits a note to its budget. Every subject starts as a heading and bare counts, which is the least
 * that is honest. Then each offer in turn grows to its fullest form that still fits.
 */
final class Composer {
  /** An agent that follows callers searches for a whole level of names at once. */
  static final int MAX_ENTRIES = 12;

  static final int MAX_ENTRIES_OF_A_NAME = 6;
  private static final int MAX_WITH_SEQUELS = 3;
  private static final int MAX_ASIDES = 3;
  private static final int NAMED_LEFT_OUT = 3;

  /** Headings and counts leave this much of the budget for the lists. */
  private static final double HEADINGS_SHARE = 0.6;

  /** Once a list has outgrown the budget, this much more is allowed for all that follows it. */
  private static final int SLACK = 400;

  /** The most of the budget that early offers take. */
  private static final double EARLY_SHARE = 0.4;

  /** The most of a broad note's budget that its first sections take. */
  private static final double FIRST_SHARE = 0.8;

  /** Lean forms leave one part in so many of the budget. */
  private static final int KEPT_FOR_DETAIL = 20;

  /** A long list is measured at every so many items, so that little is read in vain. */
  private static final int STRIDE = 16;

  private static final int LEAST_ITEM_SIZE = 12;

  private final Code code;
  private final Shown shown;
  private final Frame frame;
  private final int utmost;
  private final List<Draft> drafts = new ArrayList<>();
  private final List<Definition> leftOut = new ArrayList<>();
  private final List<Aside> asides = new ArrayList<>();
  private int limit;
  private @Nullable Draft outgrown;
  private @Nullable Note printed;
  private @Nullable Coverage coverage;
  private String text = "";

  Composer(Code code, Shown shown, Frame frame) {
    this.code = code;
    this.shown = shown;
    this.frame = frame;
    this.limit = frame.settings().budget();
    this.utmost = frame.settings().listBudget();
  }

  List<Draft> drafts() {
    return drafts;
  }

  boolean isFull() {
    long names = drafts.stream().map(draft -> draft.subject.definition().name()).distinct().count();
    int most = names > 1 ? MAX_ENTRIES : MAX_ENTRIES_OF_A_NAME;
    return drafts.size() >= most || !leftOut.isEmpty();
  }

  void leaveOut(Subject subject) {
    leftOut.add(subject.definition());
  }

  void add(Draft draft) {
    drafts.add(draft);
    if (drafts.size() > 1 && size() > limit * HEADINGS_SHARE) {
      drafts.remove(drafts.size() - 1);
      leaveOut(draft.subject);
    }
  }

  /** The finished text, or none if there is nothing to add. */
  Optional<String> compose(List<Aside> wanted) {
    wanted.stream().limit(MAX_ASIDES).forEach(this::addAside);
    if (drafts.isEmpty() && asides.isEmpty()) {
      return Optional.empty();
    }
    if (frame.broad()) {
      growBroadly();
    } else {
      growInOrder();
    }
    drafts.removeIf(Draft::saysNothing);
    return drafts.isEmpty() && asides.isEmpty() ? Optional.empty() : Optional.of(text());
  }

  private void growInOrder() {
    growEarly();
    int ranks = drafts.stream().mapToInt(draft -> draft.slots.size()).max().orElse(0);
    for (int rank = 0; rank < ranks; rank++) {
      growWhole(rank);
    }
    growCut(drafts.stream().flatMap(draft -> draft.slots.stream()).toList(), 1);
    if (!drafts.isEmpty() && drafts.size() <= MAX_WITH_SEQUELS && outgrown == null) {
      drafts.get(0).sequels().forEach(line -> addSequel(line.section().name()));
    }
  }

  /** As many sections as can be whole, since any of them may be the answer; then their detail. */
  private void growBroadly() {
    slotsOf(Turn.FIRST)
        .forEach(slot -> settle(slot, slot.offer.forms(), (int) (limit * FIRST_SHARE)));
    slotsOf(Turn.EVEN).stream()
        .sorted(Comparator.comparingInt(Slot::items))
        .forEach(this::growLean);
    for (Draft draft : drafts.subList(0, Math.min(drafts.size(), MAX_WITH_SEQUELS))) {
      for (Line sequel : draft.sequels()) {
        if (size() < limit - SLACK / 2) {
          draft.openSequel(sequel.section().name()).ifPresent(this::growLean);
        }
      }
    }
    slotsOf(Turn.EVEN).stream()
        .filter(slot -> slot.whole)
        .forEach(slot -> settle(slot, slot.wholeForms(), limit));
    growCut(slotsOf(Turn.EVEN), 1);
    slotsOf(Turn.LAST).forEach(slot -> settle(slot, slot.offer.forms(), limit));
    growCut(slotsOf(Turn.LAST), 1);
  }

  private void growLean(Slot slot) {
    List<Form> forms = slot.wholeForms();
    settle(
        slot,
        forms.subList(Math.max(0, forms.size() - 1), forms.size()),
        limit - limit / KEPT_FOR_DETAIL);
  }

  private List<Slot> slotsOf(Turn turn) {
    return drafts.stream()
        .flatMap(draft -> draft.allSlots().stream())
        .filter(slot -> slot.turn == turn)
        .toList();
  }

  private void addAside(Aside aside) {
    asides.add(aside);
    if (!drafts.isEmpty() && size() > limit * (1 + HEADINGS_SHARE) / 2) {
      asides.set(asides.size() - 1, aside.withoutPlaces());
    }
    if (size() > limit) {
      asides.remove(asides.size() - 1);
    }
  }

  private void growEarly() {
    List<Slot> early =
        drafts.stream()
            .flatMap(draft -> draft.slots.stream())
            .filter(slot -> slot.offer.rank() == Rank.EARLY)
            .toList();
    if (!early.isEmpty()) {
      int most = Math.min(limit, size() + (int) (limit * EARLY_SHARE));
      early.forEach(slot -> settle(slot, slot.offer.forms(), most));
    }
  }

  /** Short lists go first, so that the main definition's long one does not starve them. */
  private void growWhole(int rank) {
    List<Draft> having = drafts.stream().filter(draft -> rank < draft.slots.size()).toList();
    for (Draft draft : having) {
      Slot slot = draft.slots.get(rank);
      settle(slot, slot.offer.forms().stream().limit(1).toList(), limit);
    }
    for (Draft draft : having) {
      Slot slot = draft.slots.get(rank);
      if (!slot.settled) {
        boolean vital = slot.offer.rank() == Rank.VITAL && draft.subject.clear();
        growBeyond(draft, slot, vital && (outgrown == null || outgrown == draft) ? utmost : limit);
      }
    }
    // What a search is mainly after gets its sample before lesser things take the room.
    if (rank == 0) {
      growCut(having.stream().map(draft -> draft.slots.get(0)).toList(), 2);
    }
  }

  private void growBeyond(Draft draft, Slot slot, int most) {
    for (Form form : slot.offer.forms()) {
      // Only a form that leaves no item out may pass the budget.
      boolean whole = form.size() == slot.offer.forms().get(0).size();
      if (settle(slot, List.of(form), whole ? most : limit)) {
        if (size() > limit) {
          outgrown = draft;
          limit = Math.min(utmost, size() + SLACK);
        }
        return;
      }
    }
  }

  /** Shares a part of the room that is left among those of these lists that did not fit. */
  private void growCut(List<Slot> slots, int parts) {
    List<Slot> cut = slots.stream().filter(this::deservesSample).toList();
    if (cut.isEmpty()) {
      return;
    }
    int room = limit - (limit - size()) * (parts - 1) / (parts + 1);
    for (int i = 0; i < cut.size(); i++) {
      Slot slot = cut.get(i);
      Form form = Objects.requireNonNull(slot.offer.cut());
      int size = size();
      int share = size + Math.min(slot.offer.allowance(), (room - size) / (cut.size() - i));
      // Halving finds the most items that fit.
      int fits = 0;
      int tooMany = Math.min(form.size(), Offer.SAMPLE) + 1;
      while (tooMany - fits > 1) {
        int count = (fits + tooMany) / 2;
        if (take(slot, new Form(count, form.first()), share)) {
          fits = count;
        } else {
          tooMany = count;
        }
      }
    }
  }

  /** A few of very many tell little, so only the note's first list gets such a sample. */
  private boolean deservesSample(Slot slot) {
    Form cut = slot.offer.cut();
    return !slot.settled
        && cut != null
        && (cut.size() <= 3 * Offer.SAMPLE || drafts.get(0).slots.indexOf(slot) == 0);
  }

  /**
   * A definition has its turn only if those before it got theirs: depth must not vary at random.
   */
  private void addSequel(String name) {
    for (Draft draft : drafts) {
      Optional<Slot> slot = draft.subject.clear() ? draft.openSequel(name) : Optional.empty();
      if (slot.isEmpty() || !settle(slot.get(), slot.get().offer.forms(), limit)) {
        return;
      }
    }
  }

  /** Takes the first of the forms that keeps the note within the size. */
  private boolean settle(Slot slot, List<Form> forms, int most) {
    int allowance = slot.offer.allowance();
    int allowed = allowance >= most ? most : Math.min(most, size() + allowance);
    for (Form form : forms) {
      if (take(slot, form, allowed)) {
        slot.settle(form);
        return true;
      }
    }
    return false;
  }

  /** Puts the form in the slot if the note then stays within the size. */
  private boolean take(Slot slot, Form form, int most) {
    Passage before = slot.passage;
    Form lean = form.lean();
    if (form.size() * LEAST_ITEM_SIZE > most
        || (lean != null && form.size() > STRIDE && !take(slot, lean, most + SLACK))) {
      return false;
    }
    int count = 0;
    do {
      count = Math.min(form.size(), count + STRIDE);
      slot.passage = form.first().apply(count);
      // A part of a list ends with a count and a command that the whole will not have.
      if (size() > most + (count < form.size() ? SLACK : 0)) {
        slot.passage = before;
        return false;
      }
    } while (count < form.size());
    return true;
  }

  private int size() {
    return text().length();
  }

  /** Reading a line can show its file to be stale, which changes what every claim says. */
  private String text() {
    Note note = note();
    if (!note.equals(printed) || !code.coverage().equals(coverage)) {
      printed = note;
      coverage = code.coverage();
      text = note.print(code, shown);
    }
    return text;
  }

  private Note note() {
    var passages = new ArrayList<Passage>();
    drafts.forEach(draft -> draft.addTo(passages));
    if (!leftOut.isEmpty()) {
      passages.add(leftOutAside());
    }
    passages.addAll(asides);
    return new Note(frame.opening(), frame.brief(), passages);
  }

  private Aside leftOutAside() {
    List<Place> named =
        leftOut.stream()
            .limit(NAMED_LEFT_OUT)
            .map(definition -> new Place(code.labels().of(definition), "", 0, ""))
            .toList();
    return new Aside(
        Plain.count(leftOut.size(), "more definition") + " left out",
        named,
        leftOut.size() - named.size(),
        "`hook-client note " + code.labels().symbol(leftOut.get(0)) + "` describes the first");
  }
}
