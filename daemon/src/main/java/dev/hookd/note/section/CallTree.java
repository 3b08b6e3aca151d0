package dev.hookd.note.section;

import dev.hookd.calls.Code;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.Site;
import dev.hookd.note.section.Descent.Step;
import dev.hookd.settings.Part;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A map of what lies below a definition, with the lines of each function, from which one call can
 * read a whole flow. The agent knows better than any rule which branch it is after.
 */
public final class CallTree implements Section {
  private static final int[] SIZES = {60, 45, 30, 15};
  private static final int MOST_WITH_CODE = 15;

  @Override
  public Optional<Offer> offer(Situation situation) {
    List<Step> ranked = situation.trail().map();
    if (ranked.isEmpty() || !situation.settings().has(Part.CALLEES)) {
      return Optional.empty();
    }
    List<Passage> maps =
        IntStream.of(SIZES).mapToObj(size -> passage(situation, ranked, size)).toList();
    List<Definition> all =
        ranked.stream()
            .flatMap(end -> end.way().stream())
            .map(Step::definition)
            .distinct()
            .toList();
    Stream<Passage> withCode =
        all.size() <= MOST_WITH_CODE ? StepCode.after(maps.get(0), all, situation) : Stream.empty();
    return Optional.of(
        Offer.wholeOrNone(Stream.concat(withCode, maps.stream()).toArray(Passage[]::new)));
  }

  @Override
  public void fingerprint(Situation situation, Fingerprint facts) {
    facts.add(situation.shown().topic()).add(situation.code().info().generation());
  }

  private static Passage passage(Situation situation, List<Step> ranked, int size) {
    var chosen = new LinkedHashMap<Definition, Step>();
    for (int i = 0; i < ranked.size() && chosen.size() < size; i++) {
      ranked.get(i).way().forEach(step -> chosen.putIfAbsent(step.definition(), step));
    }
    var byCaller = new LinkedHashMap<Definition, List<Step>>();
    for (Step step : chosen.values()) {
      Definition caller = Objects.requireNonNull(step.before()).definition();
      byCaller.computeIfAbsent(caller, unused -> new ArrayList<>()).add(step);
    }
    byCaller
        .values()
        .forEach(steps -> steps.sort(Comparator.comparingInt(it -> siteOf(it).line())));
    return page -> {
      page.line(1, "part of what it leads to, each under one function that uses it:");
      print(situation.code(), situation.definition(), byCaller, 2, page);
    };
  }

  private static void print(
      Code code, Definition caller, Map<Definition, List<Step>> byCaller, int depth, Page page) {
    for (Step step : byCaller.getOrDefault(caller, List.of())) {
      Definition callee = step.definition();
      page.line(depth, code.labels().of(callee) + " ");
      page.place(callee.path(), callee.line()).text("-" + callee.endLine());
      page.text(siteOf(step).confidence() == Confidence.EXACT ? "" : " (possibly)");
      print(code, callee, byCaller, depth + 1, page);
    }
  }

  private static Site siteOf(Step step) {
    return Objects.requireNonNull(step.site());
  }
}
