package dev.hookd.withheld;

import dev.hookd.index.Graph;
import dev.hookd.model.Definition;
import dev.hookd.model.FileKind;
import dev.hookd.model.FileKinds;
import dev.hookd.model.Occurrence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the routes in open files that take part of their path from a withheld constant or mount.
 */
final class BorrowedText {
  private static final Pattern PARAMETER = Pattern.compile("\\{.*|<.*|\\[.*|:.*");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}_-]+");

  private final Graph whole;
  private final Predicate<String> isWithheld;
  private final Map<String, Boolean> secrets = new HashMap<>();
  private @Nullable Boolean hasWithheldSource;

  BorrowedText(Graph whole, Predicate<String> isWithheld) {
    this.whole = whole;
    this.isWithheld = isWithheld;
  }

  /** Its name, less each segment that may be a withheld file's alone. */
  String nameOf(Definition route) {
    return nameOf(route, word -> secrets.computeIfAbsent(word, this::isSecret));
  }

  /** Less each segment that no open file has now. */
  String earlierNameOf(Definition route) {
    return nameOf(
        route,
        word -> whole.occurrencesOf(word).stream().map(Occurrence::path).allMatch(isWithheld));
  }

  private static String nameOf(Definition route, Predicate<String> isSecret) {
    String[] segments = route.name().split("/", -1);
    for (int i = 1; i < segments.length; i++) {
      if (BETWEEN_WORDS
          .splitAsStream(PARAMETER.matcher(segments[i]).replaceFirst(""))
          .anyMatch(word -> !route.path().contains(word) && isSecret.test(word))) {
        segments[i] = Mask.HIDDEN;
      }
    }
    return String.join("/", segments);
  }

  /** A word that looks like a key is not indexed, so there is no telling which file has it. */
  private boolean isSecret(String word) {
    List<Occurrence> occurrences = whole.occurrencesOf(word);
    return occurrences.isEmpty()
        ? word.chars().anyMatch(Character::isDigit) && hasWithheldSource()
        : occurrences.stream().map(Occurrence::path).allMatch(isWithheld);
  }

  private boolean hasWithheldSource() {
    if (hasWithheldSource == null) {
      hasWithheldSource =
          whole.paths().stream()
              .anyMatch(
                  path ->
                      FileKinds.of(path).role() == FileKind.Role.SOURCE && isWithheld.test(path));
    }
    return hasWithheldSource;
  }
}
