package dev.hookd.benchmark.speed;

import java.util.ArrayList;
import java.util.List;

/** Repeated timings of one thing. */
final class Samples {
  private final List<Double> values = new ArrayList<>();

  void add(double value) {
    values.add(value);
  }

  /** By nearest rank, so always a value that was measured. */
  double percentile(int percent) {
    int rank = (values.size() * percent + 99) / 100;
    return values.stream().sorted().toList().get(Math.max(0, rank - 1));
  }
}
