package dev.hookd.builder.lang.typescript.check;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Tuple;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.check.Types.Alias;
import dev.hookd.builder.lang.typescript.check.Types.Conditional;
import dev.hookd.builder.lang.typescript.check.Types.Indexed;
import dev.hookd.builder.lang.typescript.check.Types.Intersection;
import dev.hookd.builder.lang.typescript.check.Types.KeyOf;
import dev.hookd.builder.lang.typescript.check.Types.Literal;
import dev.hookd.builder.lang.typescript.check.Types.Mapped;
import dev.hookd.builder.lang.typescript.check.Types.Primitive;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Evaluates aliases and type operators, as far as the outermost shape of a type. */
final class Reduction {
  private static final int MOST_OPTIONS_TO_COMPARE = 24;

  private final Checker checker;
  private final Memo<Decl, Type> plainAliases;

  Reduction(Checker checker) {
    this.checker = checker;
    plainAliases = checker.memo(Type.UNKNOWN, alias -> reduce(checker.written.of(alias.type())));
  }

  /** An operator whose operand is still generic is left as it is. */
  Type reduce(Type type) {
    if (type instanceof Named || type instanceof Primitive || type instanceof Literal) {
      return type;
    } else if (!Fuel.spend()) {
      return Type.UNKNOWN;
    } else if (type instanceof Union union) {
      return union(union.options());
    } else if (type instanceof Alias alias) {
      return expand(alias);
    } else if (type instanceof Intersection intersection) {
      return intersection(intersection.parts());
    } else if (type instanceof Tuple tuple) {
      return checker.containers.flattened(tuple);
    } else if (type instanceof Conditional conditional) {
      return conditional(conditional);
    } else if (type instanceof Indexed indexed) {
      return indexed(indexed);
    } else if (type instanceof KeyOf keys) {
      return keys(reduce(keys.object()));
    }
    return type instanceof Mapped each ? checker.mapped.reduce(each) : type;
  }

  /** The reduced type, with its constraint in place of anything generic. */
  Type apparent(Type type) {
    Type reduced = reduce(type);
    if (!Types.isGeneric(reduced)) {
      return reduced;
    } else if (!Fuel.spend()) {
      return Type.UNKNOWN;
    } else if (reduced instanceof Variable variable) {
      return apparent(constraintOf(variable.parameter()));
    } else if (reduced instanceof Indexed indexed) {
      return apparent(
          checker.containers.index(apparent(indexed.object()), apparent(indexed.key())));
    } else if (reduced instanceof KeyOf keys) {
      Type object = apparent(keys.object());
      return object == Primitive.TOP ? Primitive.STRING : keys(object);
    }
    var conditional = (Conditional) reduced;
    Substitution env = conditional.env().with(conditional.decl().typeParameters(), List.of());
    return apparent(Union.of(List.of(part(conditional, 2, env), part(conditional, 3, env))));
  }

  Type constraintOf(Decl parameter) {
    if (!parameter.is(TsOp.TYPE_PARAMETER)) {
      return checker.written.instance(parameter, Named.declaredBy(parameter).arguments());
    }
    List<Node> bounds = parameter.supertypes();
    return bounds.isEmpty() ? Primitive.TOP : checker.written.of(bounds.get(0));
  }

  /** The type of a value that is one of several, without the options that others include. */
  Type merge(List<Type> types) {
    if (types.size() == 1) {
      return types.get(0);
    }
    List<Type> options = Union.optionsOf(union(types));
    if (options.size() < 2 || options.size() > MOST_OPTIONS_TO_COMPARE) {
      return Union.of(options);
    }
    var kept = new ArrayList<>(options);
    for (int i = kept.size() - 1; i >= 0; i--) {
      for (int j = 0; j < kept.size(); j++) {
        if (i != j && checker.assignability.isSubsumed(kept.get(i), kept.get(j))) {
          kept.remove(i);
          break;
        }
      }
    }
    return Union.of(kept);
  }

