package dev.hookd.query;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.calls.Call;
import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Callers;
import dev.hookd.calls.Claim;
import dev.hookd.calls.Code;
import dev.hookd.calls.Doubts;
import dev.hookd.calls.Plain;
import dev.hookd.model.Definition;
import dev.hookd.model.Site;
import dev.hookd.query.Syntax.Operand;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

final class UsesQuery implements Query {
  /** In the order of the answer. */
  private enum Way {
    WRITE("write"),
    READ("read"),
    CALL("call"),
    CONSTRUCTION("construction"),
    VALUE("reference"),
    TYPE("type reference"),
    IMPORT("import"),
    POSSIBLE("possible use");

    final String noun;

    Way(String noun) {
      this.noun = noun;
    }

    static Way of(Edge use) {
      if (!use.call().isExact()) {
        return POSSIBLE;
      }
      return switch (use.site().kind()) {
        case USE -> use.site().access().writes() ? WRITE : READ;
        case CALL -> CALL;
        case NEW, SUPER -> CONSTRUCTION;
        case REF -> VALUE;
        case TYPE -> TYPE;
        case IMPORT -> IMPORT;
        case MENTION -> POSSIBLE;
      };
    }
  }

  @Override
  public Syntax syntax() {
    return new Syntax(
        "uses",
        "Every use of a type, field, constant or function, by the function around it; writes apart from reads.",
        "Cart.sum",
        List.of(Operand.symbol("SYMBOL", Operand.Count.ONE)),
        List.of());
  }

  @Override
  public Answer answer(Request request) {
    var uses = new LinkedHashMap<Definition, List<Edge>>();
    request.symbol(0).forEach(one -> uses.put(one, usesOf(request.code().graph(), one)));
    return new Uses(request.code(), uses);
  }

  private static List<Edge> usesOf(CallGraph graph, Definition used) {
    Callers callers = graph.callersOf(used);
    Stream<Call> others =
        Stream.of(callers.uses(), callers.imports(), graph.index().possibleSitesTo(used))
            .flatMap(List::stream)
            .map(site -> new Call(site, null));
    return Stream.of(callers.exact().stream(), callers.possible().stream(), others)
        .flatMap(calls -> calls)
        .distinct()
        .map(call -> new Edge(call, used))
        .sorted(Comparator.comparing(edge -> graph.isInTest(edge.site())))
        .toList();
  }

  private record Uses(Code code, Map<Definition, List<Edge>> uses) implements Answer {
    @Override
    public String toText(Text text) {
      // Quoting can show a file to be stale, which must be known before any title says "all".
      uses.values().forEach(edges -> edges.forEach(edge -> code.quotes().lineOf(edge.site())));
      uses.forEach(
          (used, edges) -> {
            text.heading(0, "", used);
            long known = edges.stream().filter(edge -> edge.call().isExact()).count();
            Claim claim = claimOn(used);
            String apart = claim.isWhole() ? Claim.onCallers(code, used).apartFromUntraced() : "";
            text.line(1, claim.total(known, "use") + apart + (edges.isEmpty() ? "" : ":"));
            edges.stream()
                .collect(groupingBy(Way::of, () -> new EnumMap<>(Way.class), toList()))
                .forEach((way, some) -> write(text, way, some));
            Claim.onCallers(code, used).listDoubts(text, 1);
          });
      return text.finish();
    }

    private void write(Text text, Way way, List<Edge> edges) {
      String basis =
          way == Way.POSSIBLE
              ? ", " + new Doubts(code).basisOf(edges.stream().map(Edge::call).toList())
              : "";
      text.line(2, Plain.count(edges.size(), way.noun) + basis + ":");
      text.byCaller(3, edges);
    }

    /** The index knows every call of a function, but not every way to name a type or a value. */
    private Claim claimOn(Definition used) {
      boolean isCertain =
          uses.getOrDefault(used, List.of()).stream().allMatch(use -> use.call().isExact());
      return isCertain && used.kind().isFunction() && used.unwrittenCallers().isEmpty()
          ? Claim.onCallers(code, used).claim()
          : Claim.none(code);
    }

    @Override
    public ObjectNode toJson(Json json) {
      ObjectNode answer = json.object();
      ArrayNode definitions = answer.putArray("definitions");
      uses.forEach(
          (used, edges) -> {
            ObjectNode definition = json.described(used);
            ArrayNode list = definition.putArray("uses");
            edges.forEach(edge -> list.add(json.edge(edge).put("access", accessOf(edge.site()))));
            definition.set("also_named", json.namings(code.graph().namingsOf(used)));
            definition.set("untraced", json.namings(code.graph().untracedNamingsOf(used)));
            definitions.add(definition.put("complete", claimOn(used).isWhole()));
          });
      return answer;
    }

    private static String accessOf(Site site) {
      return site.access().name().toLowerCase(Locale.ROOT);
    }
  }
}
