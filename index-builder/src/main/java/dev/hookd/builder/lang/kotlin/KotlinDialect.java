package dev.hookd.builder.lang.kotlin;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Hiding;
import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.framework.Framework;
import dev.hookd.builder.platform.jvm.layout.Libraries;
import dev.hookd.builder.platform.jvm.layout.Modules;
import dev.hookd.builder.typed.Application;
import dev.hookd.builder.typed.Argument;
import dev.hookd.builder.typed.Dialect;
import dev.hookd.builder.typed.Fit;
import dev.hookd.builder.typed.Lookup;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Member;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.Rule;
import dev.hookd.builder.typed.Types;
import dev.hookd.builder.typed.Types.Foreign;
import dev.hookd.builder.typed.Types.Namespace;
import dev.hookd.builder.typed.Types.Signature;
import dev.hookd.builder.typed.Types.Static;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What Kotlin decides for itself: companions, its view of Java, and which module is meant. */
final class KotlinDialect extends Dialect {
  private static final Framework KOTLIN = KotlinLanguage.FRAMEWORKS.named("kotlin");

  private final JavaView java;
  private final KotlinTypes types;
  private final Modules modules;
  private final Memo<String, Type> plain;

  private final Libraries libraries;

  KotlinDialect(Program program) {
    super(
        program,
        Rule.OVERLOADS,
        Rule.INHERITED_OVERLOADS,
        Rule.OUTER_OVERLOADS,
        Rule.CLOSED_ROOT,
        Rule.CALLS_CONSTRUCT,
        Rule.STATIC_SIDE,
        Rule.MARKED_REFERENCES,
        Rule.MARKED_OVERRIDES,
        Rule.LAMBDA_RECEIVERS,
        Rule.CAPITALS,
        Rule.USE_SITE_VARIANCE,
        Rule.GENERICS_LAST,
        Rule.INHERITED_DEFAULTS);
    libraries = new Libraries(program.project);
    java = new JavaView(program);
    types = new KotlinTypes(program);
    modules = new Modules(program.project);
    plain = program.project.memo(Type.UNKNOWN, name -> types.builtin(name));
  }

  @Override
  protected List<String> stubs() {
    return List.of(
        "kotlin.stub",
        "reflect.stub",
        "collections.stub",
        "coroutines.stub",
        "flow.stub",
        "compose.stub");
  }

  @Override
  protected List<String> prelude() {
    return KOTLIN.words("prelude");
  }

  @Override
  protected List<Decl> alienDeclarations(String path) {
    return java.classes(path);
  }

  @Override
  protected boolean isAlienNamespace(String path) {
    return java.hasPackage(path);
  }

  @Override
  protected Type alienType(Node type) {
    return java.type(type);
  }

  @Override
  protected Type instance(Decl type, List<Type> arguments) {
    if (JavaView.isJava(type)) {
      return java.instance(type, arguments);
    }
    String name = type.file().isLibrary() ? type.name() : "";
    return name.equals("Unit")
        ? Types.VOID
        : name.equals("Nothing") ? Types.NOTHING : new Named(type, arguments);
  }

  /**
   * Of twins in several modules, those on the class path count; an expected one stands for several
   * actuals.
   */
  @Override
  protected List<Decl> narrow(List<Decl> namesakes, Lookup lookup) {
    if (namesakes.size() <= 1 || namesakes.stream().anyMatch(it -> it.file().isLibrary())) {
      return namesakes;
    }
    var alike = namesakes.stream().collect(Collectors.groupingBy(this::parameterClasses));
    return namesakes.stream()
        .filter(
            each -> {
              List<Decl> twins =
                  alike.getOrDefault(parameterClasses(each), List.of(each)).stream()
                      .filter(it -> isTwin(it, each))
                      .toList();
              List<Decl> expected = twins.stream().filter(Mark.PROTOTYPE::isOn).toList();
              if (twins.size() == 2 && expected.size() == 1) {
                return !expected.contains(each);
              }
              return twins.size() == 1
                  || (expected.isEmpty() ? modules.best(lookup.from.file(), twins) : expected)
                      .contains(each);
            })
        .toList();
  }