  private Type union(List<Type> types) {
    var options = new LinkedHashSet<Type>();
    Type empty = Types.NEVER;
    for (Type type : types) {
      for (Type option : Union.optionsOf(reduce(type))) {
        if (Types.isUnknown(option)) {
          return option;
        }
        if (option == Primitive.NOTHING) {
          empty = empty.equals(Types.NEVER) ? option : empty;
        } else if (option == Primitive.TOP || Containers.isEmptyList(option)) {
          empty = option;
        } else {
          options.add(option);
        }
      }
    }
    if (options.size() < 2) {
      return options.isEmpty() ? empty : options.iterator().next();
    }
    return options.size() > Syntax.WIDEST_UNION
        ? widenedOrUnknown(options)
        : new Union(List.copyOf(options));
  }

  private static Type widenedOrUnknown(Set<Type> options) {
    Type widened = Union.of(options.stream().map(Types::widened).toList());
    return Union.optionsOf(widened).size() > Syntax.WIDEST_UNION ? Type.UNKNOWN : widened;
  }

  private Type expand(Alias alias) {
    Decl decl = alias.decl();
    if (decl.typeParameters().isEmpty()) {
      return plainAliases.get(decl);
    }
    Substitution arguments = Substitution.NONE.with(decl.typeParameters(), alias.arguments());
    return reduce(Types.bounded(arguments.apply(checker.written.of(decl.type()))));
  }

  /** Distributes over a union among the parts, as {@code (A | B) & C}. */
  private Type intersection(List<Type> written) {
    var parts = new LinkedHashSet<Type>();
    for (Type each : written) {
      Type part = reduce(each);
      if (part instanceof Intersection inner) {
        parts.addAll(inner.parts());
      } else if (part != Primitive.TOP) {
        parts.add(part);
      }
    }
    for (Type part : parts) {
      if (part instanceof Union union) {
        parts.remove(part);
        var options = new ArrayList<Type>();
        for (Type option : union.options()) {
          var all = new ArrayList<>(List.of(option));
          all.addAll(parts);
          options.add(new Intersection(all));
        }
        return union(options);
      }
    }
    var units = new ArrayList<>(parts);
    units.removeIf(part -> !Types.isUnit(part));
    if (!units.isEmpty()) {
      return units.size() == 1 ? units.get(0) : Types.NEVER;
    }
    if (parts.size() < 2) {
      return parts.isEmpty() ? Primitive.TOP : parts.iterator().next();
    }
    return new Intersection(List.copyOf(parts));
  }

  private Type indexed(Indexed indexed) {
    Type object = reduce(indexed.object());
    Type key = reduce(indexed.key());
    return Types.isGeneric(object) || Types.isGeneric(key)
        ? new Indexed(object, key)
        : reduce(checker.containers.index(object, key));
  }

  private Type keys(Type object) {
    if (Types.isGeneric(object)) {
      return new KeyOf(object);
    }
    Set<String> names = checker.memberNames.namesOf(object);
    return names == null ? Type.UNKNOWN : Union.of(names.stream().<Type>map(Literal::key).toList());
  }

  private Type conditional(Conditional type) {
    Type written = checker.written.of(type.decl().supertypes().get(0));
    Type checked = reduce(type.env().apply(written));
    if (Types.isGeneric(checked)) {
      return type;
    }
    if (!(written instanceof Variable distributed)) {
      return branch(type, checked, type.env());
    }
    var results = new ArrayList<Type>();
    for (Type option : Union.optionsOf(checked)) {
      results.add(branch(type, option, type.env().with(distributed.parameter(), option)));
    }
    return union(results);
  }

  private Type branch(Conditional type, Type checked, Substitution outer) {
    Substitution env = outer;
    List<Decl> inferred = type.decl().typeParameters();
    if (!inferred.isEmpty()) {
      var inference = new Inference(checker, inferred);
      inference.infer(part(type, 1, env), checked);
      env = inference.solve(env, true);
    }
    // What was inferred from the type fits it, whatever a comparison would make of that.
    Type extended = part(type, 1, outer.with(inferred, List.of()));
    return switch (checker.assignability.test(checked, extended)) {
      case YES -> reduce(part(type, 2, env));
      case NO -> reduce(part(type, 3, env));
      case MAYBE -> union(List.of(part(type, 2, env), part(type, 3, env)));
    };
  }

  private Type part(Conditional type, int index, Substitution env) {
    return Types.bounded(env.apply(checker.written.of(type.decl().supertypes().get(index))));
  }
}
