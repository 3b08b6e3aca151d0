package dev.hookd.note.section;

import dev.hookd.calls.Code;
import dev.hookd.calls.Row;
import dev.hookd.model.Definition;
import dev.hookd.settings.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The code of a flow's steps, of all or of none: an agent that lacks one step reads them all, and
 * then needs only their lines.
 */
final class StepCode {
  private StepCode() {}

  /** The lead and the code in each form that can be quoted: whole, then without docstrings. */
  static Stream<Passage> after(Passage lead, List<Definition> steps, Situation situation) {
    if (!situation.settings().has(Part.BODY)) {
      return Stream.empty();
    }
    var bare = new HashMap<Definition, List<Row.Quote>>();
    for (Definition step : steps) {
      List<Row.Quote> quotes = Listing.withoutDocstring(situation, step);
      if (!quotes.isEmpty()) {
        bare.put(step, quotes);
      }
    }
    return Stream.concat(
        quote(lead, steps, situation, Map.of()).stream(),
        bare.isEmpty() ? Stream.empty() : quote(lead, steps, situation, bare).stream());
  }

  static Page printPlace(Code code, Definition step, Page page) {
    return page.text(code.labels().of(step) + "  ")
        .place(step.path(), step.line())
        .text("-" + step.endLine());
  }

  private static Optional<Passage> quote(
      Passage lead,
      List<Definition> steps,
      Situation situation,
      Map<Definition, List<Row.Quote>> withoutDocstrings) {
    var parts = new ArrayList<>(List.of(lead));
    for (Definition step : steps) {
      List<Row.Quote> bare = withoutDocstrings.getOrDefault(step, List.of());
      List<Row.Quote> quotes = bare.isEmpty() ? Listing.of(situation, step) : bare;
      if (quotes.isEmpty()) {
        return Optional.empty();
      }
      parts.add(
          page ->
              printPlace(situation.code(), step, page.line(1, "the code of "))
                  .text(bare.isEmpty() ? "" : ", without the docstring")
                  .quotes(0, quotes));
    }
    return Optional.of(page -> parts.forEach(part -> part.print(page)));
  }
}
