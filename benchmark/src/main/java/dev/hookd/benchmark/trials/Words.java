package dev.hookd.benchmark.trials;

import java.util.List;
import java.util.Locale;

/** How constants are spelled on the command line and in reports. */
final class Words {
  private Words() {}

  static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static <T extends Enum<T>> T parse(Class<T> type, String word) {
    List<T> constants = List.of(type.getEnumConstants());
    return constants.stream()
        .filter(constant -> of(constant).equals(word))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    word + " is not one of " + constants.stream().map(Words::of).toList()));
  }

  /** As one word of a shell command. */
  static String quoted(Object word) {
    return "'" + word.toString().replace("'", "'\\''") + "'";
  }
}
