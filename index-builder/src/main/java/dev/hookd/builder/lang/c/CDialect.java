package dev.hookd.builder.lang.c;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Hiding;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Application;
import dev.hookd.builder.typed.Argument;
import dev.hookd.builder.typed.Dialect;
import dev.hookd.builder.typed.Fit;
import dev.hookd.builder.typed.Hierarchy;
import dev.hookd.builder.typed.Lookup;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Member;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.Rule;
import dev.hookd.builder.typed.Types;
import dev.hookd.builder.typed.Types.Foreign;
import dev.hookd.builder.typed.Types.Namespace;
import dev.hookd.builder.typed.Types.Static;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What C and C++ decide for themselves. A file sees what it includes. */
final class CDialect extends Dialect {
  private static final Set<String> FIXTURES = Set.of("Test", "TestWithParam");

  private final Includes includes;
  private final Linkage linkage;
  private final Attributes attributes;
  private final BuiltinTypes builtins;
  private final Constness constness;

  CDialect(Program program) {
    super(program, Rule.OVERLOADS, Rule.CALLS_CONSTRUCT);
    includes = new Includes(program.project);
    linkage = new Linkage(program, includes);
    attributes = new Attributes(program, linkage);
    builtins = new BuiltinTypes(program);
    constness = new Constness(program);
  }

  @Override
  protected List<String> stubs() {
    return List.of("std.stub");
  }

  @Override
  protected int distance(FileFacts from, Decl decl) {
    return includes.distance(from, decl);
  }

  @Override
  protected List<FileFacts> filesInSight(FileFacts from) {
    return includes.inSight(from);
  }

  @Override
  protected List<Decl> narrow(List<Decl> namesakes, Lookup lookup) {
    List<Decl> kept = linkage.narrow(namesakes, lookup);
    boolean isFunction = !kept.isEmpty() && kept.get(0).kind() == DeclKind.FUNCTION;
    if (isFunction && kept.size() == 1 && CLanguage.isPlainC(lookup.from.file().path())) {
      return List.of(withParameters(kept.get(0), lookup.from));
    }
    if (!isFunction || !isBareCall(lookup)) {
      return kept;
    }
    return Stream.concat(kept.stream(), byArguments(lookup).stream()).distinct().toList();
  }

  /** In C, {@code int f();} says nothing about the parameters. */
  private Decl withParameters(Decl function, Node site) {
    List<Decl> definitions =
        function.parameters().isEmpty() ? definitionsOf(function, site) : List.of();
    return definitions.size() == 1 && !definitions.get(0).parameters().isEmpty()
        ? definitions.get(0)
        : function;
  }

  /** What is defined outside its class or namespace sees all that it would inside. */
  @Override
  protected void searchScope(Decl scope, Lookup lookup) {
    if (scope.kind() == DeclKind.MODULE) {
      searchOutOfSight(lookup);
      return;
    }
    Node qualifier = FunctionSyntax.qualifierOf(scope);
    Type home = qualifier == null ? Types.VOID : program.types.resolve(qualifier);
    Decl type = Types.declOf(home);
    if (home instanceof Namespace namespace) {
      searchNamespaces(namespace.path(), lookup);
    } else if (type != null) {
      if (scope.kind().isType()) {
        program.members.search(home, lookup);
      }
      for (Decl outer = type.owner(); outer != null && !lookup.isDone(); outer = outer.owner()) {
        Node path = outer.kind() == DeclKind.NAMESPACE ? outer.type() : null;
        if (outer.kind().isType()) {
          program.members.search(program.types.self(outer), lookup);
        } else if (path != null) {
          searchNamespaces(path.name(), lookup);
        }
      }
      if (!lookup.isDone() && FunctionSyntax.qualifierOf(type) != null) {
        searchScope(type, lookup);
      }
    }
  }

  @Override
  protected List<Type> implicitReceivers(Decl scope) {
    Node qualifier = scope.kind().isFunction() ? FunctionSyntax.qualifierOf(scope) : null;
    if (qualifier == null) {
      return scope.kind().isType() ? List.of(program.types.self(scope)) : List.of();
    }
    Type type = program.types.resolve(qualifier);
    return type instanceof Namespace ? List.of() : List.of(type);
  }

  /** GoogleTest's fixtures inherit only a handful of names, which no helper takes. */
  @Override
  protected Hiding hidingBy(Type receiver) {
    boolean hasUnseenBase =
        program.hierarchy.ancestors(receiver).stream()
            .anyMatch(it -> it instanceof Foreign base && !FIXTURES.contains(base.name()));
    return hasUnseenBase ? Hiding.BY_CLASS : Hiding.NONE;
  }

  @Override
  protected Type builtin(String name, List<Type> arguments) {
    return builtins.builtin(name, arguments);
  }

  /** A template's parameter may be anything. */
  @Override
  protected List<Type> impliedSupertypes(Decl type) {
    return type.kind() == DeclKind.TYPE_PARAMETER ? List.of(Type.UNKNOWN) : List.of();
  }

