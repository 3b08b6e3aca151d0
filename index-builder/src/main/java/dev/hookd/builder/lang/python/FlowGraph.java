package dev.hookd.builder.lang.python;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.lower.Mark;
import dev.hookd.builder.lang.python.lower.PyOp;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The flow of control in one function, class or module, as links from each step to those that can
 * come before it. Only assignments and tests of classes are steps. A key is a name or a chain of
 * attributes, such as {@code self.conn}.
 */
final class FlowGraph {
  /** Each link of a chain asks for its own key, so longer chains are not narrowed. */
  private static final int MOST_ATTRIBUTES_IN_KEY = 12;

  /** Steps compare by identity. */
  static final class Step {
    enum Kind {
      START,
      UNREACHABLE,
      JOIN,
      ASSIGNMENT,
      TEST_PASSED,
      TEST_FAILED
    }

    final Kind kind;
    final String key;
    final @Nullable Node node;
    final List<Step> earlier;

    private Step(Kind kind, String key, @Nullable Node node, List<Step> earlier) {
      this.kind = kind;
      this.key = key;
      this.node = node;
      this.earlier = earlier;
    }

    private static Step join() {
      return new Step(Kind.JOIN, "", null, new ArrayList<>(2));
    }
  }

  private record Branches(Step whenTrue, Step whenFalse) {}

  private record Loop(Step head, Step end) {}

  private static final Step UNREACHABLE = new Step(Step.Kind.UNREACHABLE, "", null, List.of());
  static final FlowGraph EMPTY = new FlowGraph();

  private final IdentityHashMap<Node, Step> steps = new IdentityHashMap<>();
  private final Set<String> narrowed = new HashSet<>();
  private final List<Node> results = new ArrayList<>();
  private final List<Step> assignments = new ArrayList<>();
  private final ArrayDeque<Loop> loops = new ArrayDeque<>();
  private Step current = new Step(Step.Kind.START, "", null, List.of());

  private FlowGraph() {}

  static FlowGraph of(Decl scope) {
    var graph = new FlowGraph();
    graph.visitInside(scope);
    return graph;
  }

  /** The step just before a name, an attribute or a nested function; null in a header. */
  @Nullable Step before(Node node) {
    return steps.get(node);
  }

  /** Whether the key is tested, or is an attribute that is assigned. */
  boolean narrows(String key) {
    return narrowed.contains(key);
  }

  /** The {@code return} statements and {@code yield} expressions. */
  List<Node> results() {
    return results;
  }

  /** Empty for an expression that is no key. */
  static String keyOf(Node node) {
    return keyOf(node, MOST_ATTRIBUTES_IN_KEY);
  }

  private static String keyOf(Node node, int attributesLeft) {
    if (node.is(PyOp.ATTRIBUTE)) {
      String object = attributesLeft == 0 ? "" : keyOf(node.child(0), attributesLeft - 1);
      return object.isEmpty() ? "" : object + "." + node.name();
    }
    if (node.is(PyOp.INSTANCE_FIELD)) {
      Decl receiver = receiverAround(node);
      return receiver == null ? "" : receiver.name() + "." + node.name();
    }
    return node.is(PyOp.NAME) || node instanceof Decl ? node.name() : "";
  }

  /** The {@code self} or {@code cls} of the method around a node. */
  static @Nullable Decl receiverAround(Node node) {
    for (Decl outer = node.enclosing(); outer != null; outer = outer.enclosing()) {
      if (!outer.parameters().isEmpty() && outer.parameters().get(0).has(Flag.RECEIVER)) {
        return outer.parameters().get(0);
      }
    }
    return null;
  }

  private void visitInside(Decl scope) {
    scope.parameters().forEach(this::assign);
    Node body = scope.body();
    if (body != null) {
      visit(body);
    }
  }

  private void visit(Node node) {
    switch ((PyOp) node.op()) {
      case NAME -> steps.put(node, current);
      case ATTRIBUTE -> {
        visit(node.child(0));
        steps.put(node, current);
        if (Mark.STORED.isOn(node)) {
          assign(node);
        }
      }
      case VARIABLE, INSTANCE_FIELD -> {
        if (!Mark.UNASSIGNED.isOn(node)) {
          visitInside((Decl) node);
          assign(node);
        }
      }
      case FUNCTION, CLASS, IMPORT -> {
        steps.put(node, current);
        assign(node);
      }
      case LAMBDA, COMPREHENSION -> {
        Step before = current;
        visitInside((Decl) node);
        current = before;
      }
      case IF -> visitIf(node);
      case AND, OR -> {
        Branches branches = test(node);
        current = join(List.of(branches.whenTrue(), branches.whenFalse()));
      }
      case ASSERT -> visitAssert(node);
      case LOOP -> visitLoop(node);
      case TRY -> visitTry(node);
      case MATCH -> visitMatch(node);
      case BREAK, CONTINUE -> leaveLoop(node);
      case RETURN, RAISE, YIELD, YIELD_FROM -> visitExit(node);
      default -> visitAll(node.children());
    }
  }

  private void visitAll(List<Node> nodes) {
    for (int i = 0; i < nodes.size(); i++) {
      visit(nodes.get(i));
    }
  }

  private void visitExit(Node node) {
    visitAll(node.children());
    if (!node.is(PyOp.RAISE)) {
      results.add(node);
    }
    if (node.is(PyOp.RETURN) || node.is(PyOp.RAISE)) {
      current = UNREACHABLE;
    }
  }

