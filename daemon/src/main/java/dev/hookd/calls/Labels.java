package dev.hookd.calls;

import static java.util.stream.Collectors.joining;

import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Trait;
import dev.hookd.model.UnwrittenCaller;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** What definitions are called in answers. */
public final class Labels {
  /** Stands for the caller of code that is outside every definition. */
  public static final String TOP_LEVEL = "(top level)";

  /** Stands for a constructor's name where that only repeats its type's. */
  static final String CONSTRUCTOR = "constructor";

  private static final int NAMED_SUPERS = 4;
  private static final int TITLE_LENGTH = 60;
  private static final Pattern PLAIN_SIGNATURE =
      Pattern.compile("[\\w.]+\\([\\w., \\[\\]]{0,80}\\)");
  private static final Pattern SHELL_SAFE = Pattern.compile("[\\w.:/@+][\\w.:/@+-]*");

  private final CallGraph graph;
  private final Memo<Definition, String> labels = new Memo<>(this::findLabel);
  private final Memo<Definition, String> symbols = new Memo<>(it -> forShell(findSymbol(it)));
  private final Map<List<String>, Set<String>> overloaded = new HashMap<>();

  public Labels(CallGraph graph) {
    this.graph = graph;
  }

  /** The name behind its owners', with the parameters if it is overloaded. */
  public String of(Definition definition) {
    return labels.of(definition, definition.id());
  }

  private String findLabel(Definition definition) {
    if (definition.is(Trait.UNNAMED)) {
      // A title is free text, so the quotes keep it from passing for the answer's own words.
      return '"' + Plain.name(Plain.cut(definition.name(), TITLE_LENGTH)).replace('"', '\'') + '"';
    }
    String name = Plain.name(definition.qualifiedName());
    if (definition.kind() == DefinitionKind.CONSTRUCTOR
        && Qualifiers.endsWith(name, definition.name() + "." + definition.name())) {
      name = name.substring(0, name.length() - definition.name().length()) + CONSTRUCTOR;
    }
    return isOverloaded(definition) ? name + "(" + parameters(definition) + ")" : name;
  }

  public String callerOf(Site site) {
    String unnamed = site.kind() == SiteKind.MENTION ? "(unknown function)" : TOP_LEVEL;
    return graph.definition(site.caller()).map(this::of).orElse(unnamed);
  }

  /** As {@link #of}, but a constructor or a type that is built reads "new Cart". */
  public String asCallee(Definition definition) {
    if (definition.kind() != DefinitionKind.CONSTRUCTOR) {
      return definition.kind().isType() ? "new " + of(definition) : of(definition);
    }
    Definition type = graph.definition(definition.owner()).orElse(definition);
    String name = "new " + Plain.name(type.qualifiedName());
    return isOverloaded(definition) ? name + "(" + parameters(definition) + ")" : name;
  }

  /** What sets a site apart from a plain, direct call of the callee. */
  public List<String> remarksOn(Call call, Definition callee) {
    var remarks = new ArrayList<String>();
    Definition through = call.through();
    if (through != null) {
      remarks.add("through " + Plain.name(through.qualifiedName()));
    }
    if (callee.kind().isType()) {
      graph
          .definition(call.site().target())
          .filter(this::isOverloaded)
          .ifPresent(
              constructor ->
                  remarks.add(
                      "with "
                          + (constructor.parameters().isEmpty()
                              ? "no arguments"
                              : parameters(constructor))));
    }
    switch (call.site().wiring()) {
      case ROUTE -> remarks.add("as its handler");
      case REQUEST -> remarks.add("by a request");
      case LINK -> remarks.add("by a link");
      case RENDER -> remarks.add("by rendering it");
      case CONVENTION -> remarks.add("implied");
      case WRITTEN -> {}
    }
    switch (call.site().kind()) {
      case REF -> remarks.add("as a value");
      case SUPER -> remarks.add("from a constructor");
      case MENTION -> remarks.add("in text that was not parsed");
      default -> {}
    }
    return remarks;
  }

  /** A SYMBOL that means this definition alone, ready for a shell. */
  public String symbol(Definition definition) {
    return symbols.of(definition, definition.id());
  }

  private String findSymbol(Definition definition) {
    String place = definition.path() + ":" + definition.line();
    if (definition.kind().isReachedLate()) {
      boolean isAlone =
          definition.kind() == DefinitionKind.ROUTE
              && graph.index().routesMeantBy(definition.name(), false).size() == 1;
      return isAlone ? Plain.name(definition.name()) : place;
    }
    if (graph.isCrowded(definition.name())) {
      return place;
    }
    String name = definition.qualifiedName();
    List<Definition> rivals =
        graph.definitionsNamed(definition.name()).stream()
            .filter(other -> Qualifiers.endsWith(other.qualifiedName(), name))
            .filter(other -> !other.id().equals(definition.id()) && !builds(other, definition))
            .toList();
    String signature = name + "(" + parameters(definition) + ")";
    if (rivals.isEmpty() && SHELL_SAFE.matcher(name).matches()) {
      return name;
    }
    return isOverloaded(definition)
            && PLAIN_SIGNATURE.matcher(signature).matches()
            && rivals.stream()
                .noneMatch(other -> SymbolLookup.takes(other, definition.parameters()))
        ? signature
        : place;
  }

