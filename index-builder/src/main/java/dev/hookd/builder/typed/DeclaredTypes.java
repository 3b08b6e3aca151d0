package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.platform.jvm.layout.Libraries;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Types.Both;
import dev.hookd.builder.typed.Types.Foreign;
import dev.hookd.builder.typed.Types.Namespace;
import dev.hookd.builder.typed.Types.Shape;
import dev.hookd.builder.typed.Types.Signature;
import dev.hookd.builder.typed.Types.Static;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The types that type expressions and declarations stand for. */
public final class DeclaredTypes {
  private final Program program;
  private final Memo<Node, Lookup> lookups;
  private final Memo<Decl, Type> shared;
  private final Memo<Decl, Type> local;

  DeclaredTypes(Program program) {
    this.program = program;
    var unknown = new Lookup(program, Nodes.unknown(), "", Wanted.TYPE);
    unknown.gap(Gap.UNKNOWN);
    lookups = program.project.fileMemo(unknown, this::search);
    shared = program.project.memo(Type.UNKNOWN, this::workOut);
    local = program.project.fileMemo(Type.UNKNOWN, this::workOut);
  }

  /** The type, or namespace, that a type expression stands for. */
  public Type resolve(Node node) {
    if (!(node.op() instanceof Form form)) {
      return program.dialect.alienType(node);
    }
    return switch (form) {
      case TYPE -> named(node, lookUp(node));
      case ROOT -> new Namespace("");
      case BUILTIN -> program.dialect.builtin(node.name(), resolve(node.children()));
      case FUNCTION_TYPE -> signature(node);
      case TUPLE -> shape(node, this::resolve);
      case SELF_TYPE -> selfAround(node);
      case VOID -> Types.VOID;
      case WILDCARD -> Types.WILDCARD;
      case EXPECTED -> Types.CONTEXTUAL;
      default -> Types.instance(program.typer.of(node));
    };
  }

  public List<Type> resolve(List<Node> nodes) {
    return nodes.isEmpty() ? List.of() : nodes.stream().map(this::resolve).toList();
  }

  /** What a {@link Form#TYPE} names. */
  public Lookup lookUp(Node name) {
    return lookups.get(name);
  }

  /** A variable's type, a function's result, or what an alias, import or extension stands for. */
  public Type of(Decl decl) {
    Decl owner = decl.owner();
    boolean isLocal =
        decl.kind() == DeclKind.LOCAL
            || decl.kind() == DeclKind.LAMBDA
            || (owner != null && owner.kind() == DeclKind.LAMBDA);
    return (isLocal ? local : shared).get(decl);
  }

  /** As {@link #of(Decl)}, seen through the receiver that it was found on. */
  public Type of(Member member) {
    Node written = member.decl().type();
    Type receiver = member.receiver();
    if (written != null && written.is(Form.SELF_TYPE) && receiver != null) {
      return Types.instance(receiver);
    }
    return member.substitution().apply(of(member.decl()));
  }

  /** A type as its own body sees it. */
  public Type self(Decl type) {
    return type.kind() == DeclKind.EXTENSION
        ? of(type)
        : Named.declaredBy(program.symbols.canonical(type));
  }

  public Type selfAround(Node node) {
    Decl type = Scopes.around(node, DeclKind::isType);
    return type == null ? Type.UNKNOWN : self(type);
  }

  /** The type that a name of a type's declaration stands for, given its type arguments. */
  public Type instantiate(Decl decl, List<Type> arguments) {
    if (decl.kind() == DeclKind.TYPE_PARAMETER) {
      return new Variable(canonicalParameter(decl));
    }
    if (decl.kind() == DeclKind.TYPE_ALIAS) {
      return Types.bounded(
          Substitution.NONE.with(decl.typeParameters(), arguments).apply(of(decl)));
    }
    return program.dialect.instance(program.symbols.canonical(decl), arguments);
  }

  static Shape shape(Node tuple, Function<Node, Type> typeOf) {
    var names = new ArrayList<String>();
    var elements = new ArrayList<Type>();
    for (Node element : tuple.children()) {
      boolean isNamed = element.is(Form.ARGUMENT);
      names.add(isNamed ? element.name() : "");
      elements.add(typeOf.apply(isNamed ? element.child(0) : element));
    }
    return new Shape(names, elements);
  }

  private Type named(Node name, Lookup lookup) {
    if (lookup.nameless() != null) {
      return Types.instance(lookup.nameless());
    }
    List<Type> arguments = resolve(Nodes.typeArguments(name));
    List<Member> found = lookup.nearest();
    if (found.isEmpty()) {
      boolean isUnknown =
          program.has(Rule.CLOSED_TYPES)
              || (lookup.gap() == Gap.UNKNOWN && Nodes.receiver(name) != null);
      return (isUnknown || isMisplaced(name)) ? Type.UNKNOWN : new Foreign(name.name(), arguments);
    }
    if (found.size() == 1) {
      return aliased(found.get(0), instantiate(found.get(0).decl(), arguments));
    }
    // Twins, as under conditions that are not known, leave the type undecided.
    List<Type> options =
        found.stream()
            .map(each -> aliased(each, instantiate(each.decl(), arguments)))
            .distinct()
            .toList();
    return options.size() == 1 ? options.get(0) : Type.UNKNOWN;
  }

  private static Type aliased(Member found, Type type) {
    return found.decl().kind() == DeclKind.TYPE_ALIAS ? found.substitution().apply(type) : type;
  }

