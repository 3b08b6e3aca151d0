package dev.hookd.builder.lang.rust.types;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A trait with its arguments, {@code Self} aside, and the associated types that are given.
 *
 * @param trait null for one that is declared outside the repository and has no signatures
 */
public record Bound(@Nullable Decl trait, List<Type> arguments, Map<String, Type> bindings) {
  public Bound with(String name, Type value) {
    var all = new TreeMap<String, Type>(bindings);
    all.put(name, value);
    return new Bound(trait, arguments, all);
  }

  Bound map(UnaryOperator<Type> change) {
    if (arguments.isEmpty() && bindings.isEmpty()) {
      return this;
    }
    var changed = new TreeMap<String, Type>();
    bindings.forEach((name, type) -> changed.put(name, change.apply(type)));
    return new Bound(trait, Types.map(arguments, change), changed);
  }

  List<Type> parts() {
    var parts = new ArrayList<Type>(arguments);
    parts.addAll(bindings.values());
    return parts;
  }

  /** The trait's parameters when it is implemented for a type. */
  public Substitution on(Type self) {
    if (trait == null) {
      return Substitution.NONE;
    }
    List<Decl> parameters = trait.typeParameters();
    return Substitution.NONE
        .with(parameters.get(0), self)
        .with(parameters.subList(1, parameters.size()), arguments);
  }

  boolean isCallable() {
    return trait != null && trait.file().isLibrary() && trait.name().startsWith("Fn");
  }
}
