package dev.hookd.note.section;

import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.calls.Row.Quote;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.Site;
import dev.hookd.note.section.Descent.Step;
import dev.hookd.settings.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * The way from a definition to what else a prompt speaks of. Its code comes whole or not at all: an
 * agent that lacks one step reads them all, and then needs only their lines.
 */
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
    var full = new ArrayList<>(isChain ? List.<Passage>of() : List.of(way));
    for (Definition step : between) {
      List<Quote> quotes = Listing.of(situation, step);
      if (quotes.isEmpty() || !situation.settings().has(Part.BODY)) {
        return Optional.of(Offer.wholeOrNone(lean));
      }
      full.add(page -> printPlace(code, step, page.line(1, "the code of ")).quotes(0, quotes));
    }
    return Optional.of(Offer.wholeOrNone(page -> full.forEach(it -> it.print(page)), lean));
  }

  @Override
  public void fingerprint(Situation situation, Fingerprint facts) {
    facts.add(situation.shown().topic()).add(situation.code().info().generation());
  }

  private static void printPlaces(Code code, List<Definition> steps, Page page) {
    page.line(1, "the steps of that chain:");
    steps.forEach(step -> printPlace(code, step, page.line(2, "")));
  }

  private static void printWay(Code code, Trail trail, Page page) {
    page.line(1, "one way on from it, each step used by the one before:");
    for (Step step : trail.steps()) {
      Definition next = step.definition();
      Site site = Objects.requireNonNull(step.site());
      printPlace(code, next, page.line(2, ""))
          .text("  (" + useBy(site) + " on line " + site.line());
      code.graph()
          .definition(site.target())
          .filter(target -> !target.equals(next))
          .ifPresent(target -> page.text(", through " + Plain.name(target.qualifiedName())));
      page.text(")");
    }
  }

  private static Page printPlace(Code code, Definition step, Page page) {
    return page.text(code.labels().of(step) + "  ")
        .place(step.path(), step.line())
        .text("-" + step.endLine());
  }

  private static String useBy(Site site) {
    String use = site.kind().isCall() ? "called" : "taken as a value";
    return site.confidence() == Confidence.EXACT ? use : "possibly " + use;
  }
}
