package dev.hookd.builder.lang.rust;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.rust.types.Coercions;
import dev.hookd.builder.lang.rust.types.Members;
import dev.hookd.builder.lang.rust.types.Outside;
import dev.hookd.builder.lang.rust.types.Program;
import dev.hookd.builder.lang.rust.types.Solver;
import dev.hookd.builder.lang.rust.types.Types;
import java.util.List;
import java.util.Objects;

/** What the parts of the binder share while they walk one function or initial value. */
final class Body {
  final Program program;
  final Sites sites;
  final Solver solver;
  final Coercions coercions;
  final Members members;
  final Outside outside;
  final Locals locals = new Locals();
  final Expressions expressions = new Expressions(this);
  final Operators operators = new Operators(this);
  final Patterns patterns = new Patterns(this);
  final Paths paths = new Paths(this);
  final Calls calls = new Calls(this);
  final Macros macros = new Macros(this);
  final Dispatch dispatch = new Dispatch(this);

  Body(Program program, Sites sites, Decl item) {
    this.program = program;
    this.sites = sites;
    solver = new Solver(program, item);
    coercions = new Coercions(program, solver);
    members = new Members(program, solver, coercions);
    outside = new Outside(program, solver);
  }

  void bindFunction(Decl function, Node code) {
    List<Decl> parameters = function.parameters();
    for (int i = 0; i < parameters.size(); i++) {
      patterns.match(code.child(i), declared(parameters.get(i), Substitution.NONE));
    }
    Type result = program.signatures().type(Objects.requireNonNull(function.type()));
    bindValue(code.child(parameters.size()), result);
  }

  void bindValue(Node code, Type declared) {
    expressions.returning(code, solver.instantiateParameter(declared, Substitution.NONE));
    dispatch.finish();
  }

  Type declared(Decl decl, Substitution values) {
    return solver.instantiate(program.signatures().typeOf(decl), values);
  }

  /** A type that is written in the body, with a hole for each part that is left out. */
  Type written(Node type) {
    sites.typesIn(type);
    return inferable(program.signatures().type(type));
  }

  Type inferable(Type type) {
    return solver.instantiate(Types.withHoles(type), Substitution.NONE);
  }
}
