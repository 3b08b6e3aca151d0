package dev.hookd.builder.bind;

import java.util.regex.Pattern;

/**
 * Judges by a name whether a library's type, whose members are not seen, could have a method that
 * hides the repository's. Two authors often choose the same short name, but not the same long one.
 */
public enum Hiding {
  NONE(0),
  /** Only its few default methods can hide anything. */
  BY_INTERFACE(1),
  BY_CLASS(2);

  private static final Pattern PREFIX = Pattern.compile("^(?i:get|set|is|on)(?=[A-Z_])");

  private final int mostWords;

  Hiding(int mostWords) {
    this.mostWords = mostWords;
  }

  public Hiding or(Hiding other) {
    return compareTo(other) > 0 ? this : other;
  }

  /** A method that overrides another may have its name from a library, however long it is. */
  public boolean mayHide(String name, boolean overrides) {
    if (this == NONE || overrides) {
      return this != NONE;
    }
    String stem = PREFIX.matcher(name).replaceFirst("");
    int words = 1;
    for (int i = 1; i < stem.length(); i++) {
      boolean isBreak = Character.isUpperCase(stem.charAt(i)) || stem.charAt(i) == '_';
      if (isBreak && Character.isLowerCase(stem.charAt(i - 1))) {
        words++;
      }
    }
    return words <= mostWords;
  }
}
