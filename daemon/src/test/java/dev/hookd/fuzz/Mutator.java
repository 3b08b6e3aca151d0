package dev.hookd.fuzz;

import dev.hookd.fuzz.Target.Input;
import java.util.List;
import java.util.Random;

/** Changes text by cutting, splicing and inserting; most changes keep most of its structure. */
final class Mutator {
  private static final String SIGNS =
      "\0\1\2\3\t\n\r\033 !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~09aZé中\ufeff";
  private static final List<String> SCRAPS =
      List.of(
          "$(",
          "${",
          "<<",
          "\\(",
          "(?",
          "[:",
          ".*",
          "\\|",
          "../",
          "::",
          "->",
          "=>",
          "...",
          "/*",
          "\"\"\"",
          "\\u0000",
          "\\ud800",
          "null",
          "99999999999",
          "-1",
          "\uD83D\uDE00",
          "\uD800");

  private final Random random;
  private final List<Input> donors;

  Mutator(Random random, List<Input> donors) {
    this.random = random;
    this.donors = donors;
  }

  String mutate(String text) {
    String changed = text;
    for (int steps = 1 + random.nextInt(1 << random.nextInt(4)); steps > 0; steps--) {
      changed = step(changed);
    }
    return changed;
  }

  /** Text with one piece that can be repeated, to see how time grows with length. */
  record Pump(String before, String opener, String middle, String closer, String after) {
    String grownBy(int characters) {
      int times = characters / Math.max(1, opener.length() + closer.length());
      return before + opener.repeat(times) + middle + closer.repeat(times) + after;
    }
  }

  Pump pump(String text) {
    int start = random.nextInt(text.length() + 1);
    int end = endFrom(text, start);
    String opener = start == end ? scrap() : text.substring(start, end);
    int closerStart = endFrom(text, end);
    int closerEnd = random.nextBoolean() ? closerStart : endFrom(text, closerStart);
    return new Pump(
        text.substring(0, start),
        opener,
        text.substring(end, closerStart),
        text.substring(closerStart, closerEnd),
        text.substring(closerEnd));
  }

  private String step(String text) {
    int start = random.nextInt(text.length() + 1);
    int end = endFrom(text, start);
    String before = text.substring(0, start);
    return switch (random.nextInt(8)) {
      case 0 -> before + text.substring(end);
      case 1 -> before + scrap() + text.substring(start);
      case 2 -> before + scrap() + text.substring(end);
      case 3 -> before + pieceOf(donor()) + text.substring(start);
      case 4 -> before + pieceOf(text) + text.substring(end);
      case 5 -> random.nextInt(4) == 0 ? before : before + pieceOf(text) + text.substring(start);
      default -> withWordSwapped(text, start);
    };
  }

  /** Keeps the syntax and changes the meaning, which makes cycles of types and imports. */
  private String withWordSwapped(String text, int at) {
    int other = random.nextInt(text.length() + 1);
    return text.substring(0, wordEdge(text, at, -1))
        + text.substring(wordEdge(text, other, -1), wordEdge(text, other, 1))
        + text.substring(wordEdge(text, at, 1));
  }

  private static int wordEdge(String text, int from, int step) {
    int at = step < 0 ? from - 1 : from;
    while (at >= 0 && at < text.length() && Character.isJavaIdentifierPart(text.charAt(at))) {
      at += step;
    }
    return step < 0 ? at + 1 : at;
  }

  private int endFrom(String text, int start) {
    return Math.min(text.length(), start + 1 + random.nextInt(1 << random.nextInt(8)));
  }

  private String pieceOf(String text) {
    int start = random.nextInt(text.length() + 1);
    return text.substring(start, endFrom(text, start));
  }

  private String donor() {
    return donors.get(random.nextInt(donors.size())).text();
  }

  private String scrap() {
    return random.nextInt(4) == 0
        ? SCRAPS.get(random.nextInt(SCRAPS.size()))
        : String.valueOf(SIGNS.charAt(random.nextInt(SIGNS.length())));
  }
}
