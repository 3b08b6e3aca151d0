package dev.hookd.builder.lang.python;

import static dev.hookd.builder.bind.Type.UNKNOWN;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.Types.ClassObject;
import dev.hookd.builder.lang.python.Types.Foreign;
import dev.hookd.builder.lang.python.Types.Super;
import dev.hookd.builder.lang.python.Types.Unresolved;
import dev.hookd.builder.lang.python.lower.Keys;
import dev.hookd.builder.lang.python.lower.Mark;
import dev.hookd.builder.lang.python.lower.PyOp;
import dev.hookd.index.SiteKind;
import dev.hookd.index.format.Reach;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Walks one file and reports what each name in it means. */
final class Sites {
  private static final int LONGEST_ALIAS_CHAIN = 8;

  /**
   * Keywords and functions that take a function, which makes an unresolved argument worth noting.
   */
  private static final Pattern CALLBACK_KEYWORD =
      Pattern.compile("(?:.*_)?(?:callback|callable|func|function|fn|handler|target|factory)");

  private static final Set<String> TAKE_A_FUNCTION =
      Set.of(
          "add_done_callback",
          "call_later",
          "call_soon",
          "filter",
          "map",
          "partial",
          "run_in_executor",
          "submit",
          "to_thread");

  private final Checker checker;
  private final Edges out;
  private final Relations relations;

  Sites(Checker checker, Edges out) {
    this.checker = checker;
    this.out = out;
    relations = new Relations(checker, out);
  }

  void visit(Node node) {
    switch ((PyOp) node.op()) {
      case NAME, ATTRIBUTE -> reference(node, SiteKind.REF);
      case CALL -> call(node);
      case IMPORT -> imported((Decl) node);
      case FUNCTION, CLASS -> {
        relations.report((Decl) node);
        visitAll(node.children());
      }
      case INSTANCE_FIELD -> {
        assignedField((Decl) node);
        visitAll(node.children());
      }
      default -> visitAll(node.children());
    }
  }

  private void visitAll(List<Node> nodes) {
    for (int i = 0; i < nodes.size(); i++) {
      visit(nodes.get(i));
    }
  }

  private void visitObjectOf(Node reference) {
    if (reference.is(PyOp.ATTRIBUTE)) {
      Node object = reference.child(0);
      if (isReference(object)) {
        reference(object, SiteKind.USE);
      } else {
        visit(object);
      }
    }
  }

  private void imported(Decl binding) {
    Node name = Objects.requireNonNull(binding.type());
    if (name.is(PyOp.IMPORTED_NAME)) {
      Meaning meaning = checker.names.meaningOf(List.of(binding));
      for (Decl target : definitionsOf(meaning)) {
        out.exact(name, SiteKind.IMPORT, target);
      }
    }
  }

  /** A later assignment to a field uses the first one, and one to a property calls its setter. */
  private void assignedField(Decl field) {
    Decl type = Objects.requireNonNull(field.owner());
    for (Decl target : written(checker.members.ofClass(type, field.name()).meaning())) {
      if (target != field) {
        out.exact(field, SiteKind.USE, target);
      }
    }
  }

  /** Reports a name that is not called; {@code ofFunction} is the kind if it is a function's. */
  private void reference(Node node, SiteKind ofFunction) {
    if (node.is(PyOp.NAME) && isLocal(node)) {
      return;
    }
    visitObjectOf(node);
    Meaning meaning = checker.values.meaningOf(node);
    if (Mark.STORED.isOn(node)) {
      written(meaning).forEach(target -> out.exact(node, SiteKind.USE, target));
      return;
    }
    List<Decl> targets = definitionsOf(meaning);
    boolean isExact = isDecided(meaning, targets);
    for (Decl target : targets) {
      report(node, kindOfUse(target, ofFunction), target, isExact);
    }
    if (meaning.callables().isEmpty() && !targets.isEmpty()) {
      Meaning aliased = throughAliases(meaning);
      List<Decl> behind = definitionsOf(aliased);
      for (Decl target : aliased.callables().isEmpty() ? List.<Decl>of() : behind) {
        report(node, kindOfUse(target, ofFunction), target, isDecided(aliased, behind));
      }
    }
    if (node.is(PyOp.ATTRIBUTE) && isOpen(meaning)) {
      undecidedAttribute(node);
    }
  }

