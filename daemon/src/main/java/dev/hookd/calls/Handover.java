package dev.hookd.calls;

import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.IndexedFile;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.Trait;
import dev.hookd.model.UnwrittenCaller;
import dev.hookd.model.Visibility;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Why code that no index holds may run a function for which its binder knows no such caller. It
 * rests on how code is handed over, and so holds for a framework that nobody has described.
 *
 * @param path where it is handed over, or empty
 */
record Handover(String reason, String path, int line) {
  Handover(String reason) {
    this(reason, "", 0);
  }

  static Optional<Handover> of(CallGraph graph, Definition function) {
    if (!function.kind().isFunction()
        || !function.unwrittenCallers().isEmpty()
        || !graph.libraryMethodOf(function).isEmpty()) {
      return Optional.empty();
    }
    String language = languageOf(graph, function);
    if (KnownNames.isCalledImplicitly(function, language)) {
      return Optional.of(new Handover("its language calls it without naming it"));
    }
    if (isViewHelper(function)
        && (KnownNames.isRailsHelper(function) || graph.callersOf(function).exact().isEmpty())) {
      return Optional.of(new Handover("every view has it, and it may replace a library's helper"));
    }
    Optional<HandedType> type = typeOf(graph, function);
    Optional<Handover> bySubclass = type.flatMap(it -> it.throughSubclass(function));
    if (bySubclass.isPresent()) {
      return bySubclass;
    }
    boolean isCalled = !graph.callersOf(function).exact().isEmpty();
    if (KnownNames.isAHook(function, language)
        || (!isCalled && KnownNames.isConventional(function, language))) {
      return Optional.of(new Handover("its language or a library may call it by convention"));
    }
    if (isCalled) {
      return type.flatMap(it -> it.besideItsCallers(function));
    }
    if (!inheritedCallerOf(graph, function).isEmpty()) {
      return Optional.of(
          new Handover(
              "like what it overrides, it may be called by way of "
                  + inheritedCallerOf(graph, function)));
    }
    if (function.is(Trait.TEST)) {
      return Optional.empty();
    }
    if (function.family().equals("ruby") && function.is(Trait.LOCAL)) {
      return Optional.of(
          new Handover("it is added to an object, and what receives that may call it"));
    }
    Optional<Definition> receiver = receiverOf(graph, function);
    if (receiver.filter(it -> isOnlyForOthers(graph, function, it)).isPresent()) {
      return Optional.of(
          new Handover(
              "a library may call it: its type is built, but none of its methods is called"));
    }
    Optional<HandedType> holder =
        type.or(() -> receiver.map(it -> new HandedType(graph, it, language)));
    if (holder.isPresent()) {
      return throughOverridden(graph, function).or(() -> holder.get().of(function));
    }
    return isAValue(function)
        ? Optional.of(new Handover("it is part of a value, and what receives that may call it"))
        : LoadedFile.of(graph, function);
  }

  /**
   * What follows "no calls" where the function's whole class or module is unused: that is as true
   * of dead code as of code that a tool finds by itself. Empty otherwise.
   */
  static String faintlyOf(CallGraph graph, Definition function) {
    if (KnownNames.isATestCase(function)) {
      return ", but a test runner may run it";
    }
    if (function.is(Trait.TEST) || function.visibility() == Visibility.PRIVATE) {
      return "";
    }
    if (typeOf(graph, function).filter(HandedType::couldBeDiscovered).isPresent()) {
      return ", and no use of its class, which a framework may find by itself";
    }
    return LoadedFile.isInUnusedFile(graph, function)
        ? ", and none into its file, which a tool may load"
        : "";
  }

  /** Rails mixes these into each view, a gem's too, in front of its own. */
  private static boolean isViewHelper(Definition method) {
    return method.family().equals("ruby")
        && method.kind() == DefinitionKind.METHOD
        && !method.is(Trait.STATIC)
        && method.path().endsWith("_helper.rb")
        && ("/" + method.path()).contains("/app/helpers/");
  }

  /** The library's base class or the convention that may call a method that it overrides. */
  private static String inheritedCallerOf(CallGraph graph, Definition method) {
    return graph.ancestorsOf(method).stream()
        .flatMap(upper -> upper.registration().stream())
        .filter(
            it ->
                it instanceof UnwrittenCaller.LibraryBase
                    || it instanceof UnwrittenCaller.Convention)
        .findFirst()
        .map(it -> Plain.name(it.description()))
        .orElse("");
  }

  /** Go's types meet a library's interface without naming it, by whatever way they get there. */
  private static boolean isOnlyForOthers(CallGraph graph, Definition method, Definition type) {
    String prefix = method.qualifiedName().replaceFirst("[^.]*$", "");
    return !graph.callersOf(type).exact().isEmpty()
        && graph.definitionsIn(method.path()).stream()
            .filter(
                it -> it.kind() == DefinitionKind.METHOD && it.qualifiedName().startsWith(prefix))
            .allMatch(it -> graph.callersOf(it).exact().isEmpty());
  }

  /** A mark on an interface or its method hands over whatever implements it. */
  private static Optional<Handover> throughOverridden(CallGraph graph, Definition method) {
    return graph.ancestorsOf(method).stream()
        .flatMap(upper -> Stream.concat(Stream.of(upper), graph.definition(upper.owner()).stream()))
        .filter(marked -> marked.registration().orElse(null) instanceof UnwrittenCaller.Mark)
        .findFirst()
        .map(
            marked ->
                new Handover(
                    "a framework may call it: what it overrides has "
                        + Plain.name(marked.registeredBy())));
  }

  private static Optional<HandedType> typeOf(CallGraph graph, Definition member) {
    return graph
        .definition(member.owner())
        .filter(owner -> owner.kind().isType())
        .map(owner -> new HandedType(graph, owner, languageOf(graph, member)));
  }

  /** The type of an exported Go method, which any file of its package may declare. */
  private static Optional<Definition> receiverOf(CallGraph graph, Definition method) {
    if (!method.family().equals("go") || !ComputedNames.canFind(method)) {
      return Optional.empty();
    }
    String folder = RepoPaths.parent(method.path());
    return graph.definitionsNamed(method.qualifiedName().replaceFirst("\\..*", "")).stream()
        .filter(it -> it.kind().isType() && RepoPaths.parent(it.path()).equals(folder))
        .findFirst();
  }

  private static String languageOf(CallGraph graph, Definition function) {
    return graph.file(function.path()).map(IndexedFile::language).orElse("");
  }

  /** A callback, a function expression, or a method of an object literal. */
  private static boolean isAValue(Definition function) {
    return function.is(Trait.UNNAMED)
        || (function.family().equals("typescript")
            && (function.is(Trait.LOCAL) || function.kind() == DefinitionKind.METHOD));
  }

  void print(Sheet sheet, int depth) {
    sheet.line(depth, reason);
    if (!path.isEmpty()) {
      sheet.place(path, line);
    }
  }
}
