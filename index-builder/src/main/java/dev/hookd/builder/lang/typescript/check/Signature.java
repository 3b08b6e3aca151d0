package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to call or construct something.
 *
 * @param decl a function, or a class that has no constructor
 * @param env values for the type parameters around the declaration
 * @param typeParameters those that a call must find values for
 * @param instance for a constructor, what it builds
 */
record Signature(Decl decl, Substitution env, List<Decl> typeParameters, @Nullable Type instance) {

  static Signature of(Decl function, Substitution env) {
    return new Signature(function, env, function.typeParameters(), null);
  }

  /** With its own type parameters unknown. */
  Signature erased() {
    return instantiated(Substitution.NONE.with(typeParameters, List.of()));
  }

  /** With values for its own type parameters. */
  Signature instantiated(Substitution values) {
    if (typeParameters.isEmpty()) {
      return this;
    }
    Substitution all = env;
    if (instance != null) {
      // An inherited constructor's parameters are in terms of the subclass's.
      all = Types.compose(env, values);
    }
    for (Decl parameter : typeParameters) {
      all = all.with(parameter, values.valueOf(parameter, Type.UNKNOWN));
    }
    return new Signature(decl, all, List.of(), instance == null ? null : values.apply(instance));
  }

  int requiredCount() {
    int count = 0;
    for (Decl parameter : decl.parameters()) {
      count += parameter.has(Flag.OPTIONAL) || parameter.has(Flag.VARIADIC) ? 0 : 1;
    }
    return count;
  }

  boolean isVariadic() {
    List<Decl> parameters = decl.parameters();
    return !parameters.isEmpty() && parameters.get(parameters.size() - 1).has(Flag.VARIADIC);
  }

  /** The {@code x is T} or {@code asserts x} that stands for its return type. */
  @Nullable Node predicate() {
    Node result = decl.type();
    return result != null && result.is(TsOp.PREDICATE) ? result : null;
  }

  /** Its parameter {@code this}, if it declares one. */
  @Nullable Decl receiver() {
    for (Node each : decl.annotations()) {
      if (each.is(TsOp.PARAMETER)) {
        return (Decl) each;
      }
    }
    return null;
  }
}
