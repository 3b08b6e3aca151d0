package dev.hookd.shell;

import dev.hookd.shell.Syntax.Assignment;
import dev.hookd.shell.Syntax.ForLoop;
import dev.hookd.shell.Syntax.FromFile;
import dev.hookd.shell.Syntax.FromText;
import dev.hookd.shell.Syntax.Function;
import dev.hookd.shell.Syntax.Isolated;
import dev.hookd.shell.Syntax.Part;
import dev.hookd.shell.Syntax.Pipeline;
import dev.hookd.shell.Syntax.Redirect;
import dev.hookd.shell.Syntax.Redirected;
import dev.hookd.shell.Syntax.Sequence;
import dev.hookd.shell.Syntax.Simple;
import dev.hookd.shell.Syntax.Text;
import dev.hookd.shell.Syntax.ToFile;
import dev.hookd.shell.Syntax.Word;
import java.util.ArrayList;
import java.util.List;

/**
 * Parses the grammar that bash and zsh share. Conditions are not kept: every branch counts as run,
 * in the order written.
 */
final class Parser {
  private static final List<String> JOINING_WORDS = List.of("then", "elif", "else", "do", "!");
  private static final List<String> REDIRECTS =
      List.of("<<<", "<<-", "<<", "<&", "<>", "<", "&>>", "&>", ">>", ">&", ">|", ">");

  private record HereDocument(String delimiter, StringBuilder text) {}

  private final Cursor in;
  private final WordParser words;
  private final List<HereDocument> awaitedDocuments = new ArrayList<>();

  private Parser(Cursor in) {
    this.in = in;
    this.words = new WordParser(in, this::commandsToParenthesis);
  }

  static Syntax parse(String text, int depth) {
    Parser parser = new Parser(new Cursor(text, depth));
    Syntax commands = parser.commands("");
    if (!parser.in.atEnd()) {
      throw parser.unexpected();
    }
    return commands;
  }

  /** Reads up to the end, a {@code )}, a {@code ;;} or the closing word, and leaves that. */
  private Syntax commands(String closer) {
    in.descend();
    List<Syntax> steps = new ArrayList<>();
    boolean fallback = false;
    while (true) {
      skipBlankLines();
      if (in.atEnd() || in.at(")") || in.at(";;") || (!closer.isEmpty() && in.atWord(closer))) {
        in.ascend();
        return new Sequence(steps);
      }
      if (in.take("||")) {
        fallback = true;
      } else if (!takeSeparator()) {
        Syntax step = pipeline();
        steps.add(fallback ? new Isolated(step) : step);
        fallback = false;
      }
    }
  }

  private boolean takeSeparator() {
    if (in.take(";") || (!in.at("&>") && in.take("&"))) {
      return true;
    }
    for (String word : JOINING_WORDS) {
      if (in.takeWord(word)) {
        return true;
      }
    }
    return false;
  }

  private Syntax commandsThrough(String closer) {
    Syntax body = commands(closer);
    if (!in.takeWord(closer)) {
      throw new UnreadableCommandException("a closing '" + closer + "' is missing");
    }
    return body;
  }

  private Syntax commandsToParenthesis() {
    Syntax body = commands("");
    if (!in.take(")")) {
      throw new UnreadableCommandException("a ( is not closed");
    }
    return body;
  }

  private Syntax pipeline() {
    List<Syntax> stages = new ArrayList<>();
    stages.add(command());
    while (!in.at("||") && (in.take("|&") || in.take("|"))) {
      skipBlankLines();
      stages.add(command());
    }
    return stages.size() == 1 ? stages.get(0) : new Pipeline(stages);
  }

  private Syntax command() {
    if (in.takeWord("time")) {
      in.skipBlanks();
      in.takeWord("-p");
      in.skipBlanks();
    }
    List<Redirect> redirects = new ArrayList<>();
    Syntax body = compoundOrSimple(redirects);
    do {
      in.skipBlanks();
    } while (takeRedirect(redirects));
    return redirects.isEmpty() ? body : new Redirected(body, redirects);
  }

  private Syntax compoundOrSimple(List<Redirect> redirects) {
    if (in.at("((")) {
      in.skipBalanced('(', ')');
      return new Sequence(List.of());
    } else if (in.take("(")) {
      return new Isolated(commandsToParenthesis());
    } else if (in.takeWord("{")) {
      return commandsThrough("}");
    } else if (in.takeWord("if")) {
      return commandsThrough("fi");
    } else if (in.takeWord("while") || in.takeWord("until")) {
      return commandsThrough("done");
    } else if (in.takeWord("for")) {
      return forLoop();
    } else if (in.takeWord("case")) {
      return caseClause();
    } else if (in.takeWord("[[")) {
      return test();
    } else if (in.takeWord("function")) {
      in.skipBlanks();
      return function(words.word());
    }
    return simple(redirects);
  }

  private Syntax forLoop() {
    in.skipBlanks();
    if (in.at("((")) {
      in.skipBalanced('(', ')');
    }
    String variable = in.take(in.nameLength());
    skipBlankLines();
    List<Word> values = new ArrayList<>();
    if (in.takeWord("in")) {
      for (in.skipBlanks(); words.atWord(); in.skipBlanks()) {
        values.add(words.word());
      }
    }
    return new ForLoop(variable, values, commandsThrough("done"));
  }

