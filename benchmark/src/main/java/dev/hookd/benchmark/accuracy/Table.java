package dev.hookd.benchmark.accuracy;

import dev.hookd.benchmark.Codegraph;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The figures of a run in Markdown, a row for each corpus. */
final class Table {
  private final StringBuilder text = new StringBuilder();

  Table() {
    var titles = new ArrayList<>(List.of("corpus", "calls"));
    Arrays.stream(Figure.values()).map(Figure::label).forEach(titles::add);
    titles.addAll(List.of("name-only", "codegraph " + Codegraph.VERSION));
    addRow(titles);
    text.append("|---|").append("---:|".repeat(titles.size() - 1)).append('\n');
  }

  void add(String corpus, Score hookd, Score nameOnly, @Nullable Score peer) {
    var cells =
        new ArrayList<>(List.of(corpus, String.format(Locale.ROOT, "%,d", hookd.calls().size())));
    Arrays.stream(Figure.values()).map(hookd::get).map(Figure::format).forEach(cells::add);
    cells.add(precisionAndRecall(nameOnly));
    cells.add(peer == null ? "not run" : precisionAndRecall(peer));
    addRow(cells);
  }

  @Override
  public String toString() {
    return text.toString();
  }

  private void addRow(List<String> cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  private static String precisionAndRecall(Score score) {
    return String.format(
        Locale.ROOT, "%.2f / %.2f", score.get(Figure.PRECISION), score.get(Figure.RECALL));
  }
}
