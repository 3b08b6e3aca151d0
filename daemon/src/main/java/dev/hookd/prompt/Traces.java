package dev.hookd.prompt;

import dev.hookd.prompt.Ask.Spot;
import dev.hookd.prompt.Ask.TraceFrame;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows how runtimes print the frames of a stack trace. */
final class Traces {
  private static final Pattern FRAME =
      Pattern.compile("\\s++(?:at |File \"|from |/|#\\d).*+|\\s*+(?:# )?[^\\s:]++:\\d++: ?in .++");
  private static final Pattern TRACEBACK =
      Pattern.compile("\\s++File \".*+|[^\\s:]++:\\d++: in .++");

  /** Go and Rust print the function on the line above its place. */
  private static final Pattern HEADING =
      Pattern.compile("(?:created by )?[\\w./-]++\\(\\S*+.*+|created by .++|\\s*+\\d++: \\S.*+");

  private static final Pattern JAVA_PACKAGE =
      Pattern.compile("\\s++at (?:\\S*/)?((?:[a-z]\\w*+\\.)++)[A-Z]\\S*\\(\\w++\\.java:\\d++\\)");
  private static final Pattern WORD = Pattern.compile("(?<!\\w)[\\p{L}_][\\p{L}\\w]*+");
  private static final Pattern FILLER =
      Pattern.compile("in|at|line|async|from|File|file|block|levels");
  private static final Pattern ANONYMOUS = Pattern.compile("<[a-z ()]++>");

  private Traces() {}

  static boolean isFrame(String line) {
    return FRAME.matcher(line).matches();
  }

  static boolean mayBeHeading(String line) {
    return HEADING.matcher(line).matches() && !isFrame(line);
  }

  /** On the JVM the root of the trouble is printed last. */
  static boolean opensCause(String line) {
    return line.stripLeading().startsWith("Caused by:");
  }

  /** As Python and pytest print their frames. */
  static boolean isInnermostLast(String line) {
    return TRACEBACK.matcher(line).matches();
  }

  static boolean lacksName(String besidePath) {
    return wordsOf(besidePath).isEmpty();
  }

  /** {@code naming} is the frame's line without its path, or its heading. */
  static TraceFrame frame(String line, Spot spot, String naming) {
    Matcher java = JAVA_PACKAGE.matcher(line);
    String folder = java.lookingAt() ? java.group(1).replace('.', '/') : "";
    return new TraceFrame(
        new Spot(folder + spot.path(), spot.line(), spot.purpose(), spot.lead()),
        ANONYMOUS.matcher(naming).find() ? List.of() : wordsOf(naming));
  }

  private static List<String> wordsOf(String naming) {
    return WORD.matcher(naming)
        .results()
        .map(MatchResult::group)
        .filter(word -> !FILLER.matcher(word).matches())
        .toList();
  }
}
