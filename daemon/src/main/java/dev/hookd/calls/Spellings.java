package dev.hookd.calls;

import dev.hookd.model.Definition;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.WordForm;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The ways in which templates, settings and frameworks conventionally write a name. */
final class Spellings {
  /** How a spelling comes from the name. */
  enum Way {
    SAME,
    /** The same words in another case, as {@code send-alerts} for {@code sendAlerts}. */
    RECASED,
    /** Without what marks its role, as {@code caption} for {@code getCaption}. */
    SHORTENED,
    /** Its file's name, by which a default export is imported under any name at all. */
    MODULE,
    /** Its start, to which code adds the rest, as {@code visit_} for {@code visit_name}. */
    PREFIX,
    /** Its end, as {@code _path} for {@code story_path}. */
    SUFFIX,
    /** None at all: the name is computed, as in {@code getattr(self, name)}. */
    COMPUTED;

    /** Where a word that is spelled in this way could stand for the name. */
    Set<WordForm> forms() {
      if (isPartial()) {
        return PIECES;
      }
      return this == SAME || this == SHORTENED ? WHOLE_WORDS : TEXTS;
    }

    boolean isPartial() {
      return this == PREFIX || this == SUFFIX || this == COMPUTED;
    }
  }

  private static final Set<WordForm> PIECES = EnumSet.of(WordForm.PREFIX);
  private static final Set<WordForm> WHOLE_WORDS =
      EnumSet.complementOf(EnumSet.of(WordForm.PREFIX));
  private static final Set<WordForm> TEXTS =
      EnumSet.of(WordForm.STRING, WordForm.EXPRESSION, WordForm.TEXT);
  private static final Pattern NAME = Pattern.compile("[#$@]?[\\p{L}\\p{N}_$-]+[?!=]?");
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}\\p{N}]+|(?<=[\\p{Ll}\\p{N}])(?=\\p{Lu})");

  private static final Set<String> GETTERS = Set.of("get", "is", "has");

  /** Accessors, and the methods that a framework looks up from a field's or an action's name. */
  private static final Set<String> LEADING =
      Set.of("get", "set", "is", "has", "scope", "clean", "validate", "resolve", "action");

  private static final Set<String> TRAILING =
      Set.of("attribute", "action", "controller", "component", "directive", "pipe");

  private Spellings() {}

  /** Empty for a name that is no word, as an operator's. */
  static Map<String, Way> of(Definition definition) {
    String name = definition.name();
    var spellings = new LinkedHashMap<String, Way>();
    if (!NAME.matcher(name).matches()) {
      return spellings;
    }
    spellings.put(name, Way.SAME);
    List<String> words = BETWEEN_WORDS.splitAsStream(name).filter(w -> !w.isEmpty()).toList();
    if (words.size() > 1 && !name.startsWith("_")) {
      cases(words).forEach(spelling -> spellings.putIfAbsent(spelling, Way.RECASED));
      List<String> stem = stemOf(words, definition);
      if (!stem.isEmpty() && stem.size() < words.size()) {
        cases(stem).forEach(spelling -> spellings.putIfAbsent(spelling, Way.SHORTENED));
        // The property of getURL is URL.
        if (stem.get(0).length() > 1 && Character.isUpperCase(stem.get(0).charAt(1))) {
          spellings.putIfAbsent(String.join("", stem), Way.SHORTENED);
        }
      }
    }
    if (definition.family().equals("typescript") && definition.owner() == null) {
      spellings.putIfAbsent(moduleOf(definition), Way.MODULE);
    }
    return spellings;
  }

  /** The pieces from which code could put a function's name together. */
  static Map<String, Way> piecesOf(String name, boolean isUncalled) {
    var pieces = new LinkedHashMap<String, Way>();
    BETWEEN_WORDS
        .matcher(name)
        .results()
        .filter(gap -> gap.start() > 0 && gap.end() < name.length())
        .forEach(
            gap -> {
              pieces.put(name.substring(0, gap.start()) + "_", Way.PREFIX);
              if (gap.group().isEmpty()) {
                pieces.put(name.substring(0, gap.start()), Way.PREFIX);
                if (isUncalled) {
                  pieces.put(name.substring(gap.start()), Way.SUFFIX);
                }
              } else {
                pieces.put(name.substring(gap.start()), Way.SUFFIX);
              }
            });
    if (isUncalled && !name.isEmpty() && Character.isDigit(name.charAt(name.length() - 1))) {
      pieces.put(name.replaceFirst("\\d++$", ""), Way.PREFIX);
    }
    return pieces;
  }

  /** Its file's name without the endings. */
  static String moduleOf(Definition definition) {
    return RepoPaths.fileName(definition.path()).replaceFirst("\\..*", "");
  }

  static boolean isOneWord(String spelling) {
    return !BETWEEN_WORDS.matcher(spelling).find();
  }

  private static List<String> stemOf(List<String> words, Definition definition) {
    String first = lower(words.get(0));
    boolean isNoBeanGetter =
        GETTERS.contains(first)
            && definition.family().equals("jvm")
            && definition.minArguments() > 0;
    int from = LEADING.contains(first) && !isNoBeanGetter ? 1 : 0;
    int to = words.size() - (TRAILING.contains(lower(words.get(words.size() - 1))) ? 1 : 0);
    return words.subList(from, Math.max(from, to));
  }

  private static List<String> cases(List<String> words) {
    String camel = lower(words.get(0));
    String snake = camel;
    for (String word : words.subList(1, words.size())) {
      camel += capitalised(word);
      snake += "_" + lower(word);
    }
    return List.of(camel, snake, snake.replace('_', '-'));
  }

  private static String capitalised(String word) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  private static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }
}
