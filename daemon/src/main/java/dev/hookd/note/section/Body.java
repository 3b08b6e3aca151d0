package dev.hookd.note.section;

import dev.hookd.calls.Row;
import dev.hookd.model.Definition;
import dev.hookd.settings.Part;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A definition's code, whole or not at all. Only a docstring may make way for the rest. */
public final class Body implements Section {
  /** The most of a note that it may take, so that the heading and the counts fit beside it. */
  private static final double SHARE = 0.75;

  /** What a line's number and margin add. */
  private static final int PER_LINE = 10;

  @Override
  public Optional<Offer> offer(Situation situation) {
    if (!situation.settings().has(Part.BODY)) {
      return Optional.empty();
    }
    Definition definition = situation.definition();
    List<Offer.Form> forms =
        Stream.of(
                formOf(situation, "its code", Listing.of(situation, definition)),
                formOf(
                    situation,
                    "its code, without the docstring",
                    Listing.withoutDocstring(situation, definition)))
            .flatMap(Optional::stream)
            .toList();
    return forms.isEmpty()
        ? Optional.empty()
        : Optional.of(new Offer(forms, null, Offer.Rank.VITAL));
  }

  private static Optional<Offer.Form> formOf(
      Situation situation, String what, List<Row.Quote> quotes) {
    boolean intact = quotes.stream().allMatch(quote -> situation.shown().survives(quote.code()));
    String title = what + (intact ? ":" : ", cut with ... at angle brackets:");
    int size = quotes.stream().mapToInt(quote -> quote.code().length() + PER_LINE).sum();
    int margin = situation.brief() ? 0 : 2;
    return quotes.isEmpty() || size > SHARE * situation.settings().listBudget()
        ? Optional.empty()
        : Optional.of(Offer.Form.of(page -> page.line(1, title).quotes(margin, quotes)));
  }

  @Override
  public void fingerprint(Situation situation, Fingerprint facts) {
    Definition definition = situation.definition();
    facts.add(definition.startLine()).add(Listing.linesOf(situation.code(), definition));
  }
}