  private Syntax caseClause() {
    List<Syntax> branches = new ArrayList<>();
    for (skipBlankLines(); !in.takeWord("esac"); skipBlankLines()) {
      if (in.take(")")) {
        branches.add(commands("esac"));
      } else if (words.atWord()) {
        words.word();
      } else if (!in.take(";") && !in.take("&") && !in.take("|") && !in.take("(")) {
        throw unexpected();
      }
    }
    return new Sequence(branches);
  }

  /** Inside {@code [[ ]]} operators are plain text, but substitutions still run. */
  private Syntax test() {
    List<Word> operands = new ArrayList<>(List.of(new Word(List.of(new Text("test", true)))));
    for (skipBlankLines(); !in.takeWord("]]"); skipBlankLines()) {
      if (in.atEnd()) {
        throw unexpected();
      } else if (words.atWord()) {
        operands.add(words.word());
      } else {
        in.next();
      }
    }
    return new Simple(List.of(), operands);
  }

  private Syntax function(Word name) {
    in.skipBlanks();
    in.take("()");
    skipBlankLines();
    in.descend();
    Syntax body = command();
    in.ascend();
    return new Function(literal(name), body);
  }

  private Syntax simple(List<Redirect> redirects) {
    int start = in.position;
    List<Assignment> assignments = new ArrayList<>();
    List<Word> arguments = new ArrayList<>();
    for (; ; in.skipBlanks()) {
      if (takeRedirect(redirects)) {
        continue;
      }
      int name = arguments.isEmpty() ? in.nameLength() : 0;
      if (name > 0 && (in.peek(name) == '=' || in.text.startsWith("+=", in.position + name))) {
        assignments.add(assignment(in.take(name)));
      } else if (arguments.isEmpty() && takeDeclaration()) {
        in.skipBlanks();
      } else if (words.atWord()) {
        arguments.add(words.word());
      } else if (arguments.size() == 1 && in.at("()")) {
        return function(arguments.get(0));
      } else if (in.at("(") && !arguments.isEmpty() && !isBlank(in.peek(-1))) {
        in.skipBalanced('(', ')'); // An extended glob, or zsh's qualifiers.
      } else if (in.position == start || in.at("(")) {
        throw unexpected();
      } else {
        return new Simple(assignments, arguments);
      }
    }
  }

  private boolean takeDeclaration() {
    return in.takeWord("export") || in.takeWord("local") || in.takeWord("readonly");
  }

  private Assignment assignment(String name) {
    in.take("+");
    in.next();
    if (!in.take("(")) {
      return new Assignment(name, List.of(words.word()), false);
    }
    List<Word> values = new ArrayList<>();
    for (skipBlankLines(); !in.take(")"); skipBlankLines()) {
      if (!words.atWord()) {
        throw unexpected();
      }
      values.add(words.word());
    }
    return new Assignment(name, values, true);
  }

  private boolean takeRedirect(List<Redirect> redirects) {
    int digits = Cursor.isDigit(in.peek()) ? 1 : 0;
    char first = in.peek(digits);
    if ((first != '<' && first != '>' && !in.at("&>")) || in.peek(digits + 1) == '(') {
      return false;
    }
    String descriptor = in.take(digits);
    String operator = REDIRECTS.stream().filter(in::at).findFirst().orElseThrow();
    in.take(operator);
    in.skipBlanks();
    if (!words.atWord()) {
      throw unexpected();
    }
    Word target = words.word();
    switch (operator) {
      case "<" -> redirects.add(new FromFile(target));
      case "<<<" -> redirects.add(new FromText(new StringBuilder(literal(target))));
      case "<<", "<<-" -> {
        HereDocument document = new HereDocument(literal(target), new StringBuilder());
        awaitedDocuments.add(document);
        redirects.add(new FromText(document.text()));
      }
      case "<&", "<>", ">&" -> {} // Standard error reaches the model too.
      default -> {
        if (descriptor.isEmpty() || descriptor.equals("1")) {
          redirects.add(new ToFile());
        }
      }
    }
    return true;
  }

  private void skipBlankLines() {
    for (in.skipBlanks(); in.take("\n"); in.skipBlanks()) {
      awaitedDocuments.forEach(this::readDocument);
      awaitedDocuments.clear();
    }
  }

  private void readDocument(HereDocument document) {
    while (!in.atEnd()) {
      String line = in.take(in.lineEnd() - in.position);
      in.take("\n");
      if (line.strip().equals(document.delimiter()) && !line.startsWith(" ")) {
        return;
      }
      document.text().append(line).append('\n');
    }
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t';
  }

  private static String literal(Word word) {
    StringBuilder literal = new StringBuilder();
    for (Part part : word.parts()) {
      if (part instanceof Text text) {
        literal.append(text.text());
      }
    }
    return literal.toString();
  }

  private UnreadableCommandException unexpected() {
    return new UnreadableCommandException(
        in.atEnd() ? "it ends too early" : "it has a syntax error");
  }
}
