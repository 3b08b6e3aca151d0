package dev.hookd.note.section;

import dev.hookd.calls.Call;
import dev.hookd.calls.Callers;
import dev.hookd.calls.CallersClaim;
import dev.hookd.calls.CallersClaim.Tally;
import dev.hookd.calls.Claim;
import dev.hookd.model.Definition;
import dev.hookd.note.section.Offer.Form;
import dev.hookd.note.section.Offer.Rank;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The calls that are certain, under the functions around them. For a type, its constructions. */
public final class Calls implements OnCallers {
  @Override
  public Optional<Offer> offer(Situation situation) {
    Callers callers = situation.callers();
    List<Call> exact = situation.notListedAbove(callers.exact());
    List<Definition> above = situation.overriddenAbove();
    CallersClaim claim = Claim.onCallers(situation.code(), situation.definition()).apartFrom(above);
    // Most types and constants are never called, so that is no news.
    boolean uncalled =
        situation.definition().kind().isFunction()
            && callers.possible().isEmpty()
            && callers.uses().isEmpty();
    boolean callable = situation.definition().kind().isFunction() || situation.isType();
    if (exact.isEmpty() && !callable) {
      return claim.hasDoubts() && !situation.brief()
          ? Optional.of(Offer.wholeOrNone(page -> claim.printDoubts(page, 1)))
          : Optional.empty();
    }
    if (exact.isEmpty() && !uncalled && above.isEmpty() && !claim.hasDoubts()) {
      return Optional.empty();
    }
    var rows = new SiteRows(situation, exact);
    int values = (int) exact.stream().filter(Call::isValue).count();
    int indirect = (int) exact.stream().filter(call -> call.through() != null).count();
    Function<Rows, Passage> passage =
        some ->
            passage(
                claim, new Tally(exact.size() - values, values, indirect, some.leftOut()), some);
    var forms = new ArrayList<Form>();
    boolean directAlone = indirect > 0 && rows.directSize() > Offer.SAMPLE;
    for (int size : directAlone ? List.of(rows.size(), rows.directSize()) : List.of(rows.size())) {
      var lean = new Form(size, count -> passage.apply(rows.first(count, false)));
      forms.add(new Form(size, count -> passage.apply(rows.first(count, true)), lean));
      forms.add(lean);
    }
    if (rows.renamedSize() > 0) {
      forms.add(new Form(rows.renamedSize(), count -> passage.apply(rows.first(count, true))));
    }
    return Optional.of(
        new Offer(forms, forms.get(0), situation.isMainFunction() ? Rank.VITAL : Rank.USUAL));
  }

  private static Passage passage(CallersClaim claim, Tally tally, Rows rows) {
    return page -> {
      if (tally.calls() + tally.values() == 0) {
        page.line(1, claim.title(tally));
      } else {
        rows.print(page, claim.title(tally));
      }
      claim.printDoubts(page, 1);
    };
  }
}
