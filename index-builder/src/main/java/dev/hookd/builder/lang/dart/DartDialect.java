package dev.hookd.builder.lang.dart;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Dialect;
import dev.hookd.builder.typed.Lookup;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.Rule;
import dev.hookd.builder.typed.Types;
import dev.hookd.builder.typed.Types.Namespace;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.Reach;
import java.util.List;

/** What Dart decides for itself: which names a file sees, and its getters and setters. */
final class DartDialect extends Dialect {
  private final Libraries libraries;

  DartDialect(Program program) {
    super(program, Rule.CALLS_CONSTRUCT, Rule.CAPITALS);
    libraries = new Libraries(program.project);
  }

  @Override
  protected List<String> stubs() {
    return List.of("core.stub");
  }

  /** A library's own name hides what it imports, and both hide the core's. */
  @Override
  protected List<Decl> narrow(List<Decl> namesakes, Lookup lookup) {
    FileFacts from = lookup.from.file();
    Node receiver = lookup.wanted == Wanted.EXTENSION ? null : Nodes.receiver(lookup.from);
    String prefix = receiver == null ? "" : receiver.name();
    List<Decl> ours = namesakes.stream().filter(it -> !it.file().isLibrary()).toList();
    List<Decl> own =
        ours.stream()
            .filter(
                it ->
                    prefix.isEmpty() && libraries.libraryOf(it.file()) == libraries.libraryOf(from))
            .toList();
    if (!own.isEmpty() && lookup.wanted != Wanted.EXTENSION) {
      return own;
    }
    List<Decl> seen =
        ours.stream()
            .filter(it -> own.contains(it) || libraries.imports(from, prefix, it))
            .toList();
    return seen.isEmpty() ? namesakes.stream().filter(it -> it.file().isLibrary()).toList() : seen;
  }

  /** An import that is not followed, as of a generated file, may bring a name of ours. */
  @Override
  protected void searchScope(Decl scope, Lookup lookup) {
    if (scope.kind() == DeclKind.MODULE
        && lookup.wanted == Wanted.CALLABLE
        && lookup.isEmpty()
        && program.symbols.published(lookup.name).stream()
            .anyMatch(it -> !it.name().startsWith("_"))) {
      lookup.gap(Gap.UNKNOWN);
    }
  }

  /** Behind the prefix of an import that leads nowhere may be any of our names. */
  @Override
  protected boolean searchInstead(Type receiver, Lookup lookup) {
    Node prefix = receiver instanceof Namespace ? Nodes.receiver(lookup.from) : null;
    if (prefix == null || !libraries.isLost(prefix.file(), prefix.name())) {
      return false;
    }
    program.members.search(receiver, lookup);
    boolean isOurs = lookup.isEmpty() && program.project.isPublished(lookup.name);
    lookup.gap(isOurs ? Gap.UNKNOWN : Gap.NONE);
    return true;
  }

  @Override
  protected Reach reachOf(Node name) {
    Node receiver = Nodes.receiver(name);
    return receiver != null && program.typer.of(receiver) instanceof Namespace
        ? Reach.ANY
        : super.reachOf(name);
  }

  @Override
  protected boolean suits(Decl decl, Lookup lookup) {
    if (decl.kind() != DeclKind.PROPERTY) {
      return true;
    }
    Node parent = lookup.from.parent();
    boolean isAssigned = parent != null && parent.is(Form.ASSIGN) && parent.child(0) == lookup.from;
    return ((decl.value() & Declarations.SETTER) != 0) == isAssigned;
  }

  @Override
  protected Type builtin(String name, List<Type> arguments) {
    return program.symbols.library(name);
  }

  @Override
  protected Type root() {
    return program.symbols.library("Object");
  }

  @Override
  protected List<Type> impliedSupertypes(Decl type) {
    return type.kind() == DeclKind.ENUM ? List.of(program.symbols.library("Enum")) : List.of();
  }

  @Override
  protected Type derive(Node node, List<Type> operands) {
    Type first = operands.isEmpty() ? Type.UNKNOWN : operands.get(0);
    if (node.name().equals("list")) {
      return program.symbols.library(
          "List", operands.isEmpty() ? Type.UNKNOWN : program.conversions.common(operands));
    }
    String holder =
        node.name().equals("await")
            ? "Future"
            : Types.nameOf(first).equals("Stream") ? "Stream" : "Iterable";
    Type held =
        node.is(Form.DERIVED)
            ? program.hierarchy.as(first, program.symbols.library(holder, Type.UNKNOWN))
            : null;
    return held == null ? Type.UNKNOWN : Types.part(held, 0);
  }

  @Override
  protected Type returnedAs(Decl function, Type declared) {
    return Types.nameOf(declared).equals("Future") ? Types.part(declared, 0) : declared;
  }

  /** An extension may come from any package. */
  @Override
  protected boolean mayBeLibraryExtension(Lookup lookup) {
    return libraries.libraryOf(lookup.from.file()).module().members(Libraries.IMPORT).stream()
        .anyMatch(libraries::isOfOtherPackage);
  }

  @Override
  protected boolean fieldsOverride() {
    return true;
  }

  @Override
  protected String invokeName() {
    return "call";
  }
}