  private static boolean isLocal(Node name) {
    List<Decl> bindings = Names.bindings(name, name.name());
    for (Decl binding : bindings) {
      if (binding.kind() != DeclKind.LOCAL && binding.kind() != DeclKind.PARAMETER) {
        return false;
      }
    }
    return !bindings.isEmpty();
  }

  private void undecidedAttribute(Node node) {
    if (isPassedAsFunction(node)) {
      out.possible(node, SiteKind.REF, node.name(), Reach.MEMBERS, Edges.ANY_ARGUMENTS);
    } else if (checker.project.isPublished(Keys.property(node.name()))) {
      out.possible(node, SiteKind.USE, node.name(), Reach.MEMBERS, Edges.ANY_ARGUMENTS);
    }
  }

  private static boolean isPassedAsFunction(Node node) {
    Node parent = Objects.requireNonNull(node.parent());
    if (parent.is(PyOp.KEYWORD)) {
      return CALLBACK_KEYWORD.matcher(parent.name()).matches();
    }
    if (parent.is(PyOp.CALL)) {
      return parent.child(1) == node && TAKE_A_FUNCTION.contains(parent.child(0).name());
    }
    return parent instanceof Decl decorated && decorated.annotations().contains(node);
  }

  private void call(Node call) {
    Node callee = call.child(0);
    if (isReference(callee)) {
      visitObjectOf(callee);
      namedCall(callee, call);
    } else if (callee.is(PyOp.SUBSCRIPT) && isClass(callee.child(0))) {
      visitObjectOf(callee.child(0));
      namedCall(callee.child(0), call);
      visitAll(callee.children().subList(1, callee.children().size()));
    } else {
      visit(callee);
      builtThroughValue(call, callee);
    }
    visitAll(Calls.argumentsOf(call));
    if (callee.name().equals("getattr") && call.children().size() > 2) {
      lookedUpByName(call.child(1), call.child(2));
    }
  }

  private void namedCall(Node callee, Node call) {
    Meaning named = checker.values.meaningOf(callee);
    if (named.callables().isEmpty()) {
      definitionsOf(named).forEach(variable -> out.exact(callee, SiteKind.USE, variable));
    }
    Meaning meaning = throughAliases(named);
    List<Decl> targets = meaning.callables().isEmpty() ? List.of() : definitionsOf(meaning);
    boolean isExact = isDecided(meaning, targets);
    for (Decl target : targets) {
      // Of definitions in the branches of one scope, the last stands for the name.
      called(callee, target, isExact && target == targets.get(targets.size() - 1));
    }
    meaning.fallbacks().forEach(target -> called(callee, target, false));
    List<Decl> inSubclasses = targets.isEmpty() ? providedBySubclasses(callee, meaning) : List.of();
    inSubclasses.forEach(target -> called(callee, target, false));
    if (isOpen(meaning) && (inSubclasses.isEmpty() || !meaning.isNothing())) {
      undecidedCall(callee, meaning, call);
    } else if (targets.isEmpty() && inSubclasses.isEmpty()) {
      out.external(callee, SiteKind.CALL, callee.name());
    }
    if (targets.isEmpty()
        && (!meaning.declarations().isEmpty() || callee.name().equals("__class__"))) {
      builtThroughValue(callee, callee);
    }
  }