  private void visitIf(Node node) {
    Branches branches = test(node.child(0));
    Step afterThen = visitFrom(branches.whenTrue(), node.child(1));
    current = join(List.of(afterThen, visitFrom(branches.whenFalse(), node.child(2))));
  }

  private void visitAssert(Node node) {
    if (!node.children().isEmpty()) {
      Branches branches = test(node.child(0));
      current = branches.whenFalse();
      visitAll(node.children().subList(1, node.children().size()));
      current = branches.whenTrue();
    }
  }

  private void visitLoop(Node node) {
    Node head = node.child(0);
    boolean iterates = head.is(PyOp.FOR_IN);
    if (iterates) {
      visit(head.child(0));
    }
    var loop = new Loop(Step.join(), Step.join());
    loop.head().earlier.add(current);
    current = loop.head();
    Branches branches =
        iterates ? new Branches(visitFrom(loop.head(), head.child(1)), loop.head()) : test(head);
    loops.push(loop);
    loop.head().earlier.add(visitFrom(branches.whenTrue(), node.child(1)));
    loops.pop();
    loop.end().earlier.add(visitFrom(branches.whenFalse(), node.child(2)));
    current = loop.end();
  }

  private void leaveLoop(Node jump) {
    Loop loop = loops.peek();
    if (loop != null) {
      (jump.is(PyOp.BREAK) ? loop.end() : loop.head()).earlier.add(current);
    }
    current = UNREACHABLE;
  }

  private void visitTry(Node node) {
    var thrownFrom = new ArrayList<>(List.of(current));
    int first = assignments.size();
    visit(node.child(0));
    thrownFrom.addAll(assignments.subList(first, assignments.size()));
    Step thrown = join(thrownFrom);
    var ends = new ArrayList<>(List.of(visitFrom(current, node.child(1))));
    for (Node handler : node.children().subList(3, node.children().size())) {
      ends.add(visitFrom(thrown, handler));
    }
    Step normal = join(ends);
    Node cleanUp = node.child(2);
    Step after =
        cleanUp.children().isEmpty() ? normal : visitFrom(join(List.of(normal, thrown)), cleanUp);
    current = normal == UNREACHABLE ? UNREACHABLE : after;
  }

  private void visitMatch(Node node) {
    visit(node.child(0));
    String key = keyOf(node.child(0));
    var ends = new ArrayList<Step>();
    for (Node clause : node.children().subList(1, node.children().size())) {
      Step unmatched = current;
      current = tested(Step.Kind.TEST_PASSED, key, clause.child(0));
      visit(clause.child(0));
      ends.add(visitFrom(test(clause.child(1)).whenTrue(), clause.child(2)));
      current = unmatched;
      if (clause.child(1).is(PyOp.NONE)) {
        current = tested(Step.Kind.TEST_FAILED, key, clause.child(0));
      }
    }
    ends.add(current);
    current = join(ends);
  }

  private Step visitFrom(Step start, Node node) {
    current = start;
    visit(node);
    return current;
  }

  private Branches test(Node condition) {
    if (condition.is(PyOp.NOT)) {
      Branches inner = test(condition.child(0));
      return new Branches(/* whenTrue= */ inner.whenFalse(), /* whenFalse= */ inner.whenTrue());
    }
    if (condition.is(PyOp.AND) || condition.is(PyOp.OR)) {
      boolean needsBoth = condition.is(PyOp.AND);
      Branches left = test(condition.child(0));
      current = needsBoth ? left.whenTrue() : left.whenFalse();
      Branches right = test(condition.child(1));
      return needsBoth
          ? new Branches(right.whenTrue(), join(List.of(left.whenFalse(), right.whenFalse())))
          : new Branches(join(List.of(left.whenTrue(), right.whenTrue())), right.whenFalse());
    }
    visit(condition);
    if (condition.is(PyOp.LITERAL) && condition.name().equals("bool")) {
      return condition.value() == 0
          ? new Branches(UNREACHABLE, current)
          : new Branches(current, UNREACHABLE);
    }
    if (condition.name().equals("TYPE_CHECKING")) {
      return new Branches(current, UNREACHABLE);
    }
    Node call = condition.is(PyOp.SAME) ? condition.child(0) : condition;
    String key = call.is(PyOp.CALL) && call.children().size() > 1 ? keyOf(call.child(1)) : "";
    return new Branches(
        tested(Step.Kind.TEST_PASSED, key, condition),
        tested(Step.Kind.TEST_FAILED, key, condition));
  }

  private Step tested(Step.Kind outcome, String key, Node test) {
    if (key.isEmpty() || current == UNREACHABLE) {
      return current;
    }
    narrowed.add(key);
    return new Step(outcome, key, test, List.of(current));
  }

  private void assign(Node target) {
    String key = keyOf(target);
    if (!key.isEmpty() && current != UNREACHABLE) {
      if (key.contains(".")) {
        narrowed.add(key);
      }
      current = new Step(Step.Kind.ASSIGNMENT, key, target, List.of(current));
      assignments.add(current);
    }
  }

  private static Step join(List<Step> ends) {
    Step join = Step.join();
    for (Step end : ends) {
      if (end != UNREACHABLE && (join.earlier.isEmpty() || join.earlier.get(0) != end)) {
        join.earlier.add(end);
      }
    }
    if (join.earlier.size() > 1) {
      return join;
    }
    return join.earlier.isEmpty() ? UNREACHABLE : join.earlier.get(0);
  }
}
