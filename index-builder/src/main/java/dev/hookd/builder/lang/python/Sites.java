package dev.hookd.builder.lang.python;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.python.Types.Unresolved;
import dev.hookd.builder.lang.python.lower.Mark;
import dev.hookd.builder.lang.python.lower.PyOp;
import dev.hookd.model.Access;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Walks one file and reports what each name in it means. */
final class Sites {

  private final Checker checker;
  private final List<Convention> conventions;
  private final Edges out;
  private final Relations relations;
  private final Referents referents;

  private final Faults faults;
  private final CallSites calls;
  private final ImplicitCalls implicitCalls;
  private final DuckTyping duckTyping;

  Sites(Checker checker, List<Convention> conventions, FileFacts file, Edges out) {
    this.conventions = conventions;
    this.checker = checker;
    this.out = out;
    var spellings = new Spellings(file.module());
    referents = checker.referents;
    relations = new Relations(checker, spellings, out);
    faults = new Faults(checker, spellings);
    calls = new CallSites(checker, out, faults);
    implicitCalls = new ImplicitCalls(checker, out);
    duckTyping = new DuckTyping(checker, out);
  }

  void visit(Node node) {
    switch ((PyOp) node.op()) {
      case NAME, ATTRIBUTE -> reference(node, SiteKind.REF);
      case CALL -> {
        conventions.forEach(each -> each.call(node, out));
        call(node);
      }
      case STRING -> {
        if (Mark.DOTTED.isOn(node)) {
          new DottedPaths(checker, out).report(node);
        }
        visitAll(node.children());
      }
      case IMPORT -> imported((Decl) node);
      case FUNCTION, CLASS -> {
        relations.report((Decl) node);
        conventions.forEach(each -> each.definition((Decl) node, out));
        visitAll(node.children());
      }
      case INSTANCE_FIELD, VARIABLE -> {
        assigned((Decl) node);
        visitAll(node.children());
      }
      default -> visitAll(node.children());
    }
    implicitCalls.report(node);
    duckTyping.report(node);
  }

  private void visitAll(List<Node> nodes) {
    for (int i = 0; i < nodes.size(); i++) {
      visit(nodes.get(i));
    }
  }

