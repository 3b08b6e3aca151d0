package dev.hookd.builder.lang.python;

import static dev.hookd.builder.bind.Type.UNKNOWN;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.framework.Framework;
import dev.hookd.builder.lang.python.Types.ForeignInstance;
import dev.hookd.builder.lang.python.lower.Keys;
import dev.hookd.builder.lang.python.lower.Mark;
import dev.hookd.builder.lang.python.lower.PyOp;
import dev.hookd.model.UnwrittenCaller;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Reports what a definition extends or overrides, and who else may call it. */
final class Relations {
  /** Modules whose decorators and bases never call a function of their own accord. */
  private static final Framework INERT = Conventions.FRAMEWORKS.named("python");

  private final Checker checker;
  private final Spellings spellings;
  private final Map<Decl, String> mixedInWith = new HashMap<>();
  private final Edges out;

  Relations(Checker checker, Spellings spellings, Edges out) {
    this.spellings = spellings;
    this.checker = checker;
    this.out = out;
  }

  void report(Decl definition) {
    if (!definition.isDefinition()) {
      return;
    }
    for (Node decorator : definition.annotations()) {
      Node head = Functions.headOf(decorator);
      if (definition.kind() != DeclKind.PROPERTY && mayRegister(head)) {
        String key = FlowGraph.keyOf(head);
        out.registeredBy(definition, "@" + (key.isEmpty() ? head.name() : key));
      }
    }
    if (definition.is(PyOp.CLASS)) {
      reportClass(definition);
    } else if (definition.scope().is(PyOp.CLASS) && isDispatched(definition)) {
      reportMethod(definition, definition.scope());
    }
  }

  private void reportClass(Decl type) {
    var declared = new ArrayList<Decl>();
    for (Type base : checker.classes.basesOf(type)) {
      if (base instanceof Named named && named.decl().isDefinition()) {
        out.inherits(type, named.decl());
        declared.add(named.decl());
      }
    }
    if (declared.size() > 1) {
      reportMixedIn(type, declared);
    }
  }

  /** In {@code class C(A, B)}, a method that C takes from A overrides its namesake in B. */
  private void reportMixedIn(Decl type, List<Decl> bases) {
    for (Type ancestor : checker.classes.orderOf(type)) {
      if (ancestor instanceof Named named && named.decl() != type && named.decl().isDefinition()) {
        for (Decl method : named.decl().members()) {
          if (isMethod(method)
              && isDispatched(method)
              && methodsOf(type, method.name()).contains(method)) {
            bases.stream()
                .flatMap(base -> methodsOf(base, method.name()).stream())
                .filter(hidden -> checker.classes.asAncestor(named, hidden.scope()) == null)
                .forEach(hidden -> out.inherits(method, hidden));
          }
        }
      }
    }
  }

  private void reportMethod(Decl method, Decl type) {
    boolean overridesOwn = false;
    for (Type base : checker.classes.basesOf(type)) {
      if (base instanceof Named named) {
        for (Decl upper : methodsOf(named.decl(), method.name())) {
          out.inherits(method, upper);
          overridesOwn = true;
        }
      }
    }
    reportProtocols(method, type);
    if (overridesOwn) {
      return;
    }
    String library = libraryAmong(checker.classes.orderOf(type));
    if (!library.isEmpty() && Mark.OVERRIDING.isOn(method)) {
      out.overridesExternal(method, library + "." + method.name());
    } else if (Members.isSpecial(method.name())) {
      out.overridesExternal(method, "special method " + method.name());
    } else if (!method.name().startsWith("_") || !spellings.hasAttribute(method.name())) {
      // With no signatures to tell, any method but the file's own helpers may be a library's hook.
      String caller =
          library.isEmpty() ? mixedInWith.computeIfAbsent(type, this::libraryMixedWith) : library;
      if (!caller.isEmpty()) {
        out.calledBy(method, new UnwrittenCaller.LibraryBase(caller));
      }
    }
  }

  /** A mixin's methods override those of whatever its subclasses put behind it. */
  private String libraryMixedWith(Decl mixin) {
    for (Decl lower : checker.classes.subclassesOf(mixin)) {
      String library = libraryAmong(checker.classes.orderAfter(lower, mixin));
      if (!library.isEmpty()) {
        return library;
      }
    }
    return "";
  }

