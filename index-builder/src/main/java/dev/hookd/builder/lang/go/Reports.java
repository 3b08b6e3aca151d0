package dev.hookd.builder.lang.go;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Lookup;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Member;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.model.Access;
import dev.hookd.model.Confidence;
import dev.hookd.model.UnwrittenCaller;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reports what the engine does not: interfaces, routes, and calls that no code spells out. */
record Reports(
    Program program,
    Satisfaction satisfaction,
    Libraries libraries,
    Routes routes,
    Conformance conformance,
    Edges out) {
  private static final Pattern RUN_BY_GO_TEST =
      Pattern.compile("(Test|Benchmark|Fuzz|Example)(\\P{Ll}.*)?");

  void visit(Node node) {
    if (node instanceof Decl decl) {
      relate(decl);
    } else if (node.is(Form.CALL)) {
      call(node);
    } else if (node.is(Form.RETURN)) {
      conformance.ofResults(node);
    } else if (node.is(Form.ASSIGN) && GoForms.isSelector(node.child(0))) {
      Node field = node.child(0);
      Node holder = GoForms.isKey(field) ? field.child(0) : field;
      libraries.reportGiven(field, node.child(1), program.typer.of(holder));
    } else if (GoForms.isLiteral(node)) {
      routes.row(node);
    } else if (GoForms.isKey(node) && isIndex(node)) {
      out.access(node, Access.READ);
    }
  }

  private boolean isIndex(Node key) {
    return program.typer.lookUp(key, Wanted.VALUE).nearest().stream()
        .anyMatch(each -> each.decl().kind() != DeclKind.FIELD);
  }

  private void call(Node call) {
    Node callee = call.child(0);
    if (!callee.is(Form.NAME) || callee.line() == 0) {
      return;
    }
    routes.call(call);
    Lookup lookup = program.typer.lookUp(callee, Wanted.CALLABLE);
    Decl target = Selectors.only(lookup);
    if (lookup.nameless() != null && GoForms.isSelector(callee)) {
      libraries.reportCall(call);
    } else if (target != null && Member.isFunction(target)) {
      conformance.ofArguments(call, target);
    } else if (target != null && target.kind() == DeclKind.FIELD) {
      routes
          .values()
          .functionsIn(target)
          .forEach(stored -> out.byConvention(callee, stored, Confidence.POSSIBLE));
    }
  }

  private void relate(Decl decl) {
    Node type = decl.type();
    if (decl.kind().isType()) {
      satisfaction.relateType(decl, out);
    } else if (decl.kind() == DeclKind.METHOD && !decl.has(Flag.ABSTRACT)) {
      satisfaction.relateMethod(decl, out);
    } else if (decl.kind() == DeclKind.FUNCTION) {
      if (decl.name().equals("init") || decl.name().equals("main")) {
        out.calledBy(decl, new UnwrittenCaller.Platform("the Go runtime"));
      } else if (Packages.isTestFile(decl.file().path())
          && RUN_BY_GO_TEST.matcher(decl.name()).matches()) {
        out.calledBy(decl, new UnwrittenCaller.Platform("go test"));
      }
    } else if (decl.kind() == DeclKind.VARIABLE && type != null && decl.hasBody()) {
      Node value = Objects.requireNonNull(decl.body());
      conformance.check(type, value, program.types.of(decl));
    }
  }
}
