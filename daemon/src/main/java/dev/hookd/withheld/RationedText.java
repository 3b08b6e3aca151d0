package dev.hookd.withheld;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Text that a pattern from a repository cannot search for ever. */
final class RationedText implements CharSequence {
  private final String text;
  private int readsLeft = 100_000;

  private RationedText(String text) {
    this.text = text;
  }

  /** Empty if the pattern is malformed or takes too long. */
  static Optional<Boolean> search(String text, String pattern) {
    try {
      return Optional.of(Pattern.compile(pattern).matcher(new RationedText(text)).find());
    } catch (PatternSyntaxException | IllegalStateException cannotTell) {
      return Optional.empty();
    }
  }

  @Override
  public char charAt(int index) {
    if (--readsLeft < 0) {
      throw new IllegalStateException("the pattern takes too long");
    }
    return text.charAt(index);
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.subSequence(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
