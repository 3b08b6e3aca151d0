package dev.hookd.shell;

import dev.hookd.shell.Syntax.Part;
import dev.hookd.shell.Syntax.Substitution;
import dev.hookd.shell.Syntax.Text;
import dev.hookd.shell.Syntax.Variable;
import dev.hookd.shell.Syntax.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads one word: its quoting, variables and substitutions (POSIX shell, 2.2 and 2.6). */
final class WordParser {
  private static final String NOT_WORKED_OUT = "";

  private final Cursor in;
  private final Supplier<Syntax> commandsToParenthesis;

  WordParser(Cursor in, Supplier<Syntax> commandsToParenthesis) {
    this.in = in;
    this.commandsToParenthesis = commandsToParenthesis;
  }

  boolean atWord() {
    return !Cursor.endsWord(in.peek()) || in.at("<(") || in.at(">(");
  }

  Word word() {
    List<Part> parts = new ArrayList<>(2);
    if (in.take("<(") || in.take(">(")) {
      parts.add(new Substitution(commandsToParenthesis.get(), true));
    }
    while (!Cursor.endsWord(in.peek())) {
      switch (in.peek()) {
        case '\'' -> parts.add(singleQuoted());
        case '"' -> doubleQuoted(parts);
        case '`' -> parts.add(backquoted());
        case '$' -> dollar(parts, false);
        case '\\' -> escaped(parts);
        default -> parts.add(unquoted());
      }
    }
    return new Word(parts);
  }

  private Text unquoted() {
    int length = 0;
    while (!Cursor.endsWord(in.peek(length)) && "'\"`$\\".indexOf(in.peek(length)) < 0) {
      length++;
    }
    return new Text(in.take(length), false);
  }

  private void escaped(List<Part> parts) {
    in.next();
    if (!in.atEnd() && !in.take("\n")) {
      parts.add(new Text(in.take(1), true));
    }
  }

  private Text singleQuoted() {
    in.next();
    int end = in.text.indexOf('\'', in.position);
    if (end < 0) {
      throw unclosedQuote();
    }
    Text text = new Text(in.take(end - in.position), true);
    in.next();
    return text;
  }

  private void doubleQuoted(List<Part> parts) {
    in.next();
    int partsBefore = parts.size();
    StringBuilder text = new StringBuilder();
    while (!in.take("\"")) {
      if (in.atEnd()) {
        throw unclosedQuote();
      }
      char c = in.peek();
      if (c == '$' || c == '`') {
        if (!text.isEmpty()) {
          parts.add(new Text(text.toString(), true));
          text.setLength(0);
        }
        if (c == '$') {
          dollar(parts, true);
        } else {
          parts.add(backquoted());
        }
      } else if (!in.take("\\\n")) {
        if (c == '\\' && "$`\"\\".indexOf(in.peek(1)) >= 0) {
          in.next();
        }
        text.append(in.next());
      }
    }
    if (!text.isEmpty() || parts.size() == partsBefore) {
      parts.add(new Text(text.toString(), true));
    }
  }

  private Substitution backquoted() {
    in.next();
    StringBuilder body = new StringBuilder();
    while (!in.take("`")) {
      if (in.atEnd()) {
        throw unclosedQuote();
      }
      if (in.peek() == '\\' && "$`\\".indexOf(in.peek(1)) >= 0) {
        in.next();
      }
      body.append(in.next());
    }
    return new Substitution(Parser.parse(body.toString(), in.depth), false);
  }

  private void dollar(List<Part> parts, boolean quoted) {
    in.next();
    if (in.at("((")) {
      in.skipBalanced('(', ')');
      parts.add(new Variable(NOT_WORKED_OUT, quoted));
    } else if (in.take("(")) {
      parts.add(new Substitution(commandsToParenthesis.get(), false));
    } else if (in.at("{")) {
      int start = in.position + 1;
      in.skipBalanced('{', '}');
      String inside = in.text.substring(start, in.position - 1);
      boolean wholeArray = inside.endsWith("[@]") || inside.endsWith("[*]");
      parts.add(
          new Variable(wholeArray ? inside.substring(0, inside.length() - 3) : inside, quoted));
    } else if (!quoted && in.take("'")) {
      parts.add(cQuoted());
    } else if (in.nameLength() > 0) {
      parts.add(new Variable(in.take(in.nameLength()), quoted));
    } else if (Cursor.isDigit(in.peek()) || "@*#?$!-".indexOf(in.peek()) >= 0) {
      parts.add(new Variable(in.take(1), quoted));
    } else if (quoted || !in.at("\"")) {
      parts.add(new Text("$", true));
    }
  }

  private Text cQuoted() {
    StringBuilder text = new StringBuilder();
    while (!in.take("'")) {
      if (in.atEnd()) {
        throw unclosedQuote();
      }
      char c = in.next();
      int escape = c == '\\' ? "ntr\\'\"".indexOf(in.peek()) : -1;
      if (escape >= 0) {
        in.next();
        c = "\n\t\r\\'\"".charAt(escape);
      }
      text.append(c);
    }
    return new Text(text.toString(), true);
  }

  private static UnreadableCommandException unclosedQuote() {
    return new UnreadableCommandException("a quote is not closed");
  }
}
