package dev.hookd.note.section;

import dev.hookd.calls.Call;
import dev.hookd.calls.Doubts;
import dev.hookd.calls.Plain;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.note.section.Offer.Form;
import dev.hookd.note.section.Offer.Rank;
import java.util.List;
import java.util.Optional;

/** Sites that may or may not be calls of the definition. */
public final class PossibleCalls implements OnCallers {
  /** More undecided sites than this are rarely callers, and do not earn more than the budget. */
  private static final int FEW = 10;

  @Override
  public Optional<Offer> offer(Situation situation) {
    List<Call> possible = situation.notListedAbove(situation.callers().possible());
    if (possible.isEmpty()) {
      return Optional.empty();
    }
    Definition definition = situation.definition();
    String noun = definition.kind() == DefinitionKind.PROPERTY ? "possible use" : "possible call";
    String basis = new Doubts(situation.code()).basisOf(possible);
    var rows = new SiteRows(situation, possible);
    Form form = rows.under(Plain.count(possible.size(), noun) + ", " + basis, true);

    boolean vital = situation.isMainFunction() && rows.size() <= FEW;
    return Optional.of(Offer.list(form, vital ? Rank.VITAL : Rank.USUAL));
  }
}
