package dev.hookd.builder.lang.csharp;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Hiding;
import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.framework.Framework;
import dev.hookd.builder.typed.Application;
import dev.hookd.builder.typed.Argument;
import dev.hookd.builder.typed.Callee;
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
import dev.hookd.builder.typed.Types.Shape;
import dev.hookd.builder.typed.Types.Static;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.UnwrittenCaller;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What C# decides for itself: projects, built-in types and conversions. */
final class CSharpDialect extends Dialect {
  static final List<String> STUBS = List.of("dotnet.stub", "libraries.stub");

  /** So many namespaces of a project's are simply all searched. */
  private static final int FEW_USINGS = 16;

  private static final Framework DOTNET = CSharpLanguage.FRAMEWORKS.named("dotnet");

  /** How engines and web frameworks name the methods that they find though they are private. */
  private static final Pattern EVENT_NAME =
      Pattern.compile(
          "Awake|Start|Reset|(Fixed|Late)?Update|On[A-Z]\\w*|(Page|Application|Session)_\\w+");

  private static final Pattern INTERFACE_NAME = Pattern.compile("I\\p{Lu}\\p{Ll}.*");

  private final Projects projects;
  private final SystemTypes system;
  private final AspNet aspNet;
  private final MediatR mediatR;
  private final Memo<Decl, List<Decl>> conversions;

  CSharpDialect(Program program) {
    super(
        program,
        Rule.OVERLOADS,
        Rule.INHERITED_OVERLOADS,
        Rule.NEAREST_APPLICABLE,
        Rule.BARE_INTERFACES,
        Rule.MARKED_OVERRIDES,
        Rule.TYPE_ARITY,
        Rule.STATIC_OPERATORS,
        Rule.WHOLE_VARIADICS);
    projects = new Projects(program.project);
    system = new SystemTypes(program);
    aspNet = new AspNet(program);
    mediatR = new MediatR(program);
    conversions =
        program.project.memo(
            List.of(),
            type -> program.members.declaredIn(new Named(type), Declarations.IMPLICIT_CONVERSION));
  }

  @Override
  protected List<String> stubs() {
    return STUBS;
  }

  @Override
  protected List<String> prelude() {
    return DOTNET.words("prelude");
  }

  @Override
  protected int distance(FileFacts from, Decl decl) {
    if (decl.file() == from || from.isLibrary() || decl.file().isLibrary()) {
      return 0;
    }
    boolean isHidden = decl.has(Flag.FILE_PRIVATE) && !Mark.PRIVATE.isOn(decl);
    return isHidden ? OUT_OF_SIGHT : projects.distance(from.path(), decl.file().path());
  }

  @Override
  protected boolean isUndeclared(FileFacts from, List<String> parts) {
    return !DOTNET.words("platforms").contains(parts.get(0))
        && projects.neverMention(from.path(), parts.get(0));
  }

  @Override
  protected void searchScope(Decl scope, Lookup lookup) {
    if (scope.kind() == DeclKind.MODULE && !scope.file().isLibrary()) {
      List<String> usings = projects.usings(scope.file().path());
      lookup.offer(
          usings.stream()
              .filter(
                  usings.size() > FEW_USINGS
                      ? program.members.namespacesToSearch(lookup)
                      : any -> true)
              .flatMap(path -> program.members.inNamespace(path, lookup).stream())
              .toList());
    }
  }

  /** A value has no static methods, unless it is named as its type is. */
  @Override
  protected boolean suits(Decl decl, Lookup lookup) {
    Node receiver = lookup.from.is(Form.NAME) ? Nodes.receiver(lookup.from) : null;
    if (receiver == null || lookup.wanted != Wanted.CALLABLE || !decl.has(Flag.STATIC)) {
      return true;
    }
    Type type = program.typer.of(receiver);
    return type instanceof Static
        || Types.isVague(type)
        || Types.nameOf(type).equals(receiver.name());
  }

  /** A type parameter is stated or inferred from an argument, and is never a span. */
  @Override
  protected boolean accepts(Application application) {
    Callee callee = application.callee();
    if (callee.constructs() || callee.variables().isEmpty() || !application.stated().isEmpty()) {
      return true;
    }
    List<Application.Passing> all = application.all();
    return callee.variables().stream()
            .allMatch(it -> all.stream().anyMatch(each -> mentions(each.declared(), it)))
        && all.stream()
            .noneMatch(
                it ->
                    it.declared() instanceof Variable && SystemTypes.isSpan(it.argument().type()));
  }