  private void called(Node callee, Decl target, boolean isExact) {
    if (target.is(PyOp.CLASS)) {
      report(callee, SiteKind.NEW, constructorOf(target), isExact);
      return;
    }
    Type receiver = callee.is(PyOp.ATTRIBUTE) ? checker.values.typeOf(callee.child(0)) : UNKNOWN;
    boolean namesItsClass =
        receiver instanceof ClassObject object && object.instance() instanceof Named;
    if (!isExact || !(receiver instanceof Super || namesItsClass)) {
      report(callee, SiteKind.CALL, target, isExact);
    } else if (target.kind() == DeclKind.CONSTRUCTOR) {
      out.exact(callee, SiteKind.SUPER, target.name(), target);
    } else if (receiver instanceof Super || isClass(callee.child(0))) {
      out.undispatchedCall(callee, target);
    } else {
      out.exact(callee, SiteKind.CALL, target);
    }
  }

  private void undecidedCall(Node callee, Meaning meaning, Node call) {
    List<Node> arguments = Calls.argumentsOf(call);
    int count =
        arguments.stream().anyMatch(each -> each.is(PyOp.SPLAT))
            ? Edges.ANY_ARGUMENTS
            : arguments.size();
    for (Type other : meaning.others()) {
      if (other instanceof Unresolved unresolved && !unresolved.name().isEmpty()) {
        Reach reach = callee.is(PyOp.NAME) ? Reach.FREE : Reach.ANY;
        out.possible(callee, SiteKind.CALL, unresolved.name(), reach, count);
        return;
      }
    }
    // `Base.method(self)` passes one argument more than the method is said to take.
    boolean mayPassReceiver =
        !arguments.isEmpty()
            && arguments.get(0).name().equals("self")
            && arguments.get(0).is(PyOp.NAME);
    Reach reach = callee.is(PyOp.NAME) ? Reach.FREE : Reach.MEMBERS;
    out.possible(
        callee, SiteKind.CALL, callee.name(), reach, mayPassReceiver ? Edges.ANY_ARGUMENTS : count);
  }

  /** {@code cls()}, {@code type(self)()} or {@code factory()} builds that class or a subclass. */
  private void builtThroughValue(Node at, Node callee) {
    for (Type option : Union.optionsOf(checker.values.typeOf(callee))) {
      if (option instanceof ClassObject object
          && checker.inference.upperBound(object.instance()) instanceof Named named
          && named.decl().isDefinition()) {
        out.oneOf(at, SiteKind.NEW, List.of(constructorOf(named.decl())));
      }
    }
  }

