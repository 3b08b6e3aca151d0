package dev.hookd.benchmark.speed;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The figures of a run, as a Markdown table and as a chart of those that have a peer. */
final class Report {
  private static final int BAR_LEFT = 250;
  private static final int LONGEST_BAR = 380;
  private static final int ROW_HEIGHT = 20;

  private final List<String> corpora = new ArrayList<>();

  /** By measure, then by who was measured, then by corpus. */
  private final Map<String, Map<String, Map<String, Double>>> figures = new LinkedHashMap<>();

  void startCorpus(String name) {
    corpora.add(name);
  }

  void add(String measure, String who, double value) {
    String corpus = corpora.get(corpora.size() - 1);
    figures
        .computeIfAbsent(measure, unused -> new LinkedHashMap<>())
        .computeIfAbsent(who, unused -> new LinkedHashMap<>())
        .put(corpus, value);
    System.err.println(corpus + ": " + measure + ", " + who + ": " + number(value));
  }

  void add(String measure, String who, Samples millis) {
    add(measure + ", median ms", who, millis.percentile(50));
    add(measure + ", 99th percentile ms", who, millis.percentile(99));
  }

  String table() {
    var table = new StringBuilder("| Measure | Of | " + String.join(" | ", corpora) + " |\n");
    table.append("|---|---|").append("---:|".repeat(corpora.size())).append('\n');
    figures.forEach(
        (measure, rows) ->
            rows.forEach(
                (who, values) -> {
                  table.append("| ").append(measure).append(" | ").append(who).append(" |");
                  for (String corpus : corpora) {
                    Double value = values.get(corpus);
                    table.append(value == null ? "" : " " + number(value)).append(" |");
                  }
                  table.append('\n');
                }));
    return table.toString();
  }

  String chart() {
    var rows = new ArrayList<String>();
    for (String corpus : corpora) {
      figures.forEach(
          (measure, byWho) -> {
            var bars = new LinkedHashMap<String, Double>();
            byWho.forEach((who, values) -> bars.compute(who, (k, none) -> values.get(corpus)));
            if (bars.keySet().stream().anyMatch(who -> who.matches("ripgrep|codegraph"))) {
              addBars(corpus + ": " + measure, bars, rows);
            }
          });
    }
    return "<svg xmlns='http://www.w3.org/2000/svg' width='700' height='%d' font-family='sans-serif' font-size='12'>\n"
            .formatted((rows.size() + 1) * ROW_HEIGHT)
        + "<rect width='100%' height='100%' fill='white'/>\n"
        + String.join("\n", rows)
        + "\n</svg>\n";
  }

  private static void addBars(String title, Map<String, Double> bars, List<String> rows) {
    rows.add(text(8, rows.size(), "bold", title));
    double greatest = bars.values().stream().max(Double::compare).orElseThrow();
    bars.forEach(
        (who, value) -> {
          int width = (int) Math.ceil(LONGEST_BAR * value / greatest);
          String colour = who.startsWith("hookd") ? "#2b6cb0" : "#a0aec0";
          rows.add(
              text(20, rows.size(), "normal", who)
                  + "<rect x='%d' y='%d' width='%d' height='14' fill='%s'/>"
                      .formatted(BAR_LEFT, rows.size() * ROW_HEIGHT + 8, width, colour)
                  + text(BAR_LEFT + width + 6, rows.size(), "normal", number(value)));
        });
  }

  private static String text(int x, int row, String weight, String content) {
    return "<text x='%d' y='%d' font-weight='%s'>%s</text>"
        .formatted(
            x, (row + 1) * ROW_HEIGHT, weight, content.replace("&", "&amp;").replace("<", "&lt;"));
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, value >= 100 ? "%,.0f" : value >= 1 ? "%.1f" : "%.2f", value);
  }
}