  private static boolean mentions(Type type, Decl parameter) {
    return type.equals(new Variable(parameter))
        || type.equals(Type.UNKNOWN)
        || Types.partsOf(type).stream().anyMatch(part -> mentions(part, parameter));
  }

  @Override
  protected boolean mayBePredefined(Lookup lookup) {
    return lookup.wanted != Wanted.CALLABLE;
  }

  @Override
  protected Type builtin(String name, List<Type> arguments) {
    return system.builtin(name, arguments);
  }

  @Override
  protected Type root() {
    return system.named("object");
  }

  @Override
  protected List<Type> impliedSupertypes(Decl type) {
    return switch (type.kind()) {
      case STRUCT -> List.of(system.named("ValueType"));
      case ENUM -> List.of(system.named("Enum"));
      case TYPE -> List.of(system.named("Delegate"));
      default -> List.of();
    };
  }

  @Override
  protected Type derive(Node node, List<Type> operands) {
    return system.derive(node, operands);
  }

  @Override
  protected Type element(Type collection) {
    return system.element(collection);
  }

  @Override
  protected Type expectedIn(Node derived, Node child) {
    return derived.name().equals("items")
        ? element(program.contexts.expected(derived))
        : Type.UNKNOWN;
  }

  @Override
  protected Type built(Type expected) {
    return SystemTypes.withoutNull(expected);
  }

  @Override
  protected Type returnedAs(Decl function, Type declared) {
    return isAsync(function) && !SystemTypes.stubName(declared).equals("IAsyncEnumerable")
        ? Types.part(declared, 0)
        : declared;
  }

  @Override
  protected Type returning(Decl function, Type returned) {
    return isAsync(function) ? system.task(returned) : returned;
  }

  @Override
  protected Type functionalPart(Type type) {
    return SystemTypes.stubName(type).equals("Expression") ? Types.part(type, 0) : type;
  }

  @Override
  protected boolean isAnyFunction(Named type) {
    return Set.of("Delegate", "Expression", "LambdaExpression")
        .contains(SystemTypes.stubName(type));
  }

  @Override
  protected @Nullable Fit convert(Type from, Type to) {
    if (from.equals(Types.NULL)) {
      boolean isValue = SystemTypes.isValueType(to) && !SystemTypes.isNullable(to);
      return isValue ? Fit.NO : to instanceof Foreign ? Fit.MAYBE : null;
    }
    if (SystemTypes.isSpan(from) && to.equals(root())) {
      return Fit.NO;
    }
    if (SystemTypes.isNullable(to)) {
      return program
          .conversions
          .standardFit(SystemTypes.withoutNull(from), Types.part(to, 0))
          .and(Fit.WIDENED);
    }
    if (Numbers.widens(SystemTypes.stubName(from), SystemTypes.stubName(to))) {
      return Fit.WIDENED;
    }
    // A number or an enum is no library's class; it may have one of its interfaces.
    boolean isSimple =
        Numbers.isNumber(SystemTypes.stubName(from))
            || Types.isKind(from, DeclKind.ENUM)
            || from.equals(system.named("bool"));
    return isSimple && to instanceof Foreign foreign && !isInterface(foreign) ? Fit.NO : null;
  }

  @Override
  protected Fit coerce(Type from, Type to) {
    Fit best = Fit.NO;
    for (Type side : List.of(SystemTypes.withoutNull(to), SystemTypes.withoutNull(from))) {
      for (Type owner :
          side instanceof Named ? program.hierarchy.ancestors(side) : List.<Type>of()) {
        if (owner instanceof Named named) {
          for (Decl conversion : conversions.get(named.decl())) {
            best =
                best.or(
                    through(new Member(conversion, Substitution.of(named), null, false), from, to));
          }
        }
      }
    }
    return best;
  }

  private Fit through(Member conversion, Type from, Type to) {
    Callee callee = program.callees.function(conversion);
    if (callee.parameters().size() != 1) {
      return Fit.NO;
    }
    Fit out = program.conversions.standardFit(callee.result().get(), to);
    return out == Fit.NO
        ? out
        : out.and(program.conversions.standardFit(from, callee.parameters().get(0).type()))
            .and(Fit.CONVERTED);
  }