  /** The repository's classes among the parameters' types, in which twins agree. */
  private List<String> parameterClasses(Decl function) {
    return function.parameters().stream()
        .map(program.types::of)
        .filter(Types::isOwn)
        .map(Types::nameOf)
        .toList();
  }

  private boolean isTwin(Decl one, Decl other) {
    return one == other
        || (one.file() != other.file()
            && Member.isType(one) == Member.isType(other)
            && program.overrides.match(Member.of(one), Member.of(other)) == Fit.EXACT);
  }

  /** A class brings its instance, then its companion and those of its superclasses. */
  @Override
  protected List<Type> implicitReceivers(Decl scope) {
    if (!scope.kind().isType()) {
      return super.implicitReceivers(scope);
    }
    Type self = program.types.self(scope);
    var all = new ArrayList<>(List.of(self));
    for (Type each : program.hierarchy.ancestors(self)) {
      if (each instanceof Named named
          && (each.equals(self) || named.decl().kind() == DeclKind.CLASS)) {
        all.add(new Static(each));
      }
    }
    return all;
  }

  @Override
  protected boolean suits(Decl decl, Lookup lookup) {
    if (JavaView.isPrivate(decl)) {
      return false;
    }
    if (lookup.wanted == Wanted.CALLABLE
        && Member.isVariable(decl)
        && isImported(lookup.name, lookup.from)
        && program.types.of(decl) instanceof Foreign) {
      return false;
    }
    Decl owner = decl.owner();
    if (owner == null
        || !owner.kind().isType()
        || !Member.isVariable(decl)
        || JavaView.isJava(decl)) {
      return true;
    }
    boolean hasParameter =
        owner.members(decl.name()).stream().anyMatch(KotlinDialect::isInitializerOnly);
    return !hasParameter || isInitializerOnly(decl) == isInInitializer(lookup.from, owner);
  }

  private static boolean isInitializerOnly(Decl decl) {
    return (decl.value() & Declarations.INITIALIZER_ONLY) != 0;
  }

  private static boolean isInInitializer(Node name, Decl type) {
    Decl member = name.enclosing();
    while (member != null && member != type && member.owner() != type) {
      member = member.enclosing();
    }
    return member != null
        && !Member.isFunction(member)
        && name.is(Form.NAME)
        && Nodes.receiver(name) == null;
  }

  @Override
  protected Type builtin(String name, List<Type> arguments) {
    return arguments.isEmpty() ? plain.get(name) : types.builtin(name, arguments.get(0));
  }

  @Override
  protected Type root() {
    return plain.get("Any");
  }

  @Override
  protected List<Type> impliedSupertypes(Decl type) {
    boolean isEnum = type.kind() == DeclKind.ENUM && !type.file().isLibrary();
    return isEnum ? List.of(types.builtin("Enum", new Named(type))) : List.of();
  }

  @Override
  protected Type derive(Node node, List<Type> operands) {
    return types.derive(node, operands);
  }

  @Override
  protected Type element(Type collection) {
    Type list =
        program.hierarchy.as(collection, types.builtin("collections.Iterable", Type.UNKNOWN));
    return Types.part(list == null ? collection : list, 0);
  }

  @Override
  protected @Nullable Fit convert(Type from, Type to) {
    boolean isSimple =
        from instanceof Named named
            && !Types.isOwn(from)
            && Mark.FINAL.isOn(named.decl())
            && named.decl().typeParameters().isEmpty();
    if (isSimple && to instanceof Foreign) {
      return Fit.NO;
    }
    Signature wanted =
        (from instanceof Signature && to instanceof Named)
            ? program.conversions.signatureOf(to)
            : null;
    return wanted == null ? null : program.conversions.isSubtype(from, wanted).and(Fit.CONVERTED);
  }

