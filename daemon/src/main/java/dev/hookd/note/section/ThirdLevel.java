package dev.hookd.note.section;

import dev.hookd.calls.Call;
import dev.hookd.calls.Claim;
import dev.hookd.calls.Code;
import dev.hookd.model.Definition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The callers of the second level. No function is followed twice.
 *
 * @param asked whether the agent may be after it; if not, it must be short and complete
 */
public record ThirdLevel(boolean asked) implements OnCallers {
  private static final int WORTH_UNASKED = 600;

  @Override
  public Optional<Offer> offer(Situation situation) {
    if (!asked && !situation.above().isEmpty()) {
      return Optional.empty();
    }
    Code code = situation.code();
    List<Definition> direct = SecondLevel.directCallers(situation, asked);
    var followed = new ArrayList<>(direct);
    followed.add(situation.definition());
    Claim below = Claim.onFiles(code);
    for (Definition one : followed) {
      if (below.isWhole() && !Level.isOnlyRun(code, one)) {
        below = below.and(Claim.onCallers(code, one).claim());
      }
    }
    if (!asked && !below.isWhole()) {
      return Optional.empty();
    }
    Stream<Call> second = direct.stream().map(code.graph()::callersOf).flatMap(Level::followed);
    List<Definition> callers = Level.functionsAround(situation, second, followed);
    if (callers.isEmpty()) {
      return Optional.empty();
    }
    Optional<Offer> offer =
        Level.above(situation, callers, below, asked)
            .filter(level -> !level.isEmpty())
            .map(level -> level.offer(true));
    return asked
        ? Optional.of(Level.orCommand(offer, situation, "the callers of those", 3))
        : offer.map(level -> level.worth(WORTH_UNASKED));
  }
}
