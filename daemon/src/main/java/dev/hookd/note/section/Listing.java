package dev.hookd.note.section;

import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.calls.Row.Quote;
import dev.hookd.model.Definition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A definition's lines as the file has them, less those that the model has seen. */
final class Listing {
  /** A longer line would have to be cut, and is then no longer the file's text. */
  private static final int MAX_LINE = 200;

  private static final int LONG_DOCSTRING = 4;

  /** A function that is so many times over the limit is not read to find its docstring. */
  private static final int MOST_WITH_DOCSTRING = 4;

  private Listing() {}

  static List<String> linesOf(Code code, Definition definition) {
    return code.quotes().lines(definition.path(), definition.startLine(), definition.endLine());
  }

  /** None if it is longer than the settings allow, or there is nothing left to read. */
  static List<Quote> of(Situation situation, Definition definition) {
    return definition.endLine() - definition.startLine() >= situation.settings().bodyLines()
        ? List.of()
        : quote(situation, definition, linesOf(situation.code(), definition));
  }

  /** None if it has no long docstring, or is too long even so. */
  static List<Quote> withoutDocstring(Situation situation, Definition definition) {
    int length = definition.endLine() - definition.startLine() + 1;
    int most = situation.settings().bodyLines();
    if (!definition.family().equals("python") || length > MOST_WITH_DOCSTRING * most) {
      return List.of();
    }
    var lines = new ArrayList<>(linesOf(situation.code(), definition));
    List<String> docstring = Docstring.in(lines);
    if (docstring.size() < LONG_DOCSTRING || length - docstring.size() > most) {
      return List.of();
    }
    Collections.fill(docstring, "");
    return quote(situation, definition, lines);
  }

  private static List<Quote> quote(Situation situation, Definition definition, List<String> lines) {
    Shown shown = situation.shown();
    var quotes = new ArrayList<Quote>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      int number = definition.startLine() + i;
      if (!line.isBlank() && !shown.sawLine(definition.path(), number, line)) {
        quotes.add(new Quote(number, Plain.verbatim(line.stripTrailing())));
      }
    }
    return isWorthReading(quotes, definition, shown) ? quotes : List.of();
  }

  private static boolean isWorthReading(List<Quote> quotes, Definition definition, Shown shown) {
    long altered = quotes.stream().filter(quote -> !shown.survives(quote.code())).count();
    // What is left of a body that was mostly shown, as a closing brace, tells nothing.
    return quotes.stream().anyMatch(quote -> quote.line() >= definition.line() && hasWord(quote))
        && quotes.stream().allMatch(quote -> quote.code().length() <= MAX_LINE)
        && altered * 4 <= quotes.size();
  }

  private static boolean hasWord(Quote quote) {
    return quote.code().codePoints().anyMatch(Character::isLetterOrDigit);
  }
}