  /** A whole number that is written out is of whichever integer type is wanted. */
  @Override
  protected Fit fit(Argument argument, Type to) {
    Node value = argument.value();
    boolean isNumber =
        value != null
            && Nodes.has(value, Nodes.LITERAL)
            && argument.type().equals(plain.get("Int"));
    return super.fit(argument, to).or(Fit.of(isNumber && KotlinTypes.isInteger(to)));
  }

  @Override
  protected Type functionalPart(Type type) {
    return java.functionalPart(type);
  }

  @Override
  protected @Nullable Type companion(Decl type) {
    return types.companion(type);
  }

  @Override
  protected boolean hasUnseenMembers(Decl type) {
    return JavaView.isJava(type)
        || (type.value() & Declarations.DELEGATES) != 0
        || super.hasUnseenMembers(type);
  }

  /** A lambda that a library takes may have any receiver. */
  @Override
  protected Hiding hidingBy(Type receiver) {
    if (Types.isVague(receiver) || receiver instanceof Foreign) {
      return Hiding.BY_CLASS;
    }
    List<Type> ancestors =
        receiver instanceof Named ? program.hierarchy.ancestors(receiver) : List.of();
    if (ancestors.stream().noneMatch(Foreign.class::isInstance)) {
      return Hiding.NONE;
    }
    return ancestors.stream().anyMatch(this::mayExtendUnseenClass)
        ? Hiding.BY_CLASS
        : Hiding.BY_INTERFACE;
  }

  private boolean mayExtendUnseenClass(Type type) {
    return type instanceof Named named
        && (JavaView.isJava(named.decl())
            || (named.decl().value() & Declarations.EXTENDS_CLASS) != 0)
        && program.types.resolve(named.decl().supertypes()).stream()
            .anyMatch(Foreign.class::isInstance);
  }

  /** Java's accessors read as properties, and a variable can hold a function with a receiver. */
  @Override
  protected void searchMembers(Type receiver, Lookup lookup) {
    if (receiver instanceof Signature && lookup.name.equals(invokeName()) && lookup.isEmpty()) {
      lookup.answer(receiver);
    } else if (lookup.wanted == Wanted.VALUE && lookup.isEmpty()) {
      Member getter = java.accessor(receiver, lookup.name, "get");
      if (getter != null) {
        lookup.answer(program.types.of(getter));
      }
    } else if (lookup.wanted == Wanted.CALLABLE
        && lookup.isEmpty()
        && lookup.from.is(Form.NAME)
        && Nodes.receiver(lookup.from) != null) {
      for (Member each : program.names.find(lookup.from, lookup.name, Wanted.VALUE).nearest()) {
        boolean isSettled = Member.isVariable(each.decl()) && each.decl().type() != null;
        if (isSettled
            && program.typer.valueOf(each) instanceof Signature held
            && held.receiver() != null) {
          lookup.answer(new Signature(null, held.parameters(), held.result()));
        }
      }
    }
  }

  /** A member may also come with a smart cast of a property, not all of which are followed. */
  @Override
  protected boolean mayBeLibraryExtension(Lookup lookup) {
    Node receiver = Nodes.receiver(lookup.from);
    return (receiver != null && Nodes.has(receiver, Nodes.QUALIFIED))
        || isImported(lookup.name, lookup.from)
        || program.names.wildcardsAround(lookup.from).stream()
            .anyMatch(it -> !isOurPackage(program.types.of(it)));
  }

  private boolean isOurPackage(Type source) {
    return source instanceof Namespace namespace
        && program.project.isPublished(Keys.namespace(namespace.path()));
  }

  private static boolean isImported(String name, Node at) {
    return Scopes.lookUp(at, name, each -> each.kind() == DeclKind.IMPORT) != null;
  }

