package dev.hookd.builder.words;

import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.words.Scanner.Expect;
import dev.hookd.model.WordForm;
import java.util.regex.Pattern;

/** The words of the comments and docstrings that a tool compiles, runs or acts on. */
final class Comments {
  /** With PHP's annotations, as {@code @Assert\Callback("check")}. */
  private static final Pattern DIRECTIVE =
      Pattern.compile(
          "(?:@dataProvider|@depends|//go:linkname|//export) [^\\n]+"
              + "|(?<=@)[A-Z][\\w\\\\]*+\\([^\\n]+");

  /** A line of a doctest, with those that continue it. */
  private static final Pattern EXAMPLE =
      Pattern.compile(">>> [^\\n]++(?:\\n *+\\.\\.\\.[^\\n]*+)*+");

  private static final Pattern CALL = Pattern.compile("\\w++(?=\\(|::<)");
  private static final Pattern RUN_BY_RUSTDOC =
      Pattern.compile("(rust|no_run|should_panic|edition\\d+|[, \\r\\n])*+");
  private static final String FENCE = "```";

  /** Where a line of Rust's documentation stands. */
  private enum Within {
    PROSE,
    DOC_TEST,
    OTHER_BLOCK
  }

  private final Scanner scanner;
  private final String language;

  /** The comments before this offset may be the C code that cgo compiles. */
  private final int preambleEnd;

  private int preambleStart = Integer.MAX_VALUE;
  private Within within = Within.PROSE;

  Comments(Scanner scanner, String language) {
    this.scanner = scanner;
    this.language = language;
    preambleEnd =
        language.equals("go") ? scanner.latin1(0, scanner.text.length).indexOf("import \"C\"") : -1;
  }

  /** Takes, in order, any node whose words do not count as they stand. */
  void read(SyntaxNode node) {
    if (isLeftOpen(node)) {
      scanner.scan(node.start(), node.end(), Expect.CODE, WordForm.MEMBER);
    } else if (node.is("string")) {
      if (scanner.holds('>', node.start(), node.end())) {
        matches(EXAMPLE, node.start(), node.end());
      }
    } else if (language.equals("rust")) {
      documentation(node);
    } else if (language.equals("go") || language.equals("php")) {
      comment(node);
    }
  }

  /** In a half-written file, some grammars let it swallow the code up to the end. */
  private boolean isLeftOpen(SyntaxNode node) {
    return node.end() >= scanner.text.length - 1
        && scanner.peek(node.start()) == '/'
        && scanner.peek(node.start() + 1) == '*'
        && !scanner.latin1(node.start(), node.end()).stripTrailing().endsWith("*/");
  }

  private void comment(SyntaxNode node) {
    if (node.is("package_clause")) {
      preambleStart = node.end();
    } else if (node.is("comment")) {
      if (preambleStart <= node.start() && node.end() <= preambleEnd) {
        matches(CALL, node.start(), node.end());
      } else if (!isPlainProse(node)) {
        matches(DIRECTIVE, node.start(), node.end());
      }
    }
  }

  private void documentation(SyntaxNode node) {
    int start = node.start() + "///".length();
    byte mark = scanner.peek(start - 1);
    if (!node.is("line_comment") || start > node.end() || (mark != '/' && mark != '!')) {
      return;
    }
    String line = scanner.latin1(start, node.end());
    if (line.stripLeading().startsWith(FENCE)) {
      boolean isRun = RUN_BY_RUSTDOC.matcher(line.replace("`", "")).matches();
      within = within != Within.PROSE ? Within.PROSE : isRun ? Within.DOC_TEST : Within.OTHER_BLOCK;
    } else if (within == Within.DOC_TEST && !line.stripLeading().startsWith("//")) {
      matches(CALL, start, node.end());
    }
  }

  private void matches(Pattern code, int start, int end) {
    code.matcher(scanner.latin1(start, end))
        .results()
        .forEach(
            found ->
                scanner.scan(
                    start + found.start(), start + found.end(), Expect.CODE, WordForm.TEXT));
  }

  /** Most comments are a line that starts with a space, which is quicker to see than to search. */
  private boolean isPlainProse(SyntaxNode comment) {
    return scanner.peek(comment.start() + 2) == ' '
        && !scanner.holds('@', comment.start(), comment.end());
  }
}
