package dev.hookd.builder.words;

import dev.hookd.builder.words.Scanner.Expect;
import dev.hookd.model.WordForm;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The words of a Markdown page that a site's generator runs: its scripts, imports, components and
 * template code. What stands in backticks is only shown.
 */
final class Documents {
  private static final Pattern CODE =
      Pattern.compile(
          "`[^`]*+`?"
              + "|(?<code>\\{\\{[^}]*+|\\{%[^%]*+|<[A-Z]\\w*+(?: [^<>]*+|/)"
              + "|^import (?=.* from [\"']).*+)");

  private Documents() {}

  static void scan(Scanner scanner) {
    String text = scanner.latin1(0, scanner.text.length);
    String fence = "";
    boolean inScript = false;
    int start = 0;
    for (String line : text.split("\n")) {
      String bare = line.stripLeading();
      if (!fence.isEmpty()) {
        fence = bare.startsWith(fence) ? "" : fence;
      } else if (inScript || line.startsWith("<script")) {
        scanner.scan(start, start + line.length(), Expect.CODE, WordForm.TEXT);
        inScript = !line.contains("</script");
      } else if (bare.startsWith("```") || bare.startsWith("~~~")) {
        fence = bare.replaceFirst("[^`~].*\r?", "");
      } else {
        amongProse(scanner, line, start);
      }
      start += line.length() + 1;
    }
  }

  private static void amongProse(Scanner scanner, String line, int start) {
    if (line.indexOf('{') < 0 && line.indexOf('<') < 0 && !line.startsWith("import ")) {
      return;
    }
    Matcher found = CODE.matcher(line);
    while (found.find()) {
      if (found.start("code") >= 0) {
        scanner.scan(start + found.start(), start + found.end(), Expect.CODE, WordForm.EXPRESSION);
      }
    }
  }
}
