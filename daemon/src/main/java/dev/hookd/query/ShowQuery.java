package dev.hookd.query;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.home.Failure;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.query.Syntax.Operand;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

final class ShowQuery implements Query {
  private static final int LONGEST_TYPE = 150;

  /** Claude Code shows next to nothing of an output over 30,000 characters. */
  private static final int MOST_CHARACTERS = 24_000;

  /** What a line's number adds. */
  private static final int PER_LINE = 7;

  @Override
  public Syntax syntax() {
    return new Syntax(
        "show",
        "The code of several functions or types at once, with line numbers. A long class gives its outline.",
        "Cart.total Rates.convert",
        List.of(Operand.symbol("SYMBOL", Operand.Count.MANY)),
        List.of());
  }

  @Override
  public Answer answer(Request request) {
    List<String> symbols = request.arguments().operands();
    var found = new LinkedHashSet<Definition>();
    var unknown = new LinkedHashMap<String, String>();
    for (int i = 0; i < symbols.size(); i++) {
      try {
        for (Definition one : request.symbol(i)) {
          found.add(one);
          found.addAll(request.code().graph().handlersOf(one));
        }
      } catch (Failure failure) {
        unknown.put(symbols.get(i), Failure.describe(failure));
      }
    }
    if (found.isEmpty()) {
      throw new Failure(String.join("; ", unknown.values()));
    }
    unknown.values().forEach(cause -> request.err().println("hookd: " + cause));
    return new Listing(request.code(), found, unknown);
  }

  /** The code of some definitions, and why each of the other symbols has none. */
  private record Listing(Code code, Set<Definition> found, Map<String, String> unknown)
      implements Answer {
    @Override
    public boolean isFailure() {
      return !unknown.isEmpty();
    }

    @Override
    public String toText(Text text) {
      int room = MOST_CHARACTERS;
      for (Definition one : found) {
        Optional<Outline> outline = outlineOf(one);
        if (outline.isPresent()) {
          outline.get().write(text);
          text.line(1, "This is its outline, since it is long. Show the members that you need.");
        } else {
          room -= write(text, one, found.size() > 1 ? room : Integer.MAX_VALUE);
        }
      }
      return text.finish();
    }

    /** Returns how much of the room its code took. */
    private int write(Text text, Definition one, int room) {
      text.heading(0, "", one);
      List<String> lines = linesOf(one);
      int size = lines.stream().mapToInt(line -> line.length() + PER_LINE).sum();
      if (size > room) {
        text.line(1, "Its code is left out for lack of room. Show it alone.");
        return 0;
      }
      for (int i = 0; i < lines.size(); i++) {
        text.line(0, one.startLine() + i + ": " + Plain.verbatim(lines.get(i)));
      }
      if (lines.isEmpty()) {
        text.line(1, "Its code is not shown: " + whyNotShown(one) + ".");
      }
      return size;
    }

    private String whyNotShown(Definition one) {
      if (code.view().isDenied(one.path())) {
        return "that file is withheld from agents";
      }
      return code.info().importedFrom().isEmpty()
          ? "the file has just changed, or cannot be read as text"
          : "an imported graph does not say where a definition ends";
    }

    private List<String> linesOf(Definition one) {
      return code.quotes().lines(one.path(), one.startLine(), one.endLine());
    }

    private Optional<Outline> outlineOf(Definition one) {
      boolean holdsMembers = one.kind().isType() || one.kind() == DefinitionKind.NAMESPACE;
      return holdsMembers && one.endLine() - one.startLine() >= LONGEST_TYPE
          ? Optional.of(new Outline(code, one.path(), one)).filter(Outline::hasMembers)
          : Optional.empty();
    }

    @Override
    public ObjectNode toJson(Json json) {
      ObjectNode answer = json.object();
      ArrayNode definitions = answer.putArray("definitions");
      for (Definition one : found) {
        Optional<Outline> outline = outlineOf(one);
        List<String> lines = outline.isPresent() ? List.of() : linesOf(one);
        definitions.add(
            outline
                .map(members -> members.toJson(json))
                .orElseGet(() -> json.definition(one).put("start_line", one.startLine()))
                .put("code", lines.isEmpty() ? null : String.join("\n", lines)));
      }
      ArrayNode missing = answer.putArray("unknown");
      unknown.forEach(
          (symbol, cause) -> missing.addObject().put("symbol", symbol).put("reason", cause));
      return answer;
    }
  }
}
