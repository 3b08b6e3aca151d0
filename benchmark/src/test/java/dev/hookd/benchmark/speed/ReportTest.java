package dev.hookd.benchmark.speed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class ReportTest {
  @Test
  void givesPercentilesByRankAndLeavesUnmeasuredCellsEmpty() {
    var samples = new Samples();
    for (int value = 200; value >= 1; value--) {
      samples.add(value);
    }
    var report = new Report();
    report.startCorpus("small");
    report.add("Search", "ripgrep", samples);
    report.startCorpus("big");
    report.add("Search, median ms", "hookd", 2.25);

    assertEquals(
        """
        | Measure | Of | small | big |
        |---|---|---:|---:|
        | Search, median ms | ripgrep | 100 | |
        | Search, median ms | hookd | | 2.3 |
        | Search, 99th percentile ms | ripgrep | 198 | |
        """,
        report.table());
    assertTrue(report.chart().contains(">small: Search, median ms<"));
  }
}
