package dev.hookd.builder.lang.rust;

import static dev.hookd.builder.lang.rust.extract.RustOp.ENUM;
import static dev.hookd.builder.lang.rust.extract.RustOp.GROUP;
import static dev.hookd.builder.lang.rust.extract.RustOp.IMPL;
import static dev.hookd.builder.lang.rust.extract.RustOp.PATH;
import static dev.hookd.builder.lang.rust.extract.RustOp.STRUCT;
import static dev.hookd.builder.lang.rust.extract.RustOp.TUPLE;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.rust.extract.Keys;
import dev.hookd.builder.lang.rust.names.Meaning;
import dev.hookd.builder.lang.rust.names.Names;
import dev.hookd.builder.lang.rust.names.Namespace;
import dev.hookd.builder.lang.rust.types.Hole;
import dev.hookd.builder.lang.rust.types.Members;
import dev.hookd.builder.lang.rust.types.Program;
import dev.hookd.builder.lang.rust.types.Types;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.List;

/** Binds macro calls. Only the standard library's macros have known types. */
record Macros(Body body) {
  Type call(Node call, Type expected) {
    Node path = call.child(0);
    Meaning meaning = body.program.names().resolve(path, Namespace.MACROS);
    Decl macro = meaning.decl();
    List<Node> arguments = call.children().subList(1, call.children().size());
    Rewrites rewrites = Rewrites.of(body.program.names(), path);
    if (rewrites != Rewrites.NOTHING) {
      arguments.forEach(argument -> doubt(argument, rewrites));
    }
    Type hint = path.name().equals("vec") ? expected : Type.UNKNOWN;
    List<Type> types = Types.map(arguments, argument -> body.expressions.typeOf(argument, hint));
    if (macro != null) {
      body.sites.bound(path, SiteKind.USE, macro, meaning.twins());
    }
    Type first = types.isEmpty() ? Type.UNKNOWN : types.get(0);
    return macro == null ? resultOf(path.name(), first) : new Hole();
  }

  private void doubt(Node argument, Rewrites rewrites) {
    if (rewrites == Rewrites.CODE || argument.is(PATH)) {
      body.sites.doubt(argument);
    }
    if (rewrites == Rewrites.CODE || argument.is(TUPLE) || argument.is(GROUP)) {
      argument.children().forEach(part -> doubt(part, rewrites));
    }
  }

  private Type resultOf(String name, Type argument) {
    Program program = body.program;
    return switch (name) {
      case "vec" ->
          program.builtIn(
              "Vec", Types.is(argument, "array") ? Types.firstArgument(argument) : new Hole());
      case "format" -> program.builtIn("String");
      case "panic", "unreachable", "todo", "unimplemented", "bail" -> body.expressions.never();
      case "matches", "cfg" -> program.builtIn("bool");
      case "concat", "stringify", "env", "include_str", "file", "module_path" ->
          program.reference(program.builtIn("str"), false);
      case "write", "writeln" ->
          program.builtIn("Result", Types.UNIT, body.outside.resultOf(List.of()));
      case "dbg" -> argument;
      case "try" -> body.solver.project(argument, program.bound("Try"), "Output");
      case "ready" ->
          Types.is(body.solver.settled(argument), "Poll")
              ? Types.firstArgument(argument)
              : new Hole();
      case "pin" -> program.builtIn("Pin", program.reference(argument, true));
      case "print", "println", "eprint", "eprintln", "assert", "assert_eq", "assert_ne" ->
          Types.UNIT;
      case "format_args", "include_bytes", "option_env", "line", "json", "anyhow", "quote" ->
          body.outside.resultOf(List.of());
      default -> new Hole();
    };
  }

  /** A name before brackets, in tokens whose meaning is up to a macro. */
  Type tokenCall(Node call) {
    Node path = call.child(0);
    Names names = body.program.names();
    Meaning meaning = names.resolve(path, Namespace.VALUES);
    Node qualifier = Names.qualifierOf(path);
    Decl owner = qualifier == null ? null : names.resolve(qualifier, Namespace.TYPES).decl();
    Decl target = meaning.decl();
    if (target == null
        && qualifier != null
        && owner != null
        && (owner.is(STRUCT) || owner.is(ENUM))) {
      Type self = body.inferable(body.program.signatures().typeInExpression(qualifier));
      Members.Pick pick = body.members.associated(self, path.name(), path.scope());
      target = pick != null && pick.member().scope().is(IMPL) ? pick.member() : null;
    }
    if (target != null) {
      body.sites.possibly(call, Paths.Role.CALLED.kindOf(target), List.of(target));
    } else if (meaning.isOutside()
        && (qualifier == null
            || !body.program.project().isPublished(Keys.implOf(qualifier.name())))) {
      body.sites.external(call, SiteKind.CALL);
    } else {
      Reach reach = !path.is(PATH) ? Reach.MEMBERS : qualifier == null ? Reach.FREE : Reach.ANY;
      body.sites.undecided(call, SiteKind.CALL, reach, Edges.ANY_ARGUMENTS);
    }
    return Type.UNKNOWN;
  }
}
