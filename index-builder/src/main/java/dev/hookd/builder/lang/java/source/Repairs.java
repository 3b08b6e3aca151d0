package dev.hookd.builder.lang.java.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.syntax.SyntaxTree;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites valid Java that the grammar rejects, keeping every name on its line. */
public final class Repairs {
  /** Stand-ins that the grammar takes for parts of names, and that extraction turns back. */
  static final String DOT = "$dot$";

  static final String MODULE = "$module$.";
  static final String SUPER_CALL = "$super$";
  static final String THIS_CALL = "$this$";

  private static final int MOST_MISSING_BRACES = 64;
  private static final Pattern VARARGS_ANNOTATIONS =
      Pattern.compile("(?:@[\\w.]{1,200}?(?:\\([^()]{0,200}\\))?\\s{0,80}){1,8}(?=\\.\\.\\.)");
  private static final Pattern MODULE_IMPORT =
      Pattern.compile("\\bimport[ \\t]++module[ \\t]++(?=\\w)");
  private static final Pattern CONSTRUCTOR_CALL =
      Pattern.compile("(?<![\\w.$>])(super|this)(?=\\s*+\\()");
  private static final Pattern FINAL_CASE = Pattern.compile("(?<=\\bcase )final\\b");
  private static final Pattern FURTHER_PATTERNS =
      Pattern.compile("(\\bcase [\\w.<>?]++ _)((?:\\s*+,\\s*+[\\w.<>?]++ _)++)");
  private static final Pattern RECORD_PATTERN =
      Pattern.compile("\\b(?:case|instanceof)\\s++(?=[\\w.]++(?:<[^()\\n]{0,200}>)?\\s*+\\()");
  private static final Pattern QUALIFIED_RECORD =
      Pattern.compile("(?<![\\w.])[\\w.]++(?=\\s*+[(<])");
  private static final Pattern FINAL = Pattern.compile("\\bfinal\\b");

  private Repairs() {}

  public static Optional<byte[]> of(SyntaxTree broken) {
    // Latin-1 maps each byte to itself, so text outside ASCII comes back unharmed.
    String original = new String(broken.source(), ISO_8859_1);
    String text = VARARGS_ANNOTATIONS.matcher(original).replaceAll(found -> blank(found.group()));
    text = MODULE_IMPORT.matcher(text).replaceAll(Matcher.quoteReplacement("import " + MODULE));
    text = CONSTRUCTOR_CALL.matcher(text).replaceAll("\\$$1\\$");
    text = FINAL_CASE.matcher(text).replaceAll("");
    text = FURTHER_PATTERNS.matcher(text).replaceAll(found -> "$1" + blank(found.group(2)));
    text = withPlainRecordPatterns(text) + "\n}".repeat(missingBraces(broken));
    return text.equals(original) ? Optional.empty() : Optional.of(text.getBytes(ISO_8859_1));
  }

  private static String withPlainRecordPatterns(String text) {
    var repaired = new StringBuilder();
    Matcher start = RECORD_PATTERN.matcher(text);
    int done = 0;
    while (start.find(done)) {
      int end = afterParentheses(text, start.end());
      String pattern = FINAL.matcher(text.substring(start.end(), end)).replaceAll("");
      repaired.append(text, done, start.end());
      repaired.append(
          QUALIFIED_RECORD
              .matcher(pattern)
              .replaceAll(name -> Matcher.quoteReplacement(name.group().replace(".", DOT))));
      done = end;
    }
    return repaired.append(text, done, text.length()).toString();
  }

  /** Where the first pair of parentheses ends, or the statement does if they are not closed. */
  private static int afterParentheses(String text, int from) {
    int depth = 0;
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '(') {
        depth++;
      } else if (c == ';' || c == '{' || (c == ')' && --depth == 0)) {
        return i + 1;
      }
    }
    return text.length();
  }

  /** A file that is cut short, or is being typed, keeps its classes if they are closed. */
  private static int missingBraces(SyntaxTree tree) {
    int open = 0;
    for (SyntaxNode token : tree.root().leaves()) {
      if (token.end() > token.start()) {
        open += token.is("{") ? 1 : token.is("}") ? -1 : 0;
      }
    }
    return Math.max(0, Math.min(open, MOST_MISSING_BRACES));
  }

  private static String blank(String text) {
    return text.replaceAll("[^\n]", " ");
  }
}
