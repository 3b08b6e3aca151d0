package dev.hookd.calls;

import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.Words;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Whether a string can reach code that looks a function up by a name that it is given. */
final class ComputedNames {
  /** The families in which a look-up is seen to call what it finds. */
  static final Set<String> DYNAMIC = Set.of("python", "ruby", "php", "typescript");

  /** Each costs a read of its file. */
  private static final int MOST_DISPATCHERS = 40;

  /** How far below a call's name its arguments may stand. */
  private static final int ARGUMENT_LINES = 3;

  private final CallGraph graph;
  private final Definition function;
  private @Nullable List<Site> dispatches;

  ComputedNames(CallGraph graph, Definition function) {
    this.graph = graph;
    this.function = function;
  }

  /** The string is in the file of such a look-up, or is passed to a function that makes one. */
  boolean mayComeFrom(Occurrence string) {
    if (!DYNAMIC.contains(function.family()) || !string.family().equals(function.family())) {
      return false;
    }
    return function.kind() == DefinitionKind.METHOD
        ? isBeside(Words.CALLED_OBJECT, string) || isDispatched(string)
        : isBeside(Words.CALLED_NAME, string);
  }

  private boolean isBeside(String receiver, Occurrence string) {
    return lookUpsOn(receiver).stream().anyMatch(it -> it.path().equals(string.path()));
  }

  private boolean isDispatched(Occurrence string) {
    if (dispatches == null) {
      dispatches =
          lookUpsOn(Words.CALLED_OBJECT).stream()
              .filter(it -> it.family().equals(function.family()))
              .limit(MOST_DISPATCHERS)
              .flatMap(
                  it ->
                      it.lines().stream()
                          .flatMap(line -> graph.definitionAround(it.path(), line).stream()))
              .distinct()
              .flatMap(dispatcher -> graph.sitesTo(dispatcher.id()).stream())
              .filter(site -> site.kind().isCall())
              .toList();
    }
    return dispatches.stream()
        .filter(call -> call.path().equals(string.path()))
        .anyMatch(
            call ->
                string.lines().stream()
                    .anyMatch(line -> call.line() <= line && line <= call.line() + ARGUMENT_LINES));
  }

  private List<Occurrence> lookUpsOn(String receiver) {
    return graph.occurrencesOf(Words.computedOn(receiver));
  }
}
