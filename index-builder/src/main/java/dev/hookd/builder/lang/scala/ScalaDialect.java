package dev.hookd.builder.lang.scala;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.PackageKeys;
import dev.hookd.builder.platform.jvm.layout.Libraries;
import dev.hookd.builder.typed.Application;
import dev.hookd.builder.typed.Dialect;
import dev.hookd.builder.typed.Fit;
import dev.hookd.builder.typed.Lookup;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.Rule;
import dev.hookd.builder.typed.Types;
import dev.hookd.builder.typed.Types.Both;
import dev.hookd.builder.typed.Types.Shape;
import dev.hookd.builder.typed.Types.Signature;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Scala decides for itself: objects beside classes, self types, and implicit conversions. */
final class ScalaDialect extends Dialect {
  private static final List<String> NUMBERS = List.of("Int", "Long", "Double");

  private final Libraries libraries;

  ScalaDialect(Program program) {
    super(
        program,
        Rule.OVERLOADS,
        Rule.INHERITED_OVERLOADS,
        Rule.CLOSED_ROOT,
        Rule.CALLS_CONSTRUCT,
        Rule.NAMES_CALL,
        Rule.INHERITED_DEFAULTS);
    libraries = new Libraries(program.project);
  }

  @Override
  protected List<String> stubs() {
    return List.of("scala.stub");
  }

  @Override
  protected List<String> prelude() {
    return List.of("scala");
  }

  /** Java's classes are seen with their members, though not with those members' types. */
  @Override
  protected List<Decl> alienDeclarations(String path) {
    return program.project.publishedInFamily(path).stream()
        .filter(it -> it.is(JavaOp.DECLARATION) && it.kind().isType())
        .toList();
  }

  @Override
  protected boolean isAlienNamespace(String path) {
    return program.project.isPublishedInFamily(PackageKeys.of(path));
  }

  /** A class and an object may share a name: a type means the one, and a value the other. */
  @Override
  protected boolean suits(Decl decl, Lookup lookup) {
    Decl owner = decl.owner();
    if (decl.has(Flag.FILE_PRIVATE) && decl.file() != lookup.from.file()) {
      return false;
    }
    if (lookup.wanted == Wanted.CALLABLE && mayBeOverloadedUnseen(decl)) {
      lookup.gap(Gap.UNKNOWN);
    }
    if (!decl.kind().isType() || owner == null || lookup.wanted == Wanted.CALLABLE) {
      return true;
    }
    boolean isObject = Mark.OBJECT.isOn(decl);
    boolean hasTwin =
        owner.members(decl.name()).stream()
            .anyMatch(it -> it.kind().isType() && Mark.OBJECT.isOn(it) != isObject);
    return !hasTwin || isObject == (lookup.wanted != Wanted.TYPE);
  }

  /** Arguments behind it are not for its result, and a library's base may have their overload. */
  private boolean mayBeOverloadedUnseen(Decl method) {
    return Mark.OVERRIDE.isOn(method)
        && (method.value() & Declarations.ALL_IMPLICIT) != 0
        && !program.hierarchy.isClosed(program.types.selfAround(method));
  }

  @Override
  protected List<Type> implicitReceivers(Decl scope) {
    Node self =
        scope.annotations().stream().filter(it -> it.is(Form.THIS)).findFirst().orElse(null);
    return (self == null || !scope.kind().isType())
        ? super.implicitReceivers(scope)
        : List.of(
            new Both(List.of(program.types.self(scope), program.types.resolve(self.child(0)))));
  }

  @Override
  protected Type root() {
    return program.symbols.library("scala.Any");
  }

  @Override
  protected Type derive(Node node, List<Type> operands) {
    Type first = Types.instance(operands.get(0));
    return switch (node.name()) {
      case "both" -> new Both(operands.stream().map(Types::instance).toList());
      case "element" -> element(first);
      case "sole" ->
          program.contexts.signatureFor(node.scope()).parameters().size() == 1
              ? first
              : Type.UNKNOWN;
      case "matched" -> matched(first, operands.get(1));
      default ->
          first instanceof Shape tuple
              ? tuple.element(node.value() / Nodes.FIRST_OWN_BIT)
              : Type.UNKNOWN;
    };
  }

  /** What a pattern takes out of its subject. */
  private Type matched(Type extractor, Type subject) {
    Decl type = Types.declOf(extractor);
    if (type == null || !isCase(type) || type.members(type.name()).isEmpty()) {
      return Type.UNKNOWN;
    }
    var values =
        Substitution.NONE.with(
            type.typeParameters(), type.file().isLibrary() ? Types.partsOf(subject) : List.of());
    return new Shape(
        List.of(),
        values.apply(
            type.members(type.name()).get(0).parameters().stream()
                .map(program.types::of)
                .toList()));
  }

  private static boolean isCase(Decl type) {
    return type.is(Form.DECLARATION) && (type.value() & Declarations.CASE) != 0;
  }

  @Override
  protected Type element(Type collection) {
    Type held =
        program.hierarchy.as(collection, program.symbols.library("scala.Iterable", Type.UNKNOWN));
    return held == null ? Type.UNKNOWN : Types.part(held, 0);
  }

  @Override
  protected @Nullable Fit convert(Type from, Type to) {
    int rank = NUMBERS.indexOf(Types.nameOf(from));
    return ((rank >= 0 && rank < NUMBERS.indexOf(Types.nameOf(to))) || to.equals(Types.VOID))
        ? Fit.CONVERTED
        : null;
  }

  /** A class's missing member may be Java's or generated; a case class has those of a product. */
  @Override
  protected boolean hasUnseenMembers(Decl type) {
    return isCase(type) || !type.is(Form.DECLARATION) || super.hasUnseenMembers(type);
  }

  @Override
  protected void searchMembers(Type receiver, Lookup lookup) {
    if (receiver instanceof Shape tuple && lookup.name.matches("_[1-9]")) {
      lookup.answer(tuple.element(lookup.name.charAt(1) - '1'));
    } else if (lookup.isEmpty()
        && lookup.name.equals("copy")
        && receiver instanceof Named named
        && isCase(named.decl())) {
      lookup.answer(
          new Signature(
              null, Collections.nCopies(named.decl().members().size(), Type.UNKNOWN), receiver));
    } else if (lookup.isEmpty()
        && Nodes.has(lookup.from, Nodes.QUALIFIED)
        && program.project.isPublished(Keys.extensions(lookup.name))) {
      lookup.gap(Gap.UNKNOWN);
    }
  }

  /** An implicit conversion can give any value any member. */
  @Override
  protected boolean mayBeLibraryExtension(Lookup lookup) {
    return true;
  }

  @Override
  protected boolean fieldsOverride() {
    return true;
  }

  @Override
  protected String invokeName() {
    return "apply";
  }

  /** A companion's {@code apply} comes before the constructor. */
  @Override
  protected int breakTie(Application first, Application second, Node at) {
    return Boolean.compare(first.callee().constructs(), second.callee().constructs());
  }

  @Override
  protected boolean isUndeclared(FileFacts from, List<String> parts) {
    return libraries.isUndeclared(parts);
  }

  @Override
  protected boolean isStray(List<String> parts) {
    return libraries.isUnexplained(parts);
  }
}
