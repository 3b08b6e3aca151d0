package dev.hookd.prompt;

import static java.util.stream.Collectors.toCollection;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a prompt says beside its names. It never makes a note, but tells which way a flow goes.
 *
 * @param stems of its words, without those that any question has
 * @param phrases each pair of neighbouring words in quotation marks, as from an error message
 */
public record Topic(Set<String> stems, List<String> phrases) {
  public static final Topic NONE = new Topic(Set.of(), List.of());

  private static final int SHORTEST_STEM = 3;
  private static final int SHORTEST_PHRASE = 10;
  private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}++|\\p{Lu}++(?!\\p{Ll})");
  private static final Pattern QUOTED = Pattern.compile("[\"“`]([^\"“”`\\n]{1,200}+)[\"”`]");

  /** Taken off in turn, so that "tokenizers" and "token" meet, as do "compiling" and "compile". */
  private static final List<String> ENDINGS =
      List.of("s", "ing", "ed", "er", "or", "ion", "e", "at", "iz", "i", "y");

  private static final Set<String> EMPTY_STEMS =
      stemsOf(
          "about after all and any are been before between but call can code describe does each end"
              + " explain flow for from function get goes happen has have how into its method not"
              + " one out place step that the then there this through until walk was way what when"
              + " where which why with you");

  static Topic of(String text) {
    Set<String> stems = stemsOf(text);
    stems.removeAll(EMPTY_STEMS);
    List<String> phrases =
        QUOTED
            .matcher(text)
            .results()
            .flatMap(quoted -> pairsIn(quoted.group(1).split(" ")))
            .filter(pair -> pair.length() >= SHORTEST_PHRASE)
            .toList();
    return new Topic(stems, phrases);
  }

  /** Of the words in a name or a text. */
  public static Set<String> stemsOf(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().toLowerCase(Locale.ROOT))
        .filter(word -> word.length() >= SHORTEST_STEM)
        .map(Topic::stemOf)
        .collect(toCollection(LinkedHashSet::new));
  }

  private static String stemOf(String word) {
    int end = word.length();
    for (String ending : ENDINGS) {
      int start = end - ending.length();
      end = start >= SHORTEST_STEM && word.startsWith(ending, start) ? start : end;
    }
    boolean isDoubled = end > SHORTEST_STEM && word.charAt(end - 1) == word.charAt(end - 2);
    return word.substring(0, isDoubled ? end - 1 : end);
  }

  private static Stream<String> pairsIn(String[] words) {
    return IntStream.range(1, words.length).mapToObj(i -> words[i - 1] + " " + words[i]);
  }
}