  @Override
  protected Type derive(Node node, List<Type> operands) {
    if (node.name().equals(FunctionSyntax.FIXTURE)) {
      List<Type> classes = operands.stream().map(Types::instance).filter(Types::isOwn).toList();
      return classes.size() == 1 ? classes.get(0) : Type.UNKNOWN;
    }
    Decl forward = node.enclosing();
    return (forward != null && node.name().equals(TypeSyntax.DEFINED))
        ? linkage.typeDeclaredBy(forward)
        : builtins.derive(node, operands);
  }

  @Override
  protected Type expectedIn(Node derived, Node child) {
    return derived.name().equals("&") ? program.contexts.expected(derived) : Type.UNKNOWN;
  }

  @Override
  protected @Nullable Fit convert(Type from, Type to) {
    return builtins.convert(from, to);
  }

  @Override
  protected Fit coerce(Type from, Type to) {
    return builtins.coerce(from, to);
  }

  /** C has no overloads to choose among, and {@code 0} is also the null pointer. */
  @Override
  protected Fit fit(Argument argument, Type to) {
    Node value = argument.value();
    if (value != null && value.enclosing() != null && CLanguage.isPlainC(value.file().path())) {
      return Fit.MAYBE;
    }
    Fit fit = super.fit(argument, to);
    boolean isZero = value != null && Nodes.has(value, Nodes.LITERAL) && value.name().equals("0");
    return (isZero && BuiltinTypes.isPointer(to)) ? fit.or(Fit.WIDENED) : fit;
  }

  @Override
  protected boolean mayExpand(Argument argument) {
    Node value = argument.value();
    Node name = (value != null && value.is(Form.CALL)) ? value.child(0) : value;
    return name != null
        && name.is(Form.NAME)
        && (Token.looksLikeMacro(name.name()) || isMacro(name.name()));
  }

  /** A call may fit a prototype that was left behind when its definition took more parameters. */
  @Override
  protected @Nullable Fault faultOf(Node call, Decl function) {
    if (!Mark.PROTOTYPE.isOn(function) || !Member.isFunction(function)) {
      return null;
    }
    List<Decl> definitions = definitionsOf(function, call);
    int given = Math.max(Nodes.rest(call).size(), function.parameters().size());
    boolean isShort =
        definitions.size() == 1
            && definitions.get(0).parameters().stream().filter(it -> !it.has(Flag.VARIADIC)).count()
                > given
            && !Nodes.has(call.child(0), Nodes.DORMANT | Nodes.CONDITIONAL);
    return isShort ? Fault.TOO_FEW_ARGUMENTS : null;
  }

  @Override
  protected int preference(Type first, Type second) {
    return BuiltinTypes.preference(first, second);
  }

  @Override
  protected int breakTie(Application first, Application second, Node at) {
    return constness.compare(first, second, at);
  }

  @Override
  protected Type functionalPart(Type type) {
    return (Types.nameOf(type).equals("function") && !Types.isOwn(type))
        ? Types.part(type, 0)
        : type;
  }

  @Override
  protected boolean hasUnseenMembers(Decl type) {
    return Specifier.WITH_MACROS.isOn(type) || super.hasUnseenMembers(type);
  }

  @Override
  protected void searchMembers(Type receiver, Lookup lookup) {
    Decl type = Types.declOf(Types.instance(receiver));
    Decl owner = type == null ? null : type.owner();
    if (receiver instanceof Static scope
        && scope.type() instanceof Foreign
        && mayBeInUnseenNamespace(lookup.name)) {
      lookup.gap(Gap.UNKNOWN);
    }
    if (!lookup.isEmpty() || type == null || owner == null) {
      return;
    }
    if (type.kind() == DeclKind.ENUM) {
      lookup.offer(owner.members(lookup.name));
    } else if (Specifier.WITH_MACROS.isOn(type) && lookup.wanted != Wanted.TYPE) {
      // A macro may have declared what is defined outside the class.
      lookup.add(
          linkage.definedFor(type, lookup.name).stream()
              .map(each -> new Member(each, Substitution.NONE, receiver, false))
              .toList());
    } else if (lookup.name.startsWith("~")
        || lookup.name.startsWith("operator")
        || isMacro(lookup.name)) {
      lookup.gap(Gap.LIBRARY_OF_OWN);
    }
  }

  /** An aggregate takes its fields, and a class that declares no copy constructor has one. */
  @Override
  protected boolean hasImplicitConstructor(Decl type, List<Argument> arguments) {
    List<Decl> declared = type.members(type.name());
    if (declared.isEmpty() || type.members().stream().anyMatch(CDialect::inheritsConstructors)) {
      return true;
    }
    Type self = new Named(type);
    return arguments.size() == 1
        && !arguments.get(0).type().equals(Types.NULL)
        && program.conversions.isSubtype(arguments.get(0).type(), self) != Fit.NO
        && declared.stream()
            .noneMatch(
                it ->
                    it.parameters().size() == 1
                        && Hierarchy.isSame(program.types.of(it.parameters().get(0)), self));
  }