  /** Whether a name that was not found may yet mean a type of the repository's. */
  boolean isMisplaced(Node name) {
    Node qualifier = Nodes.receiver(name);
    if (program.has(Rule.CLOSED_TYPES)
        || name.file().isLibrary()
        || (qualifier != null && isLibraryPath(qualifier) && !program.lost.isFromNowhere(name))) {
      return false;
    }
    Decl imported =
        qualifier == null
            ? Scopes.lookUp(name, name.name(), it -> it.kind() == DeclKind.IMPORT)
            : null;
    Node target = imported == null ? null : imported.type();
    Node home = target == null ? null : Nodes.receiver(target);
    if (home != null && Libraries.isGenerated(home.name()) && program.lost.startsAsOwn(home)) {
      return true;
    }
    if (target != null
        && target != name
        && Nodes.has(target, Nodes.QUALIFIED)
        && !isMisplaced(target)) {
      return false;
    }
    return program.symbols.published(Keys.types(name.name())).stream()
        .anyMatch(type -> !Mark.DORMANT.isOn(type) && isReachable(type, name));
  }

  private boolean isReachable(Decl type, Node name) {
    boolean hasArity =
        !program.has(Rule.TYPE_ARITY)
            || type.name().isEmpty()
            || type.typeParameters().size() == Nodes.typeArguments(name).size();
    return hasArity && !Mark.PRIVATE.isOn(type) && !type.has(Flag.FILE_PRIVATE);
  }

  private boolean isLibraryPath(Node qualifier) {
    Type type = Types.instance(program.typer.of(qualifier));
    return type instanceof Namespace namespace
        ? !program.project.isPublished(Keys.namespace(namespace.path()))
        : !Types.mayCarryOwn(type) && !isLostPackage(qualifier);
  }

  private boolean isLostPackage(Node path) {
    return Types.declOf(Types.instance(program.typer.of(path))) == null
        && program.lost.startsAsOwn(path);
  }

  private Lookup search(Node name) {
    Node qualifier = Nodes.receiver(name);
    if (qualifier == null) {
      return program.names.find(name, name.name(), Wanted.TYPE);
    }
    Type outer = resolve(qualifier);
    Type receiver = outer instanceof Namespace ? outer : new Static(outer);
    return program.members.find(receiver, name, name.name(), Wanted.TYPE);
  }

  private Type signature(Node node) {
    List<Type> parts = resolve(node.children());
    int first = Nodes.has(node, Nodes.QUALIFIED) ? 1 : 0;
    int last = parts.size() - 1;
    return new Signature(
        first == 0 ? null : parts.get(0), parts.subList(first, last), parts.get(last));
  }

  /** The parts of a type share their parameters. */
  private Decl canonicalParameter(Decl parameter) {
    Decl owner = parameter.owner();
    if (owner == null || !Mark.OPEN.isOn(owner)) {
      return parameter;
    }
    int index = owner.typeParameters().indexOf(parameter);
    return index < 0 ? parameter : program.symbols.canonical(owner).typeParameters().get(index);
  }

  private Type workOut(Decl decl) {
    Node written = decl.type();
    if (written != null) {
      Type type = resolve(written);
      return Mark.NARROWS.isOn(decl) ? narrowed(type, valueOf(decl)) : type;
    }
    if (decl.kind().isFunction()) {
      boolean isInferred = Mark.INFERRED.isOn(decl) || decl.kind() == DeclKind.LAMBDA;
      return isInferred ? program.contexts.returned(decl) : Type.UNKNOWN;
    }
    if (decl.kind() == DeclKind.PARAMETER) {
      return program.contexts.ofParameter(decl);
    }
    return Mark.ASSIGNED.isOn(decl) ? assigned(decl) : valueOf(decl);
  }

  private Type valueOf(Decl variable) {
    Node value = variable.body();
    if (value == null) {
      return variable.kind() == DeclKind.LOCAL ? program.contexts.expected(variable) : Type.UNKNOWN;
    }
    Type type = program.typer.of(value);
    return type.equals(Types.NULL) || type.equals(Types.CONTEXTUAL) ? Type.UNKNOWN : type;
  }

  /** What all the assignments to a variable have in common. */
  private Type assigned(Decl variable) {
    Decl owner = variable.owner();
    var values = new ArrayList<Type>();
    for (Decl each : owner == null ? List.of(variable) : owner.members(variable.name())) {
      Node value = each.body();
      // Where types are optional, a parameter's holds only for the value that was passed.
      boolean isBinding = each.kind() != DeclKind.PARAMETER || !program.has(Rule.DYNAMIC);
      if (isBinding && each.type() != null && Member.isVariable(each) && !Mark.NARROWS.isOn(each)) {
        return of(each);
      } else if (Mark.ASSIGNED.isOn(each)) {
        values.add(value == null ? Type.UNKNOWN : program.typer.of(value));
      } else if (each.kind() == DeclKind.PARAMETER) {
        values.add(of(each));
      }
    }
    Type common = program.conversions.common(values);
    return common.equals(Types.NULL) ? Type.UNKNOWN : common;
  }

  /** The type of a value that is declared as one, and was found to be another. */
  public Type narrowed(Type tested, Type declared) {
    if (Types.isVague(declared) || program.conversions.isSubtype(tested, declared).isCertain()) {
      return tested;
    }
    return program.conversions.isSubtype(declared, tested).isCertain()
        ? declared
        : new Both(List.of(tested, declared));
  }
}
