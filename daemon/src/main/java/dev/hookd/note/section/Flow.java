package dev.hookd.note.section;

import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Site;
import dev.hookd.note.section.Descent.Step;
import dev.hookd.settings.Part;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The way from a definition to what else a prompt speaks of. */
public final class Flow implements Section {
  @Override
  public Optional<Offer> offer(Situation situation) {
    Trail trail = situation.trail();
    if (trail.steps().isEmpty() || !situation.settings().has(Part.CALLEES)) {
      return Optional.empty();
    }
    List<Definition> between =
        trail.steps().stream()
            .map(Step::definition)
            .filter(it -> !situation.subjects().contains(it))
            .toList();
    boolean isChain = trail.isChain();
    if (isChain && between.isEmpty()) {
      return Optional.empty();
    }
    Code code = situation.code();
    Passage way = page -> printWay(code, trail, page);
    Passage lean = isChain ? page -> printPlaces(code, between, page) : way;
    Stream<Passage> full = StepCode.after(isChain ? page -> {} : way, between, situation);
    return Optional.of(
        Offer.wholeOrNone(Stream.concat(full, Stream.of(lean)).toArray(Passage[]::new)));
  }

  @Override
  public void fingerprint(Situation situation, Fingerprint facts) {
    facts.add(situation.shown().topic()).add(situation.code().info().generation());
  }

  private static void printPlaces(Code code, List<Definition> steps, Page page) {
    page.line(1, "the steps of that chain:");
    steps.forEach(step -> StepCode.printPlace(code, step, page.line(2, "")));
  }

  private static void printWay(Code code, Trail trail, Page page) {
    page.line(1, "one way on from it, each step used by the one before:");
    for (Step step : trail.steps()) {
      Definition next = step.definition();
      Site site = Objects.requireNonNull(step.site());
      StepCode.printPlace(code, next, page.line(2, ""))
          .text("  (" + useBy(site, next) + " on line " + site.line());
      code.graph()
          .definition(site.target())
          .filter(target -> !target.equals(next))
          .ifPresent(target -> page.text(", through " + Plain.name(target.qualifiedName())));
      page.text(")");
    }
  }

  private static String useBy(Site site, Definition used) {
    String access = site.access().reads() ? "read" : "set";
    String noCall = used.kind() == DefinitionKind.PROPERTY ? access : "taken as a value";
    String use = site.kind().isCall() ? "called" : noCall;
    return site.confidence() == Confidence.EXACT ? use : "possibly " + use;
  }
}
