package dev.hookd.builder.lang.ruby;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.DynamicDialect;
import dev.hookd.builder.typed.Lookup;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Member;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.Rule;
import dev.hookd.builder.typed.Types;
import dev.hookd.builder.typed.Types.Static;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Literals;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Ruby's rules. A bare name is a local, or a method of the {@link Self} that it is marked with. */
final class RubyDialect extends DynamicDialect {
  /** The key of the methods that run their block with another {@code self}; also before a name. */
  static final String REBINDING = "&";

  private static final Set<String> FORWARDERS = Set.of("SimpleDelegator", "Delegator", "Decorator");
  private static final Set<String> OPEN_ENDED =
      Set.of("Class", "Module", "Struct", "SimpleDelegator");
  private static final List<String> ROOTS = List.of("Object", "Kernel", "Module", "Class");

  private record Variable(Decl type, String name) {}

  private final Constants constants;
  private final Rails rails;
  private final Columns columns;
  private final Memo<Variable, Type> variables;

  RubyDialect(Program program) {
    super(program, Rule.DYNAMIC, Rule.EXPLICIT_SELF, Rule.STATIC_SIDE, Rule.INHERITED_CONSTRUCTORS);
    constants = new Constants(program);
    rails = new Rails(program, this, constants);
    columns = new Columns(program, this);
    variables = program.project.memo(Type.UNKNOWN, this::typeOf);
  }

  @Override
  protected boolean isMixin(Decl type) {
    return type.kind() == DeclKind.TYPE;
  }

  @Override
  protected boolean isInterface(Type type) {
    return Types.isKind(type, DeclKind.TYPE);
  }

  /** Any script may define a method at its top, and which of them are loaded cannot be told. */
  @Override
  protected boolean suits(Decl decl, Lookup lookup) {
    if (lookup.wanted != Wanted.CALLABLE) {
      return decl.kind() == DeclKind.LOCAL || decl.kind() == DeclKind.PARAMETER;
    }
    Decl owner = decl.owner();
    return Member.isFunction(decl) && owner != null && owner.kind().isType();
  }

  @Override
  protected void searchScope(Decl scope, Lookup lookup) {
    if (lookup.wanted != Wanted.CALLABLE) {
      super.searchScope(scope, lookup);
      return;
    }
    Self self = Self.of(lookup.from);
    String key = Keys.functions(lookup.name);
    if (self.mayBeOther() && isInReboundBlock(lookup.from)) {
      lookup.gap(program.project.isPublished(key) ? Gap.UNKNOWN : Gap.LIBRARY);
    } else if (self.isClass() || self.isInstance()) {
      Type type = program.types.selfAround(lookup.from);
      Type receiver = self.isClass() ? new Static(type) : type;
      program.members.search(receiver, lookup);
      searchMembers(receiver, lookup);
    } else if (self == Self.MAIN) {
      lookup.add(functionsOfFile(lookup));
    }
    if (lookup.isEmpty()) {
      boolean isOpen = self.mayBeOther() || self == Self.MAIN;
      boolean mayBeOwn = program.project.isPublished(isOpen ? key : lookup.name);
      lookup.gap(mayBeOwn ? Gap.UNKNOWN : Gap.LIBRARY);
    }
    lookup.end();
  }

  private boolean isInReboundBlock(Node name) {
    if (!program.project.isPublished(REBINDING)) {
      return false;
    }
    for (Node part = name, whole = name.parent(); whole != null; whole = whole.parent()) {
      if (whole.is(Form.WITH)
          && whole.child(0) != part
          && program.project.isPublished(REBINDING + "." + Literals.called(whole.child(0)))) {
        return true;
      }
      part = whole;
    }
    return false;
  }

  private static List<Member> functionsOfFile(Lookup lookup) {
    List<Decl> namesakes = lookup.from.file().module().members(lookup.name);
    return namesakes.stream().filter(Member::isFunction).map(Member::of).toList();
  }

  @Override
  protected void searchMembers(Type receiver, Lookup lookup) {
    if (receiver instanceof Constants.Holder holder) {
      constants.search(holder, lookup);
      return;
    }
    if (!lookup.isEmpty() || Types.isVague(receiver)) {
      return;
    }
    String key = Keys.functions(lookup.name);
    if (!program.project.isPublished(key)) {
      lookup.gap(Gap.LIBRARY);
      return;
    }
    Type forwarded = Rails.forwardedTo(receiver, this);
    if (forwarded != null) {
      program.members.search(forwarded, lookup);
    }
    Type side = forwarded instanceof Static ? forwarded : receiver;
    if (side instanceof Static type) {
      searchExtended(type.type(), lookup);
    }
    if (lookup.isEmpty()) {
      lookup.gap(
          mayGain(side, key, lookup.from) || mayBeAdded(side, lookup) ? Gap.UNKNOWN : Gap.LIBRARY);
    }
  }

  private void searchExtended(Type type, Lookup lookup) {
    for (Type ancestor : program.hierarchy.ancestors(type)) {
      boolean counts =
          ancestor instanceof Named && (ancestor.equals(type) || !isInterface(ancestor));
      for (Decl part :
          counts ? program.symbols.partsOf(((Named) ancestor).decl()) : List.<Decl>of()) {
        for (Node mark : part.annotations()) {
          if (lookup.isEmpty() && mark.name().equals(RubyMacros.EXTENDS)) {
            program.members.search(program.types.resolve(mark.child(0)), lookup);
          }
        }
      }
    }
  }

