package dev.hookd.builder.bind;

import dev.hookd.builder.facts.Decl;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Values for type parameters: an immutable list in which the latest value counts. */
public record Substitution(@Nullable Decl parameter, Type value, @Nullable Substitution earlier) {
  public static final Substitution NONE = new Substitution(null, Type.UNKNOWN, null);

  /** Gives a type's parameters its arguments. */
  public static Substitution of(Type.Named type) {
    return NONE.with(type.decl().typeParameters(), type.arguments());
  }

  public Substitution with(Decl parameter, Type value) {
    return new Substitution(parameter, value, this);
  }

  /** Parameters beyond the values become unknown. */
  public Substitution with(List<Decl> parameters, List<Type> values) {
    Substitution all = this;
    for (int i = 0; i < parameters.size(); i++) {
      all = all.with(parameters.get(i), i < values.size() ? values.get(i) : Type.UNKNOWN);
    }
    return all;
  }

  /** Parameters that nothing was inferred for become unknown. */
  public Substitution with(List<Decl> parameters, Map<Decl, Type> inferred) {
    Substitution all = this;
    for (Decl each : parameters) {
      all = all.with(each, inferred.getOrDefault(each, Type.UNKNOWN));
    }
    return all;
  }

  public Type valueOf(Decl wanted, Type otherwise) {
    for (Substitution link = this; link != null; link = link.earlier) {
      if (link.parameter == wanted) {
        return link.value;
      }
    }
    return otherwise;
  }

  public Type apply(Type type) {
    return earlier == null ? type : type.substitute(this);
  }

  public List<Type> apply(List<Type> types) {
    var replaced = new Type[types.size()];
    for (int i = 0; i < replaced.length; i++) {
      replaced[i] = apply(types.get(i));
    }
    return List.of(replaced);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Substitution that
            && parameter == that.parameter
            && value.equals(that.value)
            && Objects.equals(earlier, that.earlier));
  }

  @Override
  public int hashCode() {
    return 31 * (31 * Objects.hashCode(parameter) + value.hashCode()) + Objects.hashCode(earlier);
  }
}
