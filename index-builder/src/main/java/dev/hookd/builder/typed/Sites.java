package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.Access;
import dev.hookd.model.Fault;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Walks one file, and reports what each of its names means. */
final class Sites {
  private final Program program;
  private final Edges out;
  private final CallSites calls;
  private final Consumer<Node> dialect;

  Sites(Program program, Edges out) {
    this.program = program;
    this.out = out;
    calls = new CallSites(program, out);
    dialect = program.dialect.reporter(out);
  }

  void visit(Node node) {
    dialect.accept(node);
    List<Node> children = node.children();
    int first = 0;
    if (node instanceof Decl decl) {
      declaration(decl);
    } else if (node.op() instanceof Form form && takesFirstChild(form, node)) {
      dialect.accept(children.get(0));
      visitFrom(0, children.get(0).children());
      first = 1;
    }
    visitFrom(first, children);
  }

  private void visitFrom(int first, List<Node> nodes) {
    for (int i = first; i < nodes.size(); i++) {
      visit(nodes.get(i));
    }
  }

  /** Reports a node, and tells whether that has dealt with the name in its first child. */
  private boolean takesFirstChild(Form form, Node node) {
    switch (form) {
      case TYPE -> type(node);
      case NAME -> name(node);
      case ASSIGN ->
          written(
              node.child(0), Nodes.has(node, Nodes.COMPOUND) ? Access.READ_WRITE : Access.WRITE);
      case ARGUMENT -> {
        if (Nodes.has(node, Nodes.BY_REFERENCE)) {
          written(node.child(0), Access.READ_WRITE);
        }
      }
      case CALL, NEW, DELEGATE, OPERATOR -> {
        calls.report(node);
        boolean namesType = form != Form.OPERATOR && !Nodes.has(node, Nodes.IMPLICIT);
        return form == Form.CALL
            ? node.child(0).is(Form.NAME)
            : namesType && node.child(0).is(Form.TYPE);
      }
      case REFERENCE -> {
        reference(node.child(0));
        return true;
      }
      case GUESS -> out.possible(node, SiteKind.CALL, node.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
      case SYMBOL -> out.possible(node, SiteKind.REF, node.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
      default -> {}
    }
    return false;
  }

  private void declaration(Decl decl) {
    for (Node annotation : decl.annotations()) {
      if (annotation.is(Form.TEXT)) {
        out.registeredBy(decl, annotation.name());
      }
    }
    if (decl.kind().isType()) {
      program.overrides.reportType(decl, out);
    } else if (decl.isDefinition()) {
      program.overrides.reportMember(decl, out);
    }
  }

  private void written(Node target, Access access) {
    out.access(target, access);
    if (target.is(Form.TUPLE) || target.is(Form.ARGUMENT)) {
      target.children().forEach(each -> written(each, access));
    }
  }

  private void type(Node name) {
    if (name.line() == 0) {
      return;
    }
    Lookup lookup = program.types.lookUp(name);
    SiteKind plain = Nodes.has(name, Nodes.BUILT) ? SiteKind.NEW : SiteKind.TYPE;
    SiteKind kind = isImported(name) ? SiteKind.IMPORT : plain;
    if (!lookup.nearest().isEmpty()) {
      found(name, kind, lookup);
    } else if (lookup.nameless() != null || program.has(Rule.CLOSED_TYPES)) {
      notFound(name, kind, lookup);
    } else if (program.types.isMisplaced(name)) {
      out.possible(name, kind, name.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
    }
  }

  private void name(Node name) {
    if (name.line() == 0) {
      return;
    }
    Lookup lookup = program.typer.lookUp(name, Wanted.VALUE);
    List<Member> found = lookup.nearest();
    if (found.isEmpty() && isImported(name) && program.lost.isRenamed(name)) {
      out.possible(name, SiteKind.IMPORT, name.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
    } else if (found.isEmpty()) {
      notFound(name, program.has(Rule.NAMES_CALL) ? SiteKind.CALL : SiteKind.USE, lookup);
    } else if (isImported(name)) {
      found.forEach(each -> out.exact(name, SiteKind.IMPORT, each.decl()));
    } else if (!Member.isFunction(found.get(0).decl())) {
      found(name, Member.isType(found.get(0).decl()) ? SiteKind.TYPE : SiteKind.USE, lookup);
    } else if (program.typer.isCalledByName(lookup)) {
      calls.report(
          name, SiteKind.CALL, name.name(), program.calls.choose(lookup, List.of(), List.of()), 0);
    } else {
      calls.report(
          name, SiteKind.REF, name.name(), program.contexts.referenced(name), Edges.ANY_ARGUMENTS);
    }
  }

  private void reference(Node name) {
    if (name.line() > 0 && program.typer.lookUp(name, Wanted.CALLABLE).isEmpty()) {
      name(name);
    } else if (name.line() > 0) {
      calls.report(
          name, SiteKind.REF, name.name(), program.contexts.referenced(name), Edges.ANY_ARGUMENTS);
    }
  }

  private void found(Node name, SiteKind kind, Lookup lookup) {
    var targets = new ArrayList<Decl>(1);
    for (Member member : lookup.nearest()) {
      Node narrowed = Mark.NARROWS.isOn(member.decl()) ? member.decl().body() : null;
      if (narrowed != null) {
        found(name, kind, program.typer.lookUp(narrowed, Wanted.VALUE));
      } else if (targets.isEmpty() || !Mark.ASSIGNED.isOn(member.decl())) {
        targets.addAll(program.dialect.definitionsOf(member.decl(), name));
      }
    }
    List<Decl> distinct = targets.size() < 2 ? targets : targets.stream().distinct().toList();
    if (!lookup.isSure(0)) {
      out.possible(name, kind, name.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
    } else if (distinct.size() == 1) {
      out.exact(name, kind, distinct.get(0));
      out.oneOf(name, kind, program.dialect.twinsOf(distinct.get(0), name));
    } else {
      out.oneOf(name, kind, distinct);
    }
  }

  private void notFound(Node name, SiteKind kind, Lookup lookup) {
    if (lookup.nameless() != null && lookup.gap() == Gap.LIBRARY) {
      out.external(name, kind, name.name());
    }
    if (lookup.nameless() != null || Nodes.has(name, Nodes.IMPLICIT)) {
      return;
    }
    boolean isMember = Nodes.receiver(name) != null;
    if (lookup.gap() == Gap.UNKNOWN || (!isMember && program.types.isMisplaced(name))) {
      out.possible(name, kind, name.name(), program.dialect.reachOf(name), Edges.ANY_ARGUMENTS);
    } else if (lookup.gap() == Gap.NONE && program.dialect.mayBeLibraryExtension(lookup)) {
      out.possible(name, kind, name.name(), Reach.ANY, Edges.ANY_ARGUMENTS);
    } else if (lookup.gap() == Gap.NONE && calls.mayBlame(name, name.name())) {
      Decl forbidden = lookup.forbidden();
      out.unresolved(
          name,
          kind,
          name.name(),
          forbidden == null ? Fault.MISSING : Fault.NOT_VISIBLE,
          forbidden);
    }
  }

  private static boolean isImported(Node name) {
    Decl around = name.enclosing();
    return around != null && around.kind() == DeclKind.IMPORT && around.type() == name;
  }
}
