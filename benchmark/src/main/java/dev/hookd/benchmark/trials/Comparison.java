package dev.hookd.benchmark.trials;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * An arm beside plain grep, with 95 % intervals from a paired bootstrap. Questions are resampled
 * whole, since the repeats of one are not independent evidence.
 *
 * @param repeats the fewest pairs that any question has
 */
record Comparison(Interval ratio, Interval f1Difference, int questions, int repeats) {
  static final double MOST_RATIO = 0.90;
  static final double LEAST_F1_DIFFERENCE = -0.02;
  static final int QUESTIONS_NEEDED = 12;
  static final int REPEATS_NEEDED = 3;
  private static final int RESAMPLES = 10_000;
  private static final double ROUNDING = 1e-9;

  record Interval(double estimate, double low, double high) {}

  /** One repeat of one question in both arms. */
  record Pair(int question, double grepContext, double armContext, double f1Difference) {
    /**
     * A failure on either side counts against the arm: it saves nothing, and grep is taken as
     * right.
     */
    static Pair of(int index, Question question, Outcome grep, Outcome arm) {
      double grepContext =
          (double) (grep.failed() && !arm.failed() ? arm.context() : grep.context());
      double armContext =
          arm.failed() ? Math.max(grepContext, (double) arm.context()) : (double) arm.context();
      return new Pair(
          index,
          grepContext,
          armContext,
          arm.f1(question) - (grep.failed() ? 1 : grep.f1(question)));
    }
  }

  enum Verdict {
    PASS,
    FAIL,
    /** Inside the bounds, but with too few trials, or with some not run. */
    NOT_SHOWN
  }

  /** Needs at least one pair. */
  static Comparison of(List<Pair> pairs, long seed) {
    Collection<List<Pair>> groups =
        pairs.stream()
            .collect(Collectors.groupingBy(Pair::question, TreeMap::new, Collectors.toList()))
            .values();
    List<Pair> means =
        groups.stream()
            .map(
                group ->
                    new Pair(
                        group.get(0).question(),
                        mean(group, Pair::grepContext),
                        mean(group, Pair::armContext),
                        mean(group, Pair::f1Difference)))
            .toList();
    return new Comparison(
        bootstrap(means, seed, Comparison::ratioOf),
        bootstrap(means, seed, sample -> mean(sample, Pair::f1Difference)),
        means.size(),
        groups.stream().mapToInt(List::size).min().orElseThrow());
  }

  Verdict verdict(boolean allRun) {
    if (ratio.high() > MOST_RATIO + ROUNDING
        || f1Difference.low() < LEAST_F1_DIFFERENCE - ROUNDING) {
      return Verdict.FAIL;
    }
    return allRun && questions >= QUESTIONS_NEEDED && repeats >= REPEATS_NEEDED
        ? Verdict.PASS
        : Verdict.NOT_SHOWN;
  }

  private static double ratioOf(List<Pair> pairs) {
    double grep = mean(pairs, Pair::grepContext);
    return grep == 0 ? 1 : mean(pairs, Pair::armContext) / grep;
  }

  private static Interval bootstrap(
      List<Pair> questions, long seed, ToDoubleFunction<List<Pair>> statistic) {
    var random = new Random(seed);
    double[] values = new double[RESAMPLES];
    for (int i = 0; i < RESAMPLES; i++) {
      values[i] =
          statistic.applyAsDouble(
              random.ints(questions.size(), 0, questions.size()).mapToObj(questions::get).toList());
    }
    Arrays.sort(values);
    int tail = RESAMPLES / 40;
    return new Interval(
        statistic.applyAsDouble(questions), values[tail], values[RESAMPLES - 1 - tail]);
  }

  private static double mean(List<Pair> pairs, ToDoubleFunction<Pair> value) {
    return pairs.stream().mapToDouble(value).average().orElseThrow();
  }
}