  private void visitObjectOf(Node reference) {
    if (reference.is(PyOp.ATTRIBUTE)) {
      Node object = reference.child(0);
      if (Referents.isReference(object)) {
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
      for (Decl target : Referents.definitionsOf(meaning)) {
        out.exact(name, SiteKind.IMPORT, target);
      }
      Unresolved lost = Mark.GUARDED.isOn(binding) ? null : faults.missing(name, meaning);
      if (lost != null) {
        missing(name, SiteKind.IMPORT, lost);
      }
    }
  }

  /**
   * A later assignment writes what the first one defines, and one to a property calls its setter.
   */
  private void assigned(Decl binding) {
    boolean isField = binding.is(PyOp.INSTANCE_FIELD);
    if (isField || (binding.has(Flag.HIDDEN) && !Mark.UNASSIGNED.isOn(binding))) {
      Meaning meaning =
          isField
              ? checker
                  .members
                  .ofClass(Objects.requireNonNull(binding.owner()), binding.name())
                  .meaning()
              : Meaning.of(List.of(binding));
      out.access(binding, Access.WRITE);
      for (Decl target : Referents.written(meaning)) {
        if (target != binding) {
          out.exact(binding, SiteKind.USE, target);
        }
      }
    }
  }

  private void missing(Node at, SiteKind kind, Unresolved lost) {
    out.unresolved(at, kind, lost.name(), Objects.requireNonNull(lost.fault()), null);
  }

  /** Reports a name that is not called; {@code ofFunction} is the kind if it is a function's. */
  private void reference(Node node, SiteKind ofFunction) {
    if (node.is(PyOp.NAME) && isLocal(node)) {
      return;
    }
    visitObjectOf(node);
    Meaning meaning = checker.values.meaningOf(node);
    if (Mark.STORED.isOn(node) || Mark.DELETED.isOn(node) || Mark.UPDATED.isOn(node)) {
      written(node, meaning);
      return;
    }
    List<Decl> targets = Referents.definitionsOf(meaning);
    boolean isExact = Referents.isDecided(meaning, targets);
    for (Decl target : targets) {
      used(node, ofFunction, target, isExact);
    }
    if (meaning.callables().isEmpty() && !targets.isEmpty()) {
      Meaning aliased = referents.throughAliases(meaning);
      List<Decl> behind = Referents.definitionsOf(aliased);
      for (Decl target : aliased.callables().isEmpty() ? List.<Decl>of() : behind) {
        used(node, ofFunction, target, Referents.isDecided(aliased, behind));
      }
    }
    if (Referents.isOpen(meaning)) {
      undecided(node, meaning, ofFunction);
    }
  }

  private void written(Node node, Meaning meaning) {
    boolean isRead = Mark.UPDATED.isOn(node);
    out.access(node, isRead ? Access.READ_WRITE : Access.WRITE);
    List<Decl> targets = new ArrayList<>(Referents.written(meaning));
    boolean isExact = Referents.isDecided(meaning, targets);
    targets.addAll(isRead ? Referents.definitionsOf(meaning) : List.of());
    targets.forEach(target -> calls.report(node, SiteKind.USE, target, isExact));
    if (node.is(PyOp.ATTRIBUTE) && Referents.isOpen(meaning) && !meaning.isNothing()) {
      out.possible(node, SiteKind.USE, node.name(), Reach.MEMBERS, Edges.ANY_ARGUMENTS);
    }
  }

  private void used(Node node, SiteKind ofFunction, Decl target, boolean isExact) {
    if (!target.is(PyOp.CLASS) || Constants.decoratedBy(node) == null) {
      calls.report(node, kindOfUse(target, ofFunction), target, isExact);
    } else if (isExact) {
      // A class that decorates is built, so its constructor has a caller.
      out.exact(node, SiteKind.REF, target.name(), Referents.constructorOf(target));
    } else {
      calls.report(node, SiteKind.NEW, Referents.constructorOf(target), false);
    }
  }

  private static boolean isLocal(Node name) {
    List<Decl> bindings = Names.bindings(name, name.name());
    if (Names.isCrowded(bindings)) {
      return false;
    }
    for (Decl binding : bindings) {
      if (binding.kind() != DeclKind.LOCAL && binding.kind() != DeclKind.PARAMETER) {
        return false;
      }
    }
    return !bindings.isEmpty();
  }

  /** Whatever is taken from an untyped value may be a field, or a function to be called later. */
  private void undecided(Node node, Meaning meaning, SiteKind kind) {
    Unresolved lost = faults.missing(node, meaning);
    if (lost != null) {
      missing(node, SiteKind.USE, lost);
      return;
    }
    for (Type other : meaning.others()) {
      if (other instanceof Unresolved unresolved && !unresolved.name().isEmpty()) {
        Reach reach = node.is(PyOp.NAME) ? Reach.FREE : Reach.ANY;
        out.possible(node, kind, unresolved.name(), reach, Edges.ANY_ARGUMENTS);
        return;
      }
    }
    // A special method that is read as a value is looked at, for its signature or its identity.
    if (node.is(PyOp.ATTRIBUTE) && !Members.isSpecial(node.name())) {
      SiteKind likelier = kind == SiteKind.REF && isHandedOn(node) ? SiteKind.REF : SiteKind.USE;
      out.possible(node, likelier, node.name(), referents.reachOf(node), Edges.ANY_ARGUMENTS);
    }
  }

  /** A function is neither compared, added, indexed nor printed. */
  private static boolean isHandedOn(Node node) {
    return switch ((PyOp) Objects.requireNonNull(node.parent()).op()) {
      case SAME,
          COMPARISON,
          BINARY,
          NOT,
          STRING,
          SUBSCRIPT,
          SLICE,
          FOR_IN,
          SPLAT,
          ASSERT,
          AWAIT,
          LOOP ->
          false;
      case IF -> Objects.requireNonNull(node.parent()).child(0) != node;
      default -> true;
    };
  }

  private void call(Node call) {
    Node callee = call.child(0);
    if (Referents.isReference(callee)) {
      visitObjectOf(callee);
      calls.named(callee, call);
    } else if (callee.is(PyOp.SUBSCRIPT) && referents.isClass(callee.child(0))) {
      visitObjectOf(callee.child(0));
      calls.named(callee.child(0), call);
      visitAll(callee.children().subList(1, callee.children().size()));
    } else {
      visit(callee);
      calls.builtThroughValue(call, callee);
    }
    visitAll(Calls.argumentsOf(call));
    if (callee.name().equals("getattr") && call.children().size() > 2) {
      lookedUpByName(call.child(1), call.child(2));
    }
  }

  /** {@code getattr(x, "name")} may hand a function to whatever calls it. */
  private void lookedUpByName(Node object, Node name) {
    if (!name.is(PyOp.STRING) || name.name().isEmpty()) {
      return;
    }
    Meaning meaning = checker.members.meaningOf(checker.values.typeOf(object), name.name());
    for (Decl target : Referents.definitionsOf(meaning)) {
      calls.report(name, kindOfUse(target, SiteKind.REF), target, false);
    }
    if (Referents.isOpen(meaning)) {
      out.possible(name, SiteKind.REF, name.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
    }
  }

  private static SiteKind kindOfUse(Decl target, SiteKind ofFunction) {
    if (target.is(PyOp.CLASS) || target.kind() == DeclKind.TYPE_ALIAS) {
      return SiteKind.TYPE;
    }
    return target.is(PyOp.FUNCTION) && target.kind() != DeclKind.PROPERTY
        ? ofFunction
        : SiteKind.USE;
  }
}
