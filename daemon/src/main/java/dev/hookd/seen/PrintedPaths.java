package dev.hookd.seen;

import dev.hookd.search.Places;
import dev.hookd.search.Reading;
import dev.hookd.search.Search;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the start of a line is a path that one of the searches printed. Mostly its spelling
 * decides; the file system is asked only where that leaves a doubt.
 */
final class PrintedPaths {
  private static final int MAX_LENGTH = 1024;
  private static final int MAX_JOINS = 20_000;
  private static final int MAX_LOOKUPS = 2_000;

  private final Places places;
  private final List<Path> directories;
  private final Set<Path> searched = new HashSet<>();
  private final Map<String, Optional<Path>> answers = new HashMap<>();
  private final Map<Path, Boolean> existing = new HashMap<>();
  private int joins;

  PrintedPaths(Reading reading) {
    places = reading.places();
    directories = reading.searches().stream().map(Search::directory).distinct().toList();
    reading.searches().forEach(search -> searched.addAll(search.paths()));
  }

  /**
   * The file that this text names, if any.
   *
   * @param numbered whether a line number follows, which makes a path likely
   */
  @Nullable Path fileNamed(String text, boolean numbered) {
    if (text.isEmpty() || text.length() > MAX_LENGTH || Character.isWhitespace(text.charAt(0))) {
      return null;
    }
    Optional<Path> answer = answers.get(text);
    if (answer == null) {
      answer = resolve(text, numbered);
      answers.put(text, answer);
    }
    return answer.orElse(null);
  }

  private Optional<Path> resolve(String text, boolean numbered) {
    boolean extension = hasExtension(text);
    boolean plain = isPlain(text);
    boolean evident = plain && (numbered || (extension && text.indexOf('/') >= 0));
    if (!extension && !plain) {
      return Optional.empty();
    }
    Optional<Path> likely = Optional.empty();
    for (Path directory : directories) {
      if (joins++ > MAX_JOINS) {
        break;
      }
      Optional<Path> file =
          Places.join(directory, text).map(places::throughKnownLinks).filter(this::wasSearched);
      if (file.isEmpty()) {
        continue;
      }
      if ((evident && directories.size() == 1) || exists(file.get())) {
        return file;
      }
      if (likely.isEmpty() && evident) {
        likely = file;
      }
    }
    return likely;
  }

  private boolean wasSearched(Path file) {
    if (searched.size() == 1) {
      return file.startsWith(searched.iterator().next());
    }
    for (Path at = file; at != null; at = at.getParent()) {
      if (searched.contains(at)) {
        return true;
      }
    }
    return false;
  }

  boolean exists(Path file) {
    return existing.computeIfAbsent(
        file, path -> existing.size() < MAX_LOOKUPS && Files.isRegularFile(path));
  }

  /** Whether a path that was searched is a file, or was one by the look of it. */
  boolean isFile(Path path) {
    return exists(path) || hasExtension(String.valueOf(path.getFileName()));
  }

  /** Whether it has only the characters of an everyday path, and cannot be {@code 12-code}. */
  private static boolean isPlain(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Character.isLetterOrDigit(c) && "/._-+@$".indexOf(c) < 0) {
        return false;
      }
    }
    return !startsLikeContext(text);
  }

  private static boolean startsLikeContext(String text) {
    int digits = Lines.digitsAt(text, 0);
    return digits > 0 && (digits == text.length() || text.charAt(digits) == '-');
  }

  private static boolean hasExtension(String text) {
    int dot = text.lastIndexOf('.');
    return dot >= 0 && Lines.extensionEnd(text, dot) == text.length();
  }
}
