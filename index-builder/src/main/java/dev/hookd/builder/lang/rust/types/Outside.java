package dev.hookd.builder.lang.rust.types;

import static dev.hookd.builder.lang.rust.extract.RustOp.ALIAS;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What code without signatures could give back: its own types, or those that it was given. */
public record Outside(Program program, Solver solver) {
  private static final int MOST_CONTENTS = 12;
  private static final List<String> YIELDED = List.of("Item", "Output", "Target", "Error");

  /** What may come out of a call that these types went into. */
  public Foreign from(List<Type> inputs) {
    var contents = new ArrayList<Type>();
    for (Type input : inputs) {
      collect(input, contents);
    }
    return new Foreign("", contents.size() > MOST_CONTENTS ? List.of(Type.UNKNOWN) : contents);
  }

  /** A hole, since the context may yet tell the type, as for a deserializer's result. */
  public Type resultOf(List<Type> inputs) {
    return solver.inherit(new Hole(), from(inputs));
  }

  private void collect(Type input, List<Type> contents) {
    for (Type part : Objects.requireNonNullElse(Types.flatten(input), List.of(Type.UNKNOWN))) {
      if (part instanceof Hole hole) {
        List<Type> known = hole.origin == null ? List.of(Type.UNKNOWN) : hole.origin.contents();
        known.forEach(each -> add(each, contents));
      } else if (Types.isMadeByMacro(part)) {
        add(Type.UNKNOWN, contents);
      } else if (Types.isOfRepository(part)) {
        if (add(part, contents) && contents.size() <= MOST_CONTENTS) {
          addYielded(part, contents);
        }
      } else if (part.equals(Type.UNKNOWN) || hasRepositoryTrait(part)) {
        add(part, contents);
      }
    }
  }

  private void addYielded(Type type, List<Type> contents) {
    for (String name : YIELDED) {
      for (Impl impl : program.impls().withMember(type, name)) {
        Decl alias = Signatures.memberOf(impl.decl(), name, ALIAS);
        if (alias != null) {
          collect(program.signatures().typeOf(alias), contents);
        }
      }
    }
  }

  private boolean hasRepositoryTrait(Type type) {
    return !(type instanceof Type.Named)
        && solver.boundsOf(type).stream()
            .anyMatch(bound -> bound.trait() != null && !bound.trait().file().isLibrary());
  }

  private static boolean add(Type type, List<Type> contents) {
    return !contents.contains(type) && contents.add(type);
  }
}