  /**
   * A file that declares an extension, or imports it by name, means it, unless a member of ours may
   * be meant.
   */
  @Override
  protected boolean isMeant(Application extension, Node at) {
    Decl decl = Objects.requireNonNull(extension.callee().decl());
    return (decl.file() == at.file() || isImported(at.name(), at))
        && (!extension.receiver().argument().type().equals(Type.UNKNOWN)
            || program.symbols.published(Keys.members(at.name())).stream()
                .allMatch(it -> Member.extendedBy(it) != null));
  }

  /** A constructor comes before its companion's {@code invoke}. */
  @Override
  protected int breakTie(Application first, Application second, Node at) {
    int order = Boolean.compare(second.callee().constructs(), first.callee().constructs());
    return order == 0 ? new Nullness(program).compare(first, second) : order;
  }

  @Override
  protected String invokeName() {
    return "invoke";
  }

  @Override
  protected void report(Node node, Edges out) {
    if (node instanceof Decl decl && (decl.value() & Declarations.ACTUAL) != 0) {
      reportActual(decl, out);
    }
    SpringWeb.report(program, node, out);
    boolean isWritten = node.is(Form.ASSIGN);
    Node name = isWritten ? node.child(0) : node;
    if (!name.is(Form.NAME) || name.line() == 0) {
      return;
    }
    Node parent = name.parent();
    boolean isFirst = parent != null && parent.child(0) == name;
    boolean isRead =
        !(parent != null
            && isFirst
            && (parent.is(Form.CALL)
                || (parent.is(Form.ASSIGN) && !Nodes.has(parent, Nodes.COMPOUND))));
    if ((isWritten || isRead) && program.typer.lookUp(name, Wanted.VALUE).nameless() != null) {
      reportAccessor(name, isWritten ? "set" : "get", out);
    }
  }

  /** Calls bind to what is expected, and reach each actual as they would an override. */
  private void reportActual(Decl actual, Edges out) {
    expectedBy(actual).forEach(it -> out.inherits(actual, it));
    if (actual.kind() == DeclKind.CONSTRUCTOR) {
      out.registeredBy(actual, "its expect declaration");
    }
  }

  private List<Decl> expectedBy(Decl actual) {
    Decl owner = actual.scope();
    Stream<Decl> namesakes =
        owner.kind().isType()
            ? expectedBy(owner).stream().flatMap(it -> it.members(actual.name()).stream())
            : program.symbols.published(Keys.pathOf(actual)).stream().filter(Mark.PROTOTYPE::isOn);
    return namesakes
        .filter(it -> it.file() != actual.file() && Member.isType(it) == Member.isType(actual))
        .filter(it -> Member.isType(it) || mayMatch(it, actual))
        .toList();
  }

  /** Their parameters' classes may be twins themselves, and so are compared by name. */
  private boolean mayMatch(Decl expected, Decl actual) {
    return isTwin(expected, actual)
        || (expected.kind() == actual.kind()
            && parameterNames(expected).equals(parameterNames(actual)));
  }

  private List<String> parameterNames(Decl function) {
    return function.parameters().stream()
        .map(it -> it.name() + ":" + (it.type() == null ? "" : it.type().name()))
        .toList();
  }

  private void reportAccessor(Node name, String verb, Edges out) {
    Node written = Nodes.receiver(name);
    var receivers = new ArrayList<Type>();
    for (Decl scope = name.scope();
        written == null && scope != null;
        scope = Scopes.outside(scope)) {
      receivers.addAll(implicitReceivers(scope));
    }
    (written == null ? receivers : List.of(program.typer.of(written)))
        .stream()
            .map(receiver -> java.accessor(receiver, name.name(), verb))
            .filter(Objects::nonNull)
            .findFirst()
            .ifPresent(accessor -> out.exact(name, SiteKind.CALL, accessor.decl()));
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
