package dev.hookd.builder.lang.go;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.go.Modules.Import;
import dev.hookd.builder.typed.Argument;
import dev.hookd.builder.typed.Dialect;
import dev.hookd.builder.typed.Fit;
import dev.hookd.builder.typed.Lookup;
import dev.hookd.builder.typed.Member;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.Rule;
import dev.hookd.builder.typed.Types;
import dev.hookd.builder.typed.Types.Foreign;
import dev.hookd.builder.typed.Types.Shape;
import dev.hookd.builder.typed.Types.Static;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.model.Fault;
import dev.hookd.model.Reach;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What Go decides for itself. */
final class GoDialect extends Dialect {
  private final GoTypes types;
  private final Packages packages;
  private final Selectors selectors;
  private final Operations operations;
  private final Satisfaction satisfaction;
  private final Values values;
  private final Routers routers;

  GoDialect(Program program) {
    super(
        program,
        Rule.EXPLICIT_SELF,
        Rule.CLOSED_ROOT,
        Rule.CLOSED_TYPES,
        Rule.OWN_IMPORTS,
        Rule.CALLS_CONSTRUCT,
        Rule.CONVERSIONS,
        Rule.CALLS_READ,
        Rule.FIXED_SIGNATURES);
    types = new GoTypes(program);
    packages = new Packages(program);
    selectors = new Selectors(program, types);
    operations = new Operations(program, types);
    satisfaction = new Satisfaction(program, packages, selectors);
    values = new Values(program, types);
    routers = new Routers(program, selectors, values);
  }

  @Override
  protected List<String> stubs() {
    return Packages.STUBS;
  }

  @Override
  protected int distance(FileFacts from, Decl decl) {
    return Packages.areBuiltTogether(decl.file(), from) ? 0 : OUT_OF_SIGHT;
  }

  @Override
  protected void searchScope(Decl scope, Lookup lookup) {
    if (scope.kind() == DeclKind.NAMESPACE) {
      packages.searchFile(lookup);
    }
  }

  @Override
  protected List<Type> implicitReceivers(Decl scope) {
    return List.of();
  }

  /** A member needs its receiver, and a local type is in scope only from its declaration on. */
  @Override
  protected boolean suits(Decl decl, Lookup lookup) {
    if (Packages.isGlobal(decl)) {
      return Packages.isVisible(decl, lookup.from);
    }
    return switch (decl.kind()) {
      case FIELD, METHOD -> false;
      case STRUCT, INTERFACE, TYPE, TYPE_ALIAS -> decl.isBefore(lookup.from);
      default -> true;
    };
  }

  @Override
  protected List<Decl> narrow(List<Decl> namesakes, Lookup lookup) {
    return namesakes.size() < 2 ? namesakes : Packages.likeliest(namesakes, lookup.from.file());
  }

  @Override
  protected boolean mayBePredefined(Lookup lookup) {
    return false;
  }

  @Override
  protected Type builtin(String name, List<Type> arguments) {
    // An array's length is no part of its type here.
    return new Foreign(name, name.equals(GoTypes.SLICE) ? arguments.subList(0, 1) : arguments);
  }

  /** What a struct embeds; or the slice, map or channel that a type is defined as. */
  @Override
  protected List<Type> impliedSupertypes(Decl type) {
    if (type.kind() == DeclKind.TYPE) {
      Type underlying = types.underlying(Named.declaredBy(type));
      return GoTypes.isContainer(underlying) ? List.of(underlying) : List.of();
    }
    return type.members().stream().filter(GoTypes::isEmbedded).map(program.types::of).toList();
  }

  @Override
  protected Type derive(Node node, List<Type> operands) {
    return operations.derive(node, operands);
  }

  /** A constant takes the type of any other argument, and a library's value may be one. */
  @Override
  protected @Nullable Fit convert(Type from, Type to) {
    boolean yields = from.equals(GoTypes.UNTYPED) || GoTypes.isNameless(from);
    return yields ? Fit.of(!to.equals(GoTypes.UNTYPED)) : null;
  }

  @Override
  protected Type functionalPart(Type type) {
    return operations.called(type);
  }

  @Override
  protected boolean searchInstead(Type receiver, Lookup lookup) {
    Type owner = Types.instance(receiver);
    if (owner instanceof Import from) {
      packages.search(from, lookup);
    } else if (GoForms.isKey(lookup.from) && isIndex(lookup.name, owner)) {
      Lookup bare = program.names.find(lookup.from, lookup.name, lookup.wanted);
      bare.tiers().forEach(lookup::add);
      lookup.gap(bare.gap());
    } else {
      selectors.search(owner, lookup);
    }
    return true;
  }

  /** In {@code f(g())}, g's results are the arguments; in {@code T.f(x)}, x is the receiver. */
  @Override
  protected List<Argument> arguments(Node call, List<Argument> written) {
    List<Argument> all =
        written.size() == 1 && written.get(0).type() instanceof Shape results
            ? results.elements().stream().map(type -> new Argument(null, type)).toList()
            : written;
    Node callee = call.child(0);
    boolean passesReceiver =
        !all.isEmpty()
            && !mayExpand(all.get(0))
            && GoForms.isSelector(callee)
            && program.typer.of(callee.child(0)) instanceof Static;
    return passesReceiver ? all.subList(1, all.size()) : all;
  }

  @Override
  protected boolean mayExpand(Argument argument) {
    Node value = argument.node();
    return value != null && value.is(Form.CALL) && Conformance.isOnlyArgument(value);
  }

  @Override
  protected @Nullable Fault faultOf(Node call, Decl function) {
    return Member.isFunction(function) && Conformance.wantsOtherResults(call, function)
        ? Fault.RESULT_COUNT
        : null;
  }

  @Override
  protected Type resultOf(Node call, Type declared) {
    return declared.equals(Type.UNKNOWN) ? operations.resultOf(call) : declared;
  }

  @Override
  protected List<Decl> twinsOf(Decl decl, Node site) {
    return packages.twinsOf(decl, site.file());
  }

  @Override
  protected Reach reachOf(Node name) {
    if (GoForms.isKey(name) || name.is(Form.TYPE)) {
      return Reach.ANY;
    }
    return GoForms.isSelector(name) && types.packageOf(name) == null ? Reach.MEMBERS : Reach.FREE;
  }

  @Override
  protected boolean mayImplementUnseen(Decl method, Foreign supertype) {
    return false;
  }

  @Override
  protected Consumer<Node> reporter(Edges out) {
    var libraries = new Libraries(program, packages, selectors, out);
    var routes = new Routes(program, selectors, values, routers, out);
    var conformance = new Conformance(program, selectors, libraries, out);
    return new Reports(program, satisfaction, libraries, routes, conformance, out)::visit;
  }

  /** Whether a literal's key is a value, not a field. No library's unexported field can be set. */
  private boolean isIndex(String key, Type literal) {
    Type underlying = types.underlying(literal);
    return GoTypes.isContainer(underlying)
        || (underlying instanceof Foreign && !Packages.isExported(key));
  }
}
