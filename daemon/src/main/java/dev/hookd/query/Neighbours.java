package dev.hookd.query;

import static dev.hookd.calls.Plain.count;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Claim;
import dev.hookd.calls.Code;
import dev.hookd.calls.Doubts;
import dev.hookd.model.Definition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The callers or the callees of some definitions, to a depth. Undecided calls are not followed. */
final class Neighbours implements Answer.Drawable {
  enum Direction {
    CALLERS,
    CALLEES
  }

  /** One definition's edges, so many calls away from the one that was asked about. */
  private record Step(Definition definition, int depth, List<Edge> edges) {}

  private final Code code;
  private final CallGraph graph;
  private final Direction direction;
  private final List<List<Step>> walks;

  Neighbours(Code code, Direction direction, List<Definition> definitions, int depth) {
    this.code = code;
    this.graph = code.graph();
    this.direction = direction;
    this.walks = definitions.stream().map(start -> walk(start, depth)).toList();
  }

  private List<Step> walk(Definition start, int depth) {
    var steps = new ArrayList<>(List.of(step(start, 1)));
    var met = new HashSet<>(Set.of(start.id()));
    for (int i = 0; i < steps.size() && steps.get(i).depth() < depth; i++) {
      Step from = steps.get(i);
      for (Edge edge : from.edges()) {
        farEnd(edge)
            .filter(next -> edge.call().isExact() && met.add(next.id()))
            .ifPresent(next -> steps.add(step(next, from.depth() + 1)));
      }
    }
    return steps;
  }

  private Step step(Definition definition, int depth) {
    if (direction == Direction.CALLEES) {
      return new Step(definition, depth, Edges.outOf(graph, definition));
    }
    var edges = new ArrayList<>(Edges.into(graph, definition));
    edges.sort(
        Comparator.<Edge, Boolean>comparing(edge -> !edge.call().isExact())
            .thenComparing(edge -> graph.isInTest(edge.site())));
    return new Step(definition, depth, edges);
  }

  private Optional<Definition> farEnd(Edge edge) {
    // To build a type that has no constructor runs none of its methods.
    return direction == Direction.CALLERS
        ? graph.definition(edge.site().caller())
        : Optional.ofNullable(edge.callee()).filter(callee -> !callee.kind().isType());
  }

  @Override
  public List<Definition> asked() {
    return walks.stream().map(walk -> walk.get(0).definition()).toList();
  }

  @Override
  public List<Edge> edges() {
    return walks.stream().flatMap(List::stream).flatMap(step -> step.edges().stream()).toList();
  }

  @Override
  public String toText(Text text) {
    // Quoting can show a file to be stale, which must be known before any title says "all".
    edges().forEach(edge -> code.quotes().lineOf(edge.site()));
    for (List<Step> walk : walks) {
      for (Step step : walk) {
        int indent = step.depth() == 1 ? 0 : 1;
        text.heading(
            indent, step.depth() == 1 ? "" : "depth " + step.depth() + ": ", step.definition());
        write(text, indent + 1, step);
        if (direction == Direction.CALLERS && step.depth() == 1) {
          writeOverrides(text, step.definition());
        }
      }
    }
    return text.finish();
  }

  private void write(Text text, int indent, Step step) {
    List<Edge> exact = step.edges().stream().filter(edge -> edge.call().isExact()).toList();
    List<Edge> possible = step.edges().stream().filter(edge -> !edge.call().isExact()).toList();
    if (direction == Direction.CALLERS) {
      int values = (int) exact.stream().filter(edge -> edge.call().isValue()).count();
      text.line(
          indent,
          Claim.onCallers(code, step.definition()).title(exact.size() - values, values)
              + (exact.isEmpty() ? "" : ":"));
      exact.forEach(edge -> text.caller(indent + 1, edge));
    } else {
      text.line(indent, calleesTitle(step.definition(), exact));
      exact.forEach(edge -> text.callee(indent + 1, edge));
    }
    if (!possible.isEmpty()) {
      String basis = new Doubts(code).basisOf(possible.stream().map(Edge::call).toList());
      text.line(indent, count(possible.size(), "possible call") + ", " + basis + ":");
    }
    for (Edge edge : possible) {
      if (direction == Direction.CALLERS) {
        text.caller(indent + 1, edge);
      } else {
        text.callee(indent + 1, edge);
      }
    }
    if (direction == Direction.CALLERS) {
      Claim.onCallers(code, step.definition()).listDoubts(text, indent);
    }
  }

  private void writeOverrides(Text text, Definition method) {
    List<Definition> overrides = method.kind().isType() ? List.of() : graph.descendantsOf(method);
    if (!overrides.isEmpty()) {
      text.line(1, count(overrides.size(), "override") + ", whose own calls are not listed here:");
      overrides.forEach(override -> text.heading(2, "", override));
    }
  }

  private boolean isComplete(Step step) {
    return direction == Direction.CALLERS
        ? Claim.onCallers(code, step.definition()).isComplete()
        : Claim.onCallees(code, step.definition()).isWhole();
  }

  private String calleesTitle(Definition caller, List<Edge> exact) {
    long direct = exact.stream().filter(edge -> edge.call().through() == null).count();
    int external = graph.calleesOf(caller).external().size();
    return "within this repository, "
        + Claim.onCallees(code, caller).total(direct, "call")
        + (external == 0
            ? ""
            : ", besides " + count(external, "call") + " of a library or of a local value")
        + (exact.isEmpty() ? "" : ":");
  }

  @Override
  public ObjectNode toJson(Json json) {
    ObjectNode answer = json.object();
    ArrayNode definitions = answer.putArray("definitions");
    for (List<Step> walk : walks) {
      Definition start = walk.get(0).definition();
      ObjectNode definition = json.described(start);
      ArrayNode calls = json.array();
      for (Step step : walk) {
        step.edges().forEach(edge -> calls.add(json.edge(edge).put("depth", step.depth())));
      }
      boolean complete = walk.stream().allMatch(this::isComplete);
      definition.put("complete", complete).set("calls", calls);
      if (direction == Direction.CALLEES) {
        definition.put("library_calls", graph.calleesOf(start).external().size());
      } else {
        ArrayNode imports = definition.putArray("imports");
        graph.importsOf(start).forEach(site -> imports.add(json.place(site.path(), site.line())));
        definition.set("also_named", json.namings(graph.namingsOf(start)));
        definition.set("untraced", json.namings(graph.untracedNamingsOf(start)));
      }
      definitions.add(definition);
    }
    return answer;
  }
}
