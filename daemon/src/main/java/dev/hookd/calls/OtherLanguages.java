package dev.hookd.calls;

import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Trait;
import dev.hookd.model.WordForm;
import dev.hookd.model.Words;
import java.util.List;
import java.util.stream.Stream;

/** Where code in another language may call a function, through cgo, ctypes, a web view or such. */
final class OtherLanguages {
  private OtherLanguages() {}

  static Stream<Occurrence> naming(CallGraph graph, Definition function) {
    if (!function.kind().isFunction() || !Namings.isOpenToOthers(function)) {
      return Stream.of();
    }
    boolean isRare = !Spellings.isOneWord(function.name());
    boolean isUncalled = graph.callersOf(function).exact().isEmpty();
    if (function.family().equals("c") && function.kind() == DefinitionKind.FUNCTION) {
      return isRare || isUncalled ? linkedTo(graph, function) : undecidedCalls(graph, function);
    }
    if (!isRare) {
      return Stream.of();
    }
    return Stream.concat(
        undecidedCalls(graph, function), isUncalled ? fromAPage(graph, function) : Stream.of());
  }

  /** Java's side of a bridge is annotated, which says as much. */
  static Stream<Occurrence> overBridges(CallGraph graph, Definition function) {
    return !function.kind().isFunction()
            || function.family().equals("typescript")
            || function.path().endsWith(".java")
            || !Namings.isOpenToOthers(function)
        ? Stream.of()
        : graph.occurrencesOf(Words.bridged(function.name())).stream();
  }

  /** What a web view adds to {@code window} reads as the browser's own. */
  private static Stream<Occurrence> fromAPage(CallGraph graph, Definition function) {
    return graph.occurrencesOf(function.name()).stream()
        .filter(word -> word.form() == WordForm.LIBRARY || word.form() == WordForm.MEMBER)
        .filter(
            word -> word.family().equals("typescript") && !word.family().equals(function.family()))
        .filter(word -> isOnlyInItsLanguage(graph, function));
  }

  /** A name that the caller's own language defines nowhere has to come from another. */
  private static boolean isOnlyInItsLanguage(CallGraph graph, Definition function) {
    return !graph.isCrowded(function.name())
        && graph.definitionsNamed(function.name()).stream()
            .allMatch(namesake -> namesake.family().equals(function.family()));
  }

  private static Stream<Occurrence> undecidedCalls(CallGraph graph, Definition function) {
    return graph.index().undecidedSitesBeyond(function.name(), function.family()).stream()
        .filter(site -> site.kind().isCall() && isOnlyInItsLanguage(graph, function))
        .map(Namings::lineOf);
  }

  /** Every language can link to C, by a declaration of its own or as to a library. */
  private static Stream<Occurrence> linkedTo(CallGraph graph, Definition function) {
    String name = function.name();
    // Emscripten exports it behind an underscore.
    Stream<Occurrence> sites =
        Stream.of(name, "_" + name)
            .flatMap(it -> graph.index().undecidedSitesBeyond(it, "c").stream())
            .map(Namings::lineOf);
    Stream<Occurrence> words =
        graph.occurrencesOf(name).stream()
            .filter(word -> word.form().isIdentifier() && !word.family().equals("c"));
    Stream<Occurrence> declarations =
        (graph.isCrowded(name) ? List.<Definition>of() : graph.definitionsNamed(name))
            .stream()
                .filter(it -> !it.family().equals("c") && isADeclaration(it))
                .map(it -> new Occurrence(it.path(), "", WordForm.NAME, List.of(it.line())));
    return Stream.of(sites, words, declarations).flatMap(lines -> lines);
  }

  private static boolean isADeclaration(Definition namesake) {
    return namesake.kind().isFunction()
        && (namesake.is(Trait.ABSTRACT) || namesake.line() == namesake.endLine());
  }
}