  /** A class implements a protocol by having its methods, whether or not it names it. */
  private void reportProtocols(Decl method, Decl type) {
    if (Mark.PROTOCOL.isOn(type) || Members.isSpecial(method.name())) {
      return;
    }
    for (Decl required : checker.project.published(Keys.protocolMethod(method.name()))) {
      if (required.scope().members().stream()
          .filter(Relations::isMethod)
          .allMatch(each -> checker.members.ofClass(type, each.name()).owner() != null)) {
        out.inherits(method, required);
      }
    }
  }

  private List<Decl> methodsOf(Decl type, String name) {
    return checker.members.ofClass(type, name).meaning().declarations().stream()
        .filter(each -> isMethod(each) && !each.has(Flag.HIDDEN))
        .toList();
  }

  private static String libraryAmong(List<Type> ancestors) {
    for (Type ancestor : ancestors) {
      if (ancestor.equals(UNKNOWN) || ancestor.equals(new ForeignInstance(""))) {
        return "that is not found";
      }
      if (ancestor instanceof ForeignInstance foreign && !INERT.owns(foreign.className())) {
        return foreign.className().substring(foreign.className().lastIndexOf('.') + 1);
      }
      // The stub of Django's model lists all its hooks.
      if (ancestor instanceof Named named
          && named.decl().file().isLibrary()
          && !Stubs.is(named.decl(), "Model")) {
        return named.decl().name();
      }
    }
    return "";
  }

  private boolean mayRegister(Node decorator) {
    Meaning meaning = checker.values.meaningOf(decorator);
    return !INERT.owns(meaning.foreignName())
        && meaning.callables().stream()
            .noneMatch(
                each ->
                    each.file().isLibrary()
                        || (decorator.is(PyOp.NAME) && wraps(each) && !handsOn(each))
                        || onlyWraps(each));
  }

  /** As by {@code return queue.task(wrapper)}. */
  private boolean handsOn(Decl decorator) {
    List<Node> code = Constants.within(decorator);
    Set<String> inner =
        code.stream()
            .filter(node -> node.is(PyOp.FUNCTION))
            .map(Node::name)
            .collect(Collectors.toSet());
    return code.stream()
        .filter(node -> node.is(PyOp.NAME) && inner.contains(node.name()))
        .filter(node -> Objects.requireNonNull(node.parent()).is(PyOp.CALL))
        .anyMatch(node -> !keepsNothing(node));
  }

  /** Whether a decorator, or one that it makes, is written with {@code functools.wraps}. */
  private static boolean wraps(Decl function) {
    for (Decl inner : function.members()) {
      if (inner.is(PyOp.FUNCTION)
          && (inner.annotations().stream().anyMatch(d -> Functions.headOf(d).name().equals("wraps"))
              || wraps(inner))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a decorator only calls, inspects or returns what it is given, and so keeps it nowhere.
   */
  private boolean onlyWraps(Decl decorator) {
    if (decorator.kind() != DeclKind.FUNCTION) {
      return false;
    }
    List<Node> code = Constants.within(decorator);
    Set<String> called =
        code.stream()
            .filter(
                node ->
                    node.is(PyOp.CALL)
                        && node.child(0).is(PyOp.NAME)
                        && Calls.argumentsOf(node).stream().anyMatch(each -> each.is(PyOp.SPLAT)))
            .map(call -> call.child(0).name())
            .collect(Collectors.toCollection(HashSet::new));
    called.removeIf(
        name ->
            code.stream().noneMatch(node -> node.is(PyOp.PARAMETER) && node.name().equals(name)));
    if (called.isEmpty()) {
      return false;
    }
    code.stream()
        .filter(node -> node.is(PyOp.FUNCTION))
        .forEach(wrapper -> called.add(wrapper.name()));
    return code.stream()
        .filter(node -> node.is(PyOp.NAME) && called.contains(node.name()))
        .allMatch(this::keepsNothing);
  }

  private boolean keepsNothing(Node function) {
    Node user = Objects.requireNonNull(function.parent());
    if (!user.is(PyOp.CALL)) {
      return user.is(PyOp.RETURN)
          || user.is(PyOp.ATTRIBUTE)
          || user.is(PyOp.SAME)
          || user.is(PyOp.IF);
    }
    String callee = checker.constants.calleeOf(user);
    return user.child(0) == function || INERT.owns(callee) || callee.startsWith("inspect.");
  }

  private static boolean isMethod(Decl member) {
    return member.is(PyOp.FUNCTION) && !Mark.ACCESSOR.isOn(member);
  }

  /** Constructors and names that are mangled override nothing. */
  private static boolean isDispatched(Decl method) {
    return method.kind() != DeclKind.CONSTRUCTOR
        && !method.has(Flag.FILE_PRIVATE)
        && !Mark.ACCESSOR.isOn(method);
  }
}
