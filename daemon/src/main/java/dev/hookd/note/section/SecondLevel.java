package dev.hookd.note.section;

import dev.hookd.calls.Call;
import dev.hookd.calls.Callers;
import dev.hookd.calls.Claim;
import dev.hookd.model.Definition;
import dev.hookd.settings.Part;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The callers of a definition's callers.
 *
 * @param asked whether the agent may be after it, so that it is told even if empty or too wide
 */
public record SecondLevel(boolean asked) implements OnCallers {
  @Override
  public Optional<Offer> offer(Situation situation) {
    List<Definition> callers = directCallers(situation, asked);
    if (situation.isType() || callers.isEmpty() || !situation.settings().has(Part.NEXT_HOP)) {
      return Optional.empty();
    }
    Claim first = Claim.onCallers(situation.code(), situation.definition()).claim();
    Optional<Offer> offer =
        Level.above(situation, callers, first, asked)
            .filter(level -> asked || level.hasCalls())
            .map(level -> level.offer(false));
    return asked ? Optional.of(Level.orCommand(offer, situation, "their callers", 2)) : offer;
  }

  /** If one of a few possible calls proves to be real, the agent needs its callers too. */
  static List<Definition> directCallers(Situation situation, boolean asked) {
    Callers callers = situation.callers();
    List<Call> possible =
        asked && callers.possible().size() <= Offer.SAMPLE ? callers.possible() : List.of();
    return Level.functionsAround(
        situation,
        Stream.concat(callers.exact().stream(), possible.stream()),
        List.of(situation.definition()));
  }
}