  /** {@code getattr(x, "name")} may hand a function to whatever calls it. */
  private void lookedUpByName(Node object, Node name) {
    if (!name.is(PyOp.STRING) || name.name().isEmpty()) {
      return;
    }
    Meaning meaning = checker.members.meaningOf(checker.values.typeOf(object), name.name());
    for (Decl target : definitionsOf(meaning)) {
      report(name, kindOfUse(target, SiteKind.REF), target, false);
    }
    if (isOpen(meaning)) {
      out.possible(name, SiteKind.REF, name.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
    }
  }

  /** The methods that {@code self.name} or {@code super().name} reaches only in subclasses. */
  private List<Decl> providedBySubclasses(Node callee, Meaning meaning) {
    if (!callee.is(PyOp.ATTRIBUTE) || meaning.others().contains(UNKNOWN)) {
      return List.of();
    }
    Type receiver = checker.values.typeOf(callee.child(0));
    Type instance = receiver instanceof ClassObject object ? object.instance() : receiver;
    Decl type =
        instance instanceof Super above
            ? above.after()
            : instance instanceof Variable self ? self.parameter() : null;
    if (type == null || !type.is(PyOp.CLASS)) {
      return List.of();
    }
    var methods = new LinkedHashSet<Decl>();
    for (Decl subclass : checker.classes.subclassesOf(type)) {
      Members.Found found =
          receiver instanceof Super
              ? checker.members.search(checker.classes.orderAfter(subclass, type), callee.name())
              : checker.members.ofClass(subclass, callee.name());
      found.meaning().callables().stream().filter(Decl::isDefinition).forEach(methods::add);
    }
    return List.copyOf(methods);
  }

  /** Follows {@code name = other} in a module or a class. */
  private Meaning throughAliases(Meaning start) {
    Meaning meaning = start;
    for (int i = 0; i < LONGEST_ALIAS_CHAIN && meaning.declarations().size() == 1; i++) {
      Decl alias = meaning.declarations().get(0);
      boolean isShared = alias.is(PyOp.VARIABLE) && alias.kind() != DeclKind.LOCAL;
      Node value = isShared && alias.type() == null ? alias.body() : null;
      value = value != null && value.is(PyOp.SUBSCRIPT) ? value.child(0) : value;
      if (value == null || !isReference(value) || !meaning.others().isEmpty()) {
        break;
      }
      meaning = checker.values.meaningOf(value);
    }
    return meaning;
  }

  private void report(Node at, SiteKind kind, Decl target, boolean isExact) {
    if (isExact) {
      out.exact(at, kind, target);
    } else {
      out.oneOf(at, kind, List.of(target));
    }
  }

  private boolean isClass(Node node) {
    return isReference(node)
        && throughAliases(checker.values.meaningOf(node)).declarations().stream()
            .anyMatch(each -> each.is(PyOp.CLASS));
  }

  /** Whether it may be a definition of the repository's that was not found. */
  private static boolean isOpen(Meaning meaning) {
    for (Type other : meaning.others()) {
      // Two steps from an import, as in `request.user.save`, an object may be the program's own.
      boolean isFarFromLibrary =
          other instanceof Foreign foreign
              && foreign.steps() > 1
              && !StandardLibrary.hasModule(StandardLibrary.topName(foreign.name()));
      if (Types.isUnknown(other) || isFarFromLibrary) {
        return true;
      }
    }
    return meaning.isNothing();
  }

  /** Whether the targets are one name of one scope, and nothing else could be meant. */
  private static boolean isDecided(Meaning meaning, List<Decl> targets) {
    if (targets.isEmpty() || !meaning.others().isEmpty()) {
      return false;
    }
    Decl owner = targets.get(0).owner();
    return meaning.declarations().stream().allMatch(each -> each.owner() == owner);
  }

  /**
   * The declarations that the index holds for a meaning: functions and classes before variables.
   */
  private static List<Decl> definitionsOf(Meaning meaning) {
    List<Decl> callables = meaning.callables();
    var definitions = new ArrayList<Decl>(1);
    for (Decl decl : callables.isEmpty() ? meaning.declarations() : callables) {
      Decl shown = decl.has(Flag.HIDDEN) && !Mark.OVERLOAD.isOn(decl) ? firstBindingOf(decl) : decl;
      if (shown.isDefinition() && !Mark.ACCESSOR.isOn(shown) && !definitions.contains(shown)) {
        definitions.add(shown);
      }
    }
    return definitions;
  }

  private static Decl firstBindingOf(Decl variable) {
    for (Decl namesake : Objects.requireNonNull(variable.owner()).members(variable.name())) {
      if (namesake.isDefinition() && !Meaning.isCallable(namesake)) {
        return namesake;
      }
    }
    return variable;
  }

  private static List<Decl> written(Meaning meaning) {
    List<Decl> setters =
        meaning.declarations().stream().filter(Mark.ACCESSOR::isOn).limit(1).toList();
    return setters.isEmpty() ? definitionsOf(meaning) : setters;
  }

  /** A class's own {@code __init__} or {@code __new__}; the class, if it inherits both. */
  private static Decl constructorOf(Decl type) {
    for (String name : List.of("__init__", "__new__")) {
      for (Decl member : type.members(name)) {
        if (member.kind() == DeclKind.CONSTRUCTOR && member.isDefinition()) {
          return member;
        }
      }
    }
    return type;
  }

  private static SiteKind kindOfUse(Decl target, SiteKind ofFunction) {
    if (target.is(PyOp.CLASS) || target.kind() == DeclKind.TYPE_ALIAS) {
      return SiteKind.TYPE;
    }
    return target.is(PyOp.FUNCTION) && target.kind() != DeclKind.PROPERTY
        ? ofFunction
        : SiteKind.USE;
  }

  private static boolean isReference(Node node) {
    return node.is(PyOp.NAME) || node.is(PyOp.ATTRIBUTE);
  }
}
