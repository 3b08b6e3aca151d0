package dev.hookd.shell;

import dev.hookd.shell.Syntax.Part;
import dev.hookd.shell.Syntax.Substitution;
import dev.hookd.shell.Syntax.Text;
import dev.hookd.shell.Syntax.Variable;
import dev.hookd.shell.Syntax.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;

/** Turns words into arguments: tildes, braces, variables and field splitting, but no globs. */
final class Expander {
  private final BiFunction<Substitution, Scope, String> substitute;
  private final IntConsumer spend;

  Expander(BiFunction<Substitution, Scope, String> substitute, IntConsumer spend) {
    this.substitute = substitute;
    this.spend = spend;
  }

  List<String> fields(List<Word> words, Scope scope) {
    List<String> fields = new ArrayList<>();
    for (Word word : words) {
      if (word.parts().size() == 1 && word.parts().get(0) instanceof Text text && !text.quoted()) {
        addBraceAlternatives(withHome(text.text(), scope), fields, 0);
      } else {
        addFields(word, scope, true, fields);
      }
    }
    return fields;
  }

  /** A word where no splitting is done, as after {@code =} or {@code <}. */
  String single(Word word, Scope scope) {
    List<String> fields = new ArrayList<>();
    addFields(word, scope, false, fields);
    return String.join(" ", fields);
  }

  private void addFields(Word word, Scope scope, boolean split, List<String> fields) {
    StringBuilder field = new StringBuilder();
    boolean started = false;
    for (Part part : word.parts()) {
      List<String> pieces;
      if (part instanceof Text text) {
        pieces = List.of(started || text.quoted() ? text.text() : withHome(text.text(), scope));
      } else if (part instanceof Variable variable) {
        pieces = scope.get(variable.name());
        if (split && !variable.quoted()) {
          pieces = splitAtSpaces(pieces);
        }
      } else {
        pieces = List.of(substitute.apply((Substitution) part, scope));
      }
      for (int i = 0; i < pieces.size(); i++) {
        spend.accept(pieces.get(i).length() + 1);
        if (i > 0) {
          fields.add(field.toString());
          field.setLength(0);
        }
        field.append(pieces.get(i));
        started = true;
      }
    }
    if (started) {
      fields.add(field.toString());
    }
  }

  private List<String> splitAtSpaces(List<String> values) {
    List<String> pieces = new ArrayList<>();
    for (String value : values) {
      spend.accept(value.length() + 1);
      for (String piece : value.replace('\n', ' ').replace('\t', ' ').split(" ")) {
        if (!piece.isEmpty()) {
          pieces.add(piece);
        }
      }
    }
    return pieces;
  }

  private void addBraceAlternatives(String text, List<String> fields, int depth) {
    spend.accept(text.length() + 1);
    int close = text.indexOf('}');
    int open = close < 0 ? -1 : text.lastIndexOf('{', close);
    String inside = open < 0 ? "" : text.substring(open + 1, close);
    if (inside.indexOf(',') < 0 || depth == Cursor.MAX_DEPTH) {
      fields.add(text);
      return;
    }
    for (String alternative : inside.split(",", -1)) {
      addBraceAlternatives(
          text.substring(0, open) + alternative + text.substring(close + 1), fields, depth + 1);
    }
  }

  private static String withHome(String text, Scope scope) {
    return text.equals("~") || text.startsWith("~/")
        ? String.join(" ", scope.get("HOME")) + text.substring(1)
        : text;
  }
}
