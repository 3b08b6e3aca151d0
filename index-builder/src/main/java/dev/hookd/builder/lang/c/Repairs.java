package dev.hookd.builder.lang.c;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Hides from the grammar what only the preprocessor can read: conditionals, and macros among the
 * words of a declaration. Hidden code becomes a marked comment, whose names are still reported.
 */
final class Repairs {
  static final String HIDDEN_START = "/*\u0001";
  static final String HIDDEN_END = "*/";

  private static final Set<String> NOT_TYPES =
      Set.of(
          "static",
          "extern",
          "inline",
          "const",
          "volatile",
          "virtual",
          "explicit",
          "constexpr",
          "friend",
          "typedef",
          "*",
          "&");
  private static final Set<String> SCOPE_KEYWORDS = Set.of("class", "struct", "namespace");
  private static final Set<String> AFTER_PARAMETERS = Set.of(")", "const", "noexcept", "override");
  private static final Set<String> BEFORE_STATEMENT = Set.of("", ";", "{", "}", ":", ">");
  private static final Token NONE = new Token("", 0, 0);

  /** A conditional that is open. */
  private static final class Conditional {
    int braces;
    int parentheses;
    int firstDropped = -1;
  }

  private final String source;
  private final List<Token> code = new ArrayList<>();
  private final TreeMap<Integer, Integer> hidden = new TreeMap<>();

  private Repairs(String source) {
    this.source = source;
  }

  static Optional<byte[]> of(byte[] text) {
    var repairs = new Repairs(new String(text, ISO_8859_1));
    repairs.flattenConditionals();
    repairs.hideMacros();
    return repairs.hidden.isEmpty() ? Optional.empty() : Optional.of(repairs.rewritten());
  }

  /**
   * Keeps every branch, unless the first leaves a bracket open that the others would open again.
   */
  private void flattenConditionals() {
    var open = new ArrayDeque<Conditional>();
    int dropping = 0;
    for (Token token : Token.split(source, 0, source.length(), true)) {
      String directive = token.directive();
      Conditional innermost = open.peek();
      if (directive.startsWith("if")) {
        open.push(new Conditional());
        hide(token, token);
      } else if (directive.startsWith("el") && innermost != null) {
        boolean isUneven = innermost.braces != 0 || innermost.parentheses != 0;
        if ((isUneven || endsInParameters()) && innermost.firstDropped < 0) {
          innermost.firstDropped = token.start();
          dropping++;
        }
        hide(token, token);
      } else if (directive.equals("endif") && innermost != null) {
        open.pop();
        dropping -= innermost.firstDropped < 0 ? 0 : 1;
        hide(innermost.firstDropped < 0 ? token.start() : innermost.firstDropped, token.end());
      } else if (directive.isEmpty() && dropping == 0) {
        code.add(token);
        for (Conditional each : open) {
          each.braces += token.is("{") ? 1 : token.is("}") ? -1 : 0;
          each.parentheses += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        }
      }
    }
  }

  /** As where each branch has its own first line for one function. */
  private boolean endsInParameters() {
    return at(code.size() - 1).is(")");
  }

  private void hideMacros() {
    boolean opensScope = false;
    Token previous = NONE;
    for (int i = 0; i < code.size(); i++) {
      Token token = at(i);
      int end = token.looksLikeMacro() ? endOfDecoration(i, previous) : i;
      if (end > i) {
        hide(token, at(end - 1));
        i = end - 1;
        continue;
      }
      if (token.is("{") && !opensScope) {
        i = closing(i, "{", "}");
      }
      opensScope |= SCOPE_KEYWORDS.contains(token.text()) || token.is("\"C\"");
      opensScope &= !token.is(";") && !token.is("{") && !token.is("(") && !token.is("=");
      previous = at(i);
    }
  }

  /** Where a macro and its arguments end, if the declaration reads without them; else its start. */
  private int endOfDecoration(int start, Token previous) {
    boolean hasArguments = at(start + 1).is("(");
    int end = hasArguments ? closing(start + 1, "(", ")") + 1 : start + 1;
    Token next = at(end);
    if (previous.is("class") || previous.is("struct")) {
      Token second = at(end + 1);
      boolean isName = second.is("{") || second.is(":") || second.is("final");
      return next.isWord() && !next.is("final") && isName ? end : start;
    }
    if (AFTER_PARAMETERS.contains(previous.text()) || (previous.isWord() && hasArguments)) {
      boolean endsDeclarator = next.is("{") || next.is(";") || next.is("=") || next.is(":");
      boolean followsName = previous.isWord() && !AFTER_PARAMETERS.contains(previous.text());
      if (followsName && endsDeclarator) {
        return previous.text().endsWith("_") && next.is(";") ? end : start;
      }
      if (endsDeclarator || (previous.is(")") && next.looksLikeMacro())) {
        return end;
      }
    }
    if (BEFORE_STATEMENT.contains(previous.text()) && (next.is("}") || next.is(""))) {
      return end;
    }
    return hasOtherType(start, end, previous) ? end : start;
  }

  /** Whether the words around a macro hold both a type and a name without it. */
  private boolean hasOtherType(int start, int end, Token previous) {
    int words = 0;
    for (int i = start - 1; i >= 0 && isSpecifier(at(i)) && words == 0; i--) {
      boolean isGone = hidden.containsKey(at(i).start());
      words += isGone || NOT_TYPES.contains(at(i).text()) ? 0 : 1;
    }
    if (previous.is("::") || previous.is("namespace") || previous.is("enum")) {
      return false;
    }
    int following = 0;
    for (int i = end; isSpecifier(at(i)) && following < 2; i++) {
      following += NOT_TYPES.contains(at(i).text()) ? 0 : 1;
      if (at(i + 1).is("::") || at(i + 1).is("<")) {
        following++;
      }
    }
    return following > 0 && words + following >= 2;
  }

  private static boolean isSpecifier(Token token) {
    return token.isWord() || token.is("*") || token.is("&");
  }

  private int closing(int start, String opener, String closer) {
    int depth = 0;
    for (int i = start; i < code.size(); i++) {
      depth += at(i).is(opener) ? 1 : at(i).is(closer) ? -1 : 0;
      if (depth == 0) {
        return i;
      }
    }
    return code.size() - 1;
  }

  private Token at(int index) {
    return index >= 0 && index < code.size() ? code.get(index) : NONE;
  }

  private void hide(Token first, Token last) {
    hide(first.start(), last.end());
  }

  private void hide(int start, int end) {
    hidden.merge(start, end, Math::max);
  }

  private byte[] rewritten() {
    var text = new StringBuilder(source.length() + hidden.size() * 8);
    int copied = 0;
    for (var range : hidden.entrySet()) {
      if (range.getKey() >= copied) {
        text.append(source, copied, range.getKey()).append(HIDDEN_START);
        copied = range.getValue();
        text.append(withoutComments(range.getKey(), copied)).append(' ').append(HIDDEN_END);
      }
    }
    return text.append(source, copied, source.length()).toString().getBytes(ISO_8859_1);
  }

  /** Only its tokens and line ends, so that nothing in it can end the comment that hides it. */
  private String withoutComments(int start, int end) {
    var text = new StringBuilder();
    int copied = start;
    for (Token token : Token.split(source, start, end, false)) {
      source
          .substring(copied, token.start())
          .chars()
          .filter(c -> c == '\n')
          .forEach(text::appendCodePoint);
      text.append(' ').append(token.text().replace(HIDDEN_END, "  "));
      copied = token.end();
    }
    source.substring(copied, end).chars().filter(c -> c == '\n').forEach(text::appendCodePoint);
    return text.toString();
  }
}
