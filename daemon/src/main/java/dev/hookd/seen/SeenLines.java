package dev.hookd.seen;

import dev.hookd.search.Printout;
import dev.hookd.search.Reading;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The lines found in one output. A line counts as seen only if its text is what the file holds now,
 * so a line that was shortened, misread or edited since is printed again.
 */
final class SeenLines implements Seen {
  /** A null file is any that a search prints without its path; line 0 is any line. */
  private record Key(@Nullable Path file, int line) {}

  private final Reading reading;
  private final boolean delivered;
  private final Map<Key, Set<String>> texts = new HashMap<>();
  private final Set<String> excerptTexts = new HashSet<>();
  private final List<Hit> hits = new ArrayList<>();
  private final Set<Path> paths = new LinkedHashSet<>();
  private final List<Hit> unfiled = new ArrayList<>();
  private boolean empty;
  private boolean cut;

  SeenLines(Reading reading, boolean delivered) {
    this.reading = reading;
    this.delivered = delivered;
  }

  /** Notes a line that a search printed, or that came with a number. */
  void addLine(Hit line) {
    unfiled.add(line);
  }

  /** Notes a line that {@code cat} or {@code sed} may have printed. */
  void addExcerptText(String text) {
    excerptTexts.add(text);
  }

  void addHit(Hit hit) {
    hits.add(hit);
  }

  void addPath(Path file) {
    paths.add(file);
  }

  void finish(boolean empty, boolean cut) {
    this.empty = empty;
    this.cut = cut;
  }

  @Override
  public boolean sawLine(Path file, int line, String currentText) {
    if (!delivered) {
      return false;
    }
    for (Hit printed : unfiled) {
      texts
          .computeIfAbsent(new Key(printed.file(), printed.line()), key -> new HashSet<>(2))
          .add(printed.text());
    }
    unfiled.clear();
    String text = currentText.strip();
    if (has(file, line, text) || has(file, 0, text)) {
      return true;
    }
    boolean numbered = has(null, line, text);
    if ((numbered || excerptTexts.contains(text))
        && reading.excerpts().stream().anyMatch(excerpt -> excerpt.holds(file, line))) {
      return true;
    }
    return (numbered || has(null, 0, text))
        && reading.printouts().stream()
            .filter(Printout::pathless)
            .anyMatch(printout -> printout.search().covers(file));
  }

  private boolean has(@Nullable Path file, int line, String text) {
    return texts.getOrDefault(new Key(file, line), Set.of()).contains(text);
  }

  @Override
  public List<Hit> hits() {
    return Collections.unmodifiableList(hits);
  }

  @Override
  public Set<Path> printedPaths() {
    return delivered ? Collections.unmodifiableSet(paths) : Set.of();
  }

  @Override
  public boolean isEmpty() {
    return empty;
  }

  @Override
  public boolean isCut() {
    return cut;
  }
}
