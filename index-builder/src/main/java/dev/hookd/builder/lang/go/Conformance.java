package dev.hookd.builder.lang.go;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.model.Fault;
import dev.hookd.model.SiteKind;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Finds values that do not suit their place: by a method that they lack, or by their number. */
record Conformance(Program program, Selectors selectors, Libraries libraries, Edges out) {
  /** Whether the place of a call wants another number of values than the function gives. */
  static boolean wantsOtherResults(Node call, Decl function) {
    int given = GoForms.resultsOf(function).size();
    Node parent = Objects.requireNonNull(call.parent());
    if (parent instanceof Decl) {
      return given != 1;
    }
    return switch ((Form) parent.op()) {
      case GROUP, RETURN -> false;
      case CALL -> given != 1 && !isOnlyArgument(call);
      case WITH ->
          given != (parent.name().equals(GoForms.VALUES) ? parent.children().size() - 1 : 1);
      case ASSIGN ->
          given != (parent.child(0).is(Form.TUPLE) ? parent.child(0).children().size() : 1);
      default -> given != 1;
    };
  }

  static boolean isOnlyArgument(Node value) {
    Node call = Objects.requireNonNull(value.parent());
    return call.children().size() == 2 && call.child(1) == value;
  }

  void ofArguments(Node call, Decl function) {
    List<Decl> parameters = GoForms.parametersOf(function);
    for (int i = 0; i < parameters.size() && call.children().size() == parameters.size() + 1; i++) {
      check(call.child(0), call.child(i + 1), program.types.of(parameters.get(i)));
    }
  }

  void ofResults(Node exit) {
    Decl function = Scopes.around(exit, DeclKind::isFunction);
    List<Node> results = function == null ? List.of() : GoForms.resultsOf(function);
    for (int i = 0; i < results.size() && exit.children().size() == results.size(); i++) {
      check(exit.child(i), exit.child(i), program.types.resolve(results.get(i)));
    }
  }

  void check(Node at, Node value, Type wanted) {
    libraries.reportGiven(value, value, wanted);
    if (!(wanted instanceof Named required && GoTypes.isInterface(required.decl()))
        || !(program.typer.of(value) instanceof Named given)
        || given.decl() == required.decl()) {
      return;
    }
    for (Type part : selectors.withEmbedded(required)) {
      for (Decl method : selectors.methodsOf(part)) {
        // A method may be in a test's file, or be unexported and come from the interface's package.
        if (Stream.of(value, given.decl(), method)
            .allMatch(
                viewer -> Selectors.isMissing(selectors.select(given, method.name(), viewer)))) {
          out.unresolved(at, SiteKind.TYPE, method.name(), Fault.MISSING_METHOD, method);
        }
      }
    }
  }
}
