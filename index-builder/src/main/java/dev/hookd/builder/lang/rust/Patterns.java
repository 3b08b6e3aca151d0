package dev.hookd.builder.lang.rust;

import static dev.hookd.builder.lang.rust.extract.RustOp.ARRAY;
import static dev.hookd.builder.lang.rust.extract.RustOp.BIND;
import static dev.hookd.builder.lang.rust.extract.RustOp.PATH;
import static dev.hookd.builder.lang.rust.extract.RustOp.RECORD;
import static dev.hookd.builder.lang.rust.extract.RustOp.REST;
import static dev.hookd.builder.lang.rust.extract.RustOp.TUPLE;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.rust.extract.RustOp;
import dev.hookd.builder.lang.rust.names.Meaning;
import dev.hookd.builder.lang.rust.names.Namespace;
import dev.hookd.builder.lang.rust.types.Foreign;
import dev.hookd.builder.lang.rust.types.Hole;
import dev.hookd.builder.lang.rust.types.Types;
import java.util.List;

/** Declares the variables of patterns, with the Reference's default binding modes. */
record Patterns(Body body) {
  private enum Mode {
    MOVE,
    SHARED,
    MUTABLE
  }

  void match(Node pattern, Type type) {
    match(pattern, type, Mode.MOVE);
  }

  private void match(Node pattern, Type type, Mode mode) {
    switch ((RustOp) pattern.op()) {
      case BIND -> bind(pattern, type, mode);
      case GROUP -> pattern.children().forEach(option -> match(option, type, mode));
      case REFERENCE -> {
        Type known = body.solver.settled(type);
        match(
            pattern.child(0),
            Types.isReference(known) ? Types.firstArgument(known) : partOf(known),
            Mode.MOVE);
      }
      case NOTHING, REST -> {}
      default -> {
        Type value = type;
        Mode inner = mode;
        while (Types.isReference(body.solver.settled(value))) {
          inner =
              Types.isMutableReference(value) && inner != Mode.SHARED ? Mode.MUTABLE : Mode.SHARED;
          value = Types.firstArgument(value);
        }
        destructure(pattern, value, inner);
      }
    }
  }

  private Type partOf(Type whole) {
    return whole instanceof Foreign ? body.outside.resultOf(List.of(whole)) : Type.UNKNOWN;
  }

  private void bind(Node pattern, Type type, Mode mode) {
    if (Paths.isCapitalized(pattern.name())) {
      Meaning meaning = body.program.names().valueNamed(pattern);
      Decl constant = meaning.decl();
      if (constant != null) {
        body.sites.bound(pattern, Paths.Role.MATCHED.kindOf(constant), constant, meaning.twins());
      }
      if (!meaning.isNone()) {
        return;
      }
    }
    Mode actual = pattern.value() == 0 ? mode : pattern.value() == 1 ? Mode.SHARED : Mode.MUTABLE;
    body.locals.declare(
        pattern.name(),
        actual == Mode.MOVE ? type : body.program.reference(type, actual == Mode.MUTABLE));
    pattern.children().forEach(inner -> match(inner, type, mode));
  }

  private void destructure(Node pattern, Type value, Mode mode) {
    List<Node> parts = pattern.children();
    Type known = body.solver.settled(value);
    if (pattern.is(TUPLE)) {
      if (Types.known(value) instanceof Hole && parts.stream().noneMatch(part -> part.is(REST))) {
        body.solver.unify(value, new Type.Tuple(Types.holes(parts.size())));
      }
      matchAll(
          parts,
          Types.known(value) instanceof Type.Tuple tuple ? tuple.elements() : List.of(),
          known,
          mode);
    } else if (pattern.is(ARRAY)) {
      Type element =
          Types.is(known, "array") || Types.is(known, "slice")
              ? Types.firstArgument(known)
              : partOf(known);
      for (Node part : parts) {
        boolean isRest = part.is(BIND) && !part.children().isEmpty() && part.child(0).is(REST);
        match(part, isRest ? value : element, mode);
      }
    } else if (pattern.is(PATH) || !parts.isEmpty()) {
      construct(pattern, value, mode);
    }
  }

  private void construct(Node pattern, Type value, Mode mode) {
    Node path = pattern.is(PATH) ? pattern : pattern.child(0);
    Paths.Resolved resolved =
        body.paths.bind(
            path, Paths.Role.MATCHED, pattern.is(RECORD) ? Namespace.TYPES : Namespace.VALUES);
    Paths.Target target = resolved.target();
    if (target != null) {
      body.solver.unify(target.built(), value);
    } else if (resolved.inputs() != null) {
      resolved = new Paths.Resolved(null, List.of(value));
    }
    List<Node> parts =
        pattern.is(PATH) ? List.of() : pattern.children().subList(1, pattern.children().size());
    if (pattern.is(RECORD)) {
      for (Node field : parts) {
        match(field.child(0), body.paths.field(resolved, field), mode);
      }
    } else if (target == null) {
      matchAll(
          parts,
          List.of(),
          resolved.inputs() == null ? Type.UNKNOWN : new Foreign("", List.of(value)),
          mode);
    } else if (!parts.isEmpty()) {
      matchAll(
          parts,
          Types.map(Paths.fieldsOf(target.decl()), field -> body.declared(field, target.values())),
          Type.UNKNOWN,
          mode);
    }
  }

  private void matchAll(List<Node> parts, List<Type> types, Type whole, Mode mode) {
    int skipped = 0;
    for (int i = 0; i < parts.size(); i++) {
      skipped = parts.get(i).is(REST) ? Math.max(-1, types.size() - parts.size()) : skipped;
      int index = i + skipped;
      match(
          parts.get(i),
          index >= 0 && index < types.size() ? types.get(index) : partOf(whole),
          mode);
    }
  }
}