  /** By a reopened root or library class, or by passing on whatever is missing. */
  private boolean mayBeAdded(Type receiver, Lookup lookup) {
    Stream<String> libraries =
        program.hierarchy.ancestors(Types.instance(receiver)).stream()
            .filter(it -> !Types.isOwn(it))
            .map(Types::nameOf);
    return Stream.concat(ROOTS.stream(), libraries)
            .anyMatch(name -> program.project.isPublished(Keys.added(name, lookup.name)))
        || !libraryBase(receiver, FORWARDERS).isEmpty()
        || method(receiver, "method_missing", lookup.from) != null
        || (receiver instanceof Static type
            && method(type.type(), lookup.name, lookup.from) != null);
  }

  @Override
  protected Type derive(Node node, List<Type> operands) {
    Type first = operands.isEmpty() ? Type.UNKNOWN : operands.get(0);
    if (node.name().startsWith("@")) {
      Decl type = Types.declOf(Types.instance(first));
      return type == null || isMixin(type)
          ? Type.UNKNOWN
          : variables.get(new Variable(type, node.name()));
    }
    return switch (node.name()) {
      case RubyExpressions.INSTANCE ->
          first instanceof Static type && !OPEN_ENDED.contains(Types.nameOf(type.type()))
              ? type.type()
              : Type.UNKNOWN;
      case RubyExpressions.CLASS -> Types.isVague(first) ? Type.UNKNOWN : new Static(first);
      default ->
          Objects.requireNonNullElseGet(
              Constants.holder(node, operands), () -> super.derive(node, operands));
    };
  }

  /** What all the assignments to an instance variable share, unless a subclass makes one too. */
  private Type typeOf(Variable variable) {
    Type owner = new Named(variable.type);
    if (isDeclaredBelow(owner, Keys.members(variable.name))) {
      return Type.UNKNOWN;
    }
    var values = new ArrayList<Type>();
    for (Type ancestor : program.hierarchy.ancestors(owner)) {
      for (Decl assignment : program.members.declaredIn(ancestor, variable.name)) {
        Node value = assignment.body();
        values.add(value == null ? Type.UNKNOWN : program.typer.of(value));
      }
    }
    Type common = program.conversions.common(values);
    return common.equals(Types.NULL) || common.equals(Types.NOTHING) ? Type.UNKNOWN : common;
  }

  @Override
  protected Type resultOf(Node call, Type declared) {
    String name = Literals.called(call);
    if (name.isEmpty()
        || !declared.equals(Type.UNKNOWN)
        || !program.calls.of(call).best().isEmpty()) {
      return declared;
    }
    Type receiver = receiverOf(call);
    if (Types.isOwn(receiver) && name.matches("class|dup|clone|freeze|tap|reload")) {
      return name.equals("class") ? new Static(receiver) : receiver;
    }
    return rails.resultOf(call, receiver);
  }

  /** The type of a call's receiver, written or not. */
  Type receiverOf(Node call) {
    Node written = Nodes.receiver(call.child(0));
    if (written != null) {
      return program.typer.of(written);
    }
    Self self = Self.of(call.child(0));
    Type around = program.types.selfAround(call);
    return self.isClass() ? new Static(around) : self.isInstance() ? around : Type.UNKNOWN;
  }

  @Override
  public String constructorName(Decl type) {
    return RubyLanguage.CONSTRUCTOR;
  }

  @Override
  protected void report(Node node, Edges out) {
    if (node instanceof Decl type
        && type.kind() == DeclKind.CLASS
        && !type.supertypes().isEmpty()) {
      reportMixins(type, out);
    } else if (node.is(Form.NEW)) {
      reportCreation(node, out);
    } else if (Literals.called(node).equals("prepend")) {
      reportPrepended(node, out);
    }
    rails.report(node, out);
    columns.report(node, out);
  }

  private void reportCreation(Node creation, Edges out) {
    Type type = program.calls.built(creation);
    if (type.equals(Type.UNKNOWN)) {
      out.possible(
          creation, SiteKind.CALL, RubyLanguage.CONSTRUCTOR, Reach.MEMBERS, Edges.ANY_ARGUMENTS);
    }
    if (program.project.isPublished(Keys.functions("new"))) {
      Decl own = Types.isOwn(type) ? method(new Static(type), "new", creation) : null;
      if (own != null) {
        out.exact(creation, SiteKind.CALL, own);
      } else if (type.equals(Type.UNKNOWN)) {
        out.possible(creation, SiteKind.CALL, "new", Reach.MEMBERS, Edges.ANY_ARGUMENTS);
      }
    }
  }

  /** A prepended module's methods run in place of the class's own. */
  private void reportPrepended(Node call, Edges out) {
    List<Type> line = program.hierarchy.ancestors(Types.instance(receiverOf(call)));
    for (Node argument : Nodes.rest(call)) {
      if (program.typer.of(argument) instanceof Static type
          && type.type() instanceof Named module) {
        program.symbols.partsOf(module.decl()).forEach(part -> reportOverrides(part, line, out));
      }
    }
  }
}
