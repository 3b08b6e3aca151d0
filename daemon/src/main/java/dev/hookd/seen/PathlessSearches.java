package dev.hookd.seen;

import dev.hookd.search.Printout;
import dev.hookd.search.Reading;
import dev.hookd.search.Search;
import dev.hookd.search.Search.Mode;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The searches that can print a line without its path. A line is theirs whose words it holds. */
final class PathlessSearches {
  private static final int MAX_WORDS = 24;

  /**
   * Where a line came from.
   *
   * @param matched whether any search may have matched it
   * @param file null unless it can only be from one
   */
  record Origin(boolean matched, @Nullable Path file, boolean trueNumbers) {}

  private final PrintedPaths paths;
  private final List<Printout> printouts;
  private final List<List<String>> words;
  private final boolean nothingElsePrintsNumbers;
  private final Map<BitSet, Origin> origins = new HashMap<>();

  PathlessSearches(Reading reading, PrintedPaths paths) {
    this.paths = paths;
    printouts =
        reading.printouts().stream()
            .filter(printout -> printout.pathless() && printout.search().mode() == Mode.LINES)
            .toList();
    words = printouts.stream().map(printout -> wordsOf(printout.search())).toList();
    nothingElsePrintsNumbers = printouts.size() == 1 && reading.excerpts().isEmpty();
  }

  Origin originOf(String text, boolean numbered) {
    BitSet candidates = new BitSet();
    if (numbered && nothingElsePrintsNumbers) {
      candidates.set(0);
    } else {
      String lowered = text.toLowerCase(Locale.ROOT);
      for (int i = 0; i < printouts.size(); i++) {
        boolean layoutFits =
            numbered || !printouts.get(i).numbered() || printouts.get(i).rewritten();
        candidates.set(i, layoutFits && holdsAny(lowered, words.get(i)));
      }
    }
    return origins.computeIfAbsent(candidates, this::originAmong);
  }

  private static boolean holdsAny(String text, List<String> words) {
    for (String word : words) {
      if (text.contains(word)) {
        return true;
      }
    }
    return words.isEmpty();
  }

  private Origin originAmong(BitSet candidates) {
    List<Printout> sources = candidates.stream().mapToObj(printouts::get).toList();
    List<Path> files =
        sources.stream().flatMap(source -> source.search().paths().stream()).distinct().toList();
    if (files.size() > 1) {
      files = files.stream().filter(paths::exists).limit(2).toList();
    }
    return new Origin(
        !sources.isEmpty(),
        files.size() == 1 && paths.isFile(files.get(0)) ? files.get(0) : null,
        sources.stream().allMatch(Printout::trueNumbers));
  }

  /** Empty if any line may be a hit. */
  private static List<String> wordsOf(Search search) {
    List<String> words =
        Stream.concat(search.symbols().stream(), search.guesses().stream())
            .map(symbol -> symbol.name().toLowerCase(Locale.ROOT))
            .distinct()
            .toList();
    return words.size() > MAX_WORDS ? List.of() : words;
  }
}