  public static String forShell(String word) {
    String clean = Plain.clean(word);
    return SHELL_SAFE.matcher(clean).matches() ? clean : "'" + clean.replace("'", "'\\''") + "'";
  }

  /** Whether the first is a constructor of the second. */
  public static boolean builds(Definition constructor, Definition type) {
    return constructor.kind() == DefinitionKind.CONSTRUCTOR
        && type.id().equals(constructor.owner());
  }

  /** A type as written, less its type arguments. */
  static String erased(String type) {
    var erased = new StringBuilder();
    int depth = 0;
    for (char c : type.replace("=>", "to").replace("->", "to").toCharArray()) {
      depth += c == '<' ? 1 : 0;
      if (depth == 0) {
        erased.append(c);
      }
      depth -= c == '>' && depth > 0 ? 1 : 0;
    }
    return erased.toString().strip();
  }

  /** What it stands in for and what registers it, as "implements Priced.total". */
  public List<String> relationsOf(Definition definition) {
    List<Definition> supers = graph.supersOf(definition);
    var relations = new ArrayList<String>();
    boolean type = definition.kind().isType();
    relate(relations, type ? "extends" : "overrides", supers, definition, false);
    relate(relations, "implements", supers, definition, true);
    graph.handlersOf(definition).forEach(handler -> relations.add("handled by " + of(handler)));
    if (!definition.overridesExternal().isEmpty()) {
      String verb = type ? "extends" : "overrides";
      relations.add(verb + " a library's " + Plain.name(definition.overridesExternal()));
    }
    if (!registrationOf(definition).isEmpty()) {
      relations.add("may be called by way of " + Plain.name(registrationOf(definition)));
    }
    String base = libraryBaseOf(definition);
    if (!base.isEmpty()) {
      relations.add(base);
    }
    return relations;
  }

  /** Whether a mark or its name hands it to a test runner. */
  public static boolean isRunAsTest(Definition function) {
    return function.is(Trait.TEST)
        && (function.registration().isPresent() || KnownNames.isATestCase(function));
  }

  /** The mark on the definition itself by which a framework may call it, or empty. */
  public static String registrationOf(Definition definition) {
    return definition
        .registration()
        .filter(caller -> !(caller instanceof UnwrittenCaller.LibraryBase))
        .map(UnwrittenCaller::description)
        .orElse("");
  }

  /**
   * Words on a library's base class, whose methods are not known; or empty. That is only a guess at
   * a caller, so it is left unsaid of a method that has one.
   */
  public String libraryBaseOf(Definition method) {
    if (!(method.registration().orElse(null) instanceof UnwrittenCaller.LibraryBase library)
        || !graph.callersOf(method).exact().isEmpty()) {
      return "";
    }
    String base = Plain.name(library.name());
    return "its class extends a library's " + base + ", which could call it";
  }

  private void relate(
      List<String> relations,
      String verb,
      List<Definition> supers,
      Definition sub,
      boolean implemented) {
    // Which overload it overrides goes without saying.
    List<String> related =
        supers.stream()
            .filter(sup -> isImplemented(sup, sub) == implemented)
            .map(sup -> Plain.name(sup.qualifiedName()))
            .distinct()
            .toList();
    if (!related.isEmpty()) {
      String named = related.stream().limit(NAMED_SUPERS).collect(joining(", "));
      int more = related.size() - NAMED_SUPERS;
      relations.add(verb + " " + named + (more > 0 ? " and " + more + " more" : ""));
    }
  }

  private static boolean isImplemented(Definition sup, Definition sub) {
    return sup.kind().isType()
        ? isContract(sup) && !isContract(sub)
        : sup.is(Trait.ABSTRACT) && !sub.is(Trait.ABSTRACT);
  }

  private static boolean isContract(Definition type) {
    return type.kind() == DefinitionKind.INTERFACE || type.kind() == DefinitionKind.TRAIT;
  }

  private static String parameters(Definition definition) {
    return Plain.name(definition.parameters().stream().map(Labels::erased).collect(joining(", ")));
  }

  private boolean isOverloaded(Definition definition) {
    return definition.kind().isFunction()
        && overloaded
            .computeIfAbsent(
                List.of(definition.path(), definition.name()),
                unused -> overloadedBeside(definition))
            .contains(definition.qualifiedName());
  }

  /** The qualified names that several functions of this one's file and name share. */
  private Set<String> overloadedBeside(Definition definition) {
    var met = new HashSet<String>();
    var shared = new HashSet<String>();
    for (Definition other : graph.index().definitionsIn(definition.path(), definition.name())) {
      if (other.kind().isFunction() && !met.add(other.qualifiedName())) {
        shared.add(other.qualifiedName());
      }
    }
    return shared;
  }
}