  /** A whole number that is written out suits any numeric type that can hold it. */
  @Override
  protected Fit fit(Argument argument, Type to) {
    Fit fit = super.fit(argument, to);
    Node value = argument.value();
    boolean isConstant =
        value != null
            && Nodes.has(value, Nodes.LITERAL)
            && argument.type().equals(system.named("int"));
    String target = SystemTypes.stubName(SystemTypes.withoutNull(to));
    return isConstant && Numbers.isNumber(target) && !target.equals("Char")
        ? fit.or(Fit.WIDENED)
        : fit;
  }

  @Override
  protected int preference(Type first, Type second) {
    return Boolean.compare(isUnsigned(first), isUnsigned(second));
  }

  /** Source generators add to partial types. */
  @Override
  protected boolean hasUnseenMembers(Decl type) {
    return Mark.OPEN.isOn(type) || super.hasUnseenMembers(type);
  }

  @Override
  protected void searchMembers(Type receiver, Lookup lookup) {
    if (receiver instanceof Shape tuple && lookup.name.matches("Item[1-9]")) {
      lookup.answer(tuple.element(lookup.name.charAt("Item".length()) - '1'));
    }
  }

  @Override
  protected boolean mayBeLibraryExtension(Lookup lookup) {
    return lookup.wanted == Wanted.CALLABLE
        && Nodes.receiver(lookup.from) != null
        && program.names.wildcardsAround(lookup.from).stream().anyMatch(this::mayExtendAnything);
  }

  private boolean mayExtendAnything(Decl using) {
    Node name = using.type();
    while (name != null && Nodes.receiver(name) != null) {
      name = Nodes.receiver(name);
    }
    return name != null
        && !DOTNET.words("unobtrusive").contains(name.name())
        && !(program.types.of(using) instanceof Namespace namespace
            && program.project.isPublished(Keys.namespace(namespace.path())));
  }

  @Override
  protected boolean hasImplicitConstructor(Decl type, List<Argument> arguments) {
    boolean isValue = type.kind() == DeclKind.STRUCT || type.kind() == DeclKind.ENUM;
    return isValue
        && arguments.isEmpty()
        && type.members(type.name()).stream()
            .noneMatch(each -> each.parameters().isEmpty() && !each.has(Flag.STATIC));
  }

  @Override
  protected boolean mayImplementUnseen(Decl method, Foreign supertype) {
    return isInterface(supertype) && !Mark.PROTECTED.isOn(method);
  }

  @Override
  protected Hiding hidingBy(Type receiver) {
    boolean extendsUnseenClass =
        program.hierarchy.ancestors(Types.instance(receiver)).stream()
            .anyMatch(it -> it instanceof Foreign && !isInterface(it));
    return extendsUnseenClass ? Hiding.BY_CLASS : Hiding.NONE;
  }

  @Override
  protected void report(Node node, Edges out) {
    aspNet.report(node, out);
    mediatR.report(node, out);
    if (node instanceof Decl method && method.kind() == DeclKind.METHOD) {
      reportReflection(method, out);
    }
  }

  /** Any class whose code is not known may look for its subclasses' methods. */
  private void reportReflection(Decl method, Edges out) {
    boolean isOpen = !Mark.PRIVATE.isOn(method) && !Mark.PROTECTED.isOn(method);
    boolean isSought =
        !method.has(Flag.STATIC)
            && !Mark.OVERRIDE.isOn(method)
            && (isOpen || EVENT_NAME.matcher(method.name()).matches());
    for (Type base : program.hierarchy.ancestors(program.types.selfAround(method))) {
      if ((isSought && base instanceof Foreign && !isInterface(base))
          || (!Types.isOwn(base) && DOTNET.words("reflecting").contains(Types.nameOf(base)))) {
        out.calledBy(method, new UnwrittenCaller.LibraryBase(Types.nameOf(base)));
      }
    }
  }

  /** By the convention that all of .NET keeps. */
  @Override
  protected boolean isInterface(Type type) {
    return type instanceof Foreign foreign
        ? INTERFACE_NAME.matcher(foreign.name()).matches()
        : super.isInterface(type);
  }

  private static boolean isUnsigned(Type type) {
    String name = SystemTypes.stubName(SystemTypes.withoutNull(type));
    return name.startsWith("UInt") || name.equals("Byte");
  }

  private static boolean isAsync(Decl function) {
    return (function.value() & TypeSyntax.ASYNC) != 0;
  }
}