  @Override
  protected String invokeName() {
    return "operator()";
  }

  @Override
  protected List<Decl> definitionsOf(Decl decl, Node site) {
    return linkage.definitionsOf(decl, site.file());
  }

  @Override
  protected List<Decl> twinsOf(Decl decl, Node site) {
    return linkage.passedOver(decl, site.file());
  }

  @Override
  protected void report(Node node, Edges out) {
    if (node instanceof Decl decl && decl.kind().isFunction() && decl.isDefinition()) {
      attributes.report(decl, out);
    }
  }

  @Override
  protected Decl declarationOf(Decl definition) {
    return linkage.declarationOf(definition);
  }

  @Override
  protected boolean isOverridable(Decl method) {
    return Specifier.VIRTUAL.isOn(method) || !program.overrides.basesOf(method).isEmpty();
  }

  private boolean mayBeInUnseenNamespace(String name) {
    return Stream.of(Keys.functions(name), Keys.types(name))
        .flatMap(key -> program.symbols.published(key).stream())
        .anyMatch(
            it -> it.kind() != DeclKind.METHOD && Specifier.WITH_MACROS.isOn(it.file().module()));
  }

  private static boolean inheritsConstructors(Decl member) {
    Node target = member.kind() == DeclKind.IMPORT ? member.type() : null;
    Node base = target == null ? null : Nodes.receiver(target);
    return base != null && base.name().equals(member.name());
  }

  private boolean isMacro(String name) {
    return program.symbols.published(name).stream().anyMatch(Macros::isMacro);
  }

  private void searchNamespaces(String path, Lookup lookup) {
    for (String each = path;
        !each.isEmpty() && !lookup.isDone();
        each = each.substring(0, Math.max(0, each.lastIndexOf('.')))) {
      lookup.offer(program.members.inNamespace(each, lookup));
    }
  }

  /** An include that was not followed, or a macro's user, may declare what the file does not. */
  private void searchOutOfSight(Lookup lookup) {
    if (lookup.wanted == Wanted.TYPE
        || lookup.wanted == Wanted.EXTENSION
        || lookup.from.file().isLibrary()) {
      return;
    }
    if (isBareCall(lookup)) {
      lookup.offer(byArguments(lookup));
    }
    Decl around = Scopes.around(lookup.from, kind -> kind != DeclKind.BLOCK);
    boolean isInMacro = around != null && Macros.isMacro(around);
    boolean isBlind = isInMacro || includes.missesSome(lookup.from.file());
    if (lookup.isEmpty()
        && Stream.of(Keys.functions(lookup.name), lookup.name)
            .flatMap(key -> program.symbols.published(key).stream())
            .anyMatch(
                it ->
                    lookup.sees(it)
                        && (isInMacro || isLinkable(it) || (isBlind && isShared(it))))) {
      lookup.gap(Gap.UNKNOWN);
    }
  }

  private static boolean isLinkable(Decl function) {
    return function.kind() == DeclKind.FUNCTION
        && !function.has(Flag.FILE_PRIVATE)
        && function.isDefinition();
  }

  private static boolean isShared(Decl macro) {
    return Macros.isMacro(macro) && CLanguage.isHeader(macro.file().path());
  }

  private static boolean isBareCall(Lookup lookup) {
    return lookup.wanted == Wanted.CALLABLE
        && lookup.from.is(Form.NAME)
        && Nodes.receiver(lookup.from) == null
        && !CLanguage.isPlainC(lookup.from.file().path());
  }

  /** C++ also looks for a function in the namespaces of its arguments' classes. */
  private List<Decl> byArguments(Lookup lookup) {
    Node call = lookup.from.parent();
    var found = new ArrayList<Decl>();
    for (Node argument :
        (call == null || !call.is(Form.CALL)) ? List.<Node>of() : Nodes.rest(call)) {
      Type type = program.typer.of(argument);
      Decl decl = Types.declOf(BuiltinTypes.isPointer(type) ? Types.part(type, 0) : type);
      Decl namespace =
          decl == null ? null : Scopes.around(decl, kind -> kind == DeclKind.NAMESPACE);
      Node path = namespace == null ? null : namespace.type();
      if (path != null) {
        List<Decl> there =
            program.symbols.visible(Keys.join(path.name(), lookup.name), lookup.from.file());
        found.addAll(
            linkage.narrow(
                there.stream()
                    .filter(it -> it.kind() == DeclKind.FUNCTION && lookup.wants(it))
                    .toList(),
                lookup));
      }
      if (decl != null) {
        decl.members(lookup.name).stream()
            .filter(it -> it.kind() == DeclKind.FUNCTION)
            .forEach(found::add);
      }
    }
    return found.stream().distinct().toList();
  }
}
