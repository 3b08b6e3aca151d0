package dev.hookd.builder.lang.python;

import static dev.hookd.builder.bind.Type.EXTERNAL;
import static dev.hookd.builder.bind.Type.UNKNOWN;
import static dev.hookd.builder.lang.python.Types.NEVER;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Tuple;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.lang.python.Types.ClassObject;
import dev.hookd.builder.lang.python.Types.Foreign;
import dev.hookd.builder.lang.python.Types.ForeignInstance;
import dev.hookd.builder.lang.python.Types.PyModule;
import dev.hookd.builder.lang.python.Types.Routine;
import dev.hookd.builder.lang.python.Types.Super;
import dev.hookd.builder.lang.python.Types.Unresolved;
import dev.hookd.builder.lang.python.lower.Mark;
import dev.hookd.builder.lang.python.lower.PyOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Looks up attributes: on instances, classes, modules and {@code super()}. */
final class Members {
  /**
   * An attribute of one option of a receiver's type.
   *
   * @param owner the class that declares it, as the receiver extends it; null outside a class
   * @param receiver the instance or class object through which it was reached
   */
  record Found(Meaning meaning, @Nullable Named owner, Type receiver) {
    Found(Meaning meaning) {
      this(meaning, null, UNKNOWN);
    }

    Found(Type other) {
      this(Meaning.of(other));
    }
  }

  private record Query(Decl type, String name) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Query that && type == that.type && name.equals(that.name);
    }

    @Override
    public int hashCode() {
      return 31 * type.hashCode() + name.hashCode();
    }
  }

  /** A member that is known to be a library's, and whose value could be anything. */
  private static final Type OPAQUE = new Foreign("", 0);

  private static final Found MISSING = new Found(Meaning.NOTHING);

  private final Checker checker;
  private final Memo<Query, Found> inClass;

  Members(Checker checker, Project project) {
    this.checker = checker;
    inClass =
        project.memo(MISSING, query -> search(checker.classes.orderOf(query.type()), query.name()));
  }

  static boolean isSpecial(String name) {
    return name.length() > 4 && name.startsWith("__") && name.endsWith("__");
  }

  /** Options that lack the attribute add nothing: the code has ruled them out in some way. */
  private List<Found> find(Type receiver, String name) {
    var found = new ArrayList<Found>(1);
    for (Type option : Union.optionsOf(receiver)) {
      for (Type shape : Union.optionsOf(checker.inference.upperBound(option))) {
        Found member = findIn(shape, option instanceof Variable ? option : shape, name);
        if (!member.meaning().isNothing()) {
          found.add(member);
        }
      }
    }
    return found;
  }

  Meaning meaningOf(Type receiver, String name) {
    List<Found> found = find(receiver, name);
    return found.size() == 1
        ? found.get(0).meaning()
        : Meaning.anyOf(found.stream().map(Found::meaning).toList());
  }

  /** The member as a class declares or inherits it. */
  Found ofClass(Decl type, String name) {
    return inClass.get(new Query(type, name));
  }

  Type typeOf(Type receiver, String name) {
    if (name.equals("__class__")) {
      return ClassObject.of(receiver);
    }
    List<Found> found = find(receiver, name);
    if (found.isEmpty()) {
      return receiver.equals(NEVER) ? NEVER : UNKNOWN;
    }
    if (found.get(0).meaning().others().contains(UNKNOWN) && receiver instanceof Named named) {
      List<Decl> hooks = ofClass(named.decl(), "__getattr__").meaning().callables();
      if (!hooks.isEmpty() && hooks.get(0).type() != null) {
        return checker.operators.callMethod(receiver, "__getattr__");
      }
    }
    var types = new ArrayList<Type>(found.size());
    found.forEach(each -> types.add(typeOf(each)));
    return Types.union(types);
  }

  Type typeOf(Found found) {
    Named owner = found.owner();
    Type type = checker.variables.typeOf(found.meaning());
    if (owner == null || found.meaning().declarations().isEmpty()) {
      return type.equals(OPAQUE) ? UNKNOWN : type;
    }
    Type receiver = found.receiver();
    Type instance = receiver instanceof ClassObject object ? object.instance() : receiver;
    Substitution known = checker.classes.argumentsOf(owner).with(owner.decl(), instance);
    Decl first = found.meaning().declarations().get(0);
    if (first.is(PyOp.INSTANCE_FIELD) && found.meaning().callables().isEmpty()) {
      return known.apply(type);
    }
    if (isEnumMember(first, owner.decl())) {
      return new Named(owner.decl());
    }
    return Types.map(type, each -> asAttribute(each, first, receiver, known));
  }

  /** The first class in an order that has the name; a declared type counts before an inferred. */
  Found search(List<Type> order, String name) {
    Found inferred = MISSING;
    for (Type type : order) {
      if (type instanceof Named named) {
        List<Decl> bindings = named.decl().members(name);
        if (!bindings.isEmpty()) {
          var found = new Found(checker.names.meaningOf(bindings), named, UNKNOWN);
          if (bindings.stream().anyMatch(Members::isDeclared)) {
            return found;
          }
          inferred = inferred.owner() == null ? found : inferred;
        }
      }
    }
    return inferred;
  }

  private static boolean isDeclared(Decl binding) {
    return binding.type() != null
        || !(binding.is(PyOp.VARIABLE) || binding.is(PyOp.INSTANCE_FIELD));
  }

  private boolean isEnumMember(Decl binding, Decl owner) {
    return binding.is(PyOp.VARIABLE)
        && !Mark.UNASSIGNED.isOn(binding)
        && !binding.name().startsWith("_")
        && checker.classes.isEnum(owner);
  }

  /** Applies the descriptor protocol to the value of a class's attribute. */
  private Type asAttribute(Type value, Decl binding, Type receiver, Substitution known) {
    if (value instanceof Routine routine && routine.receiver() == null) {
      return bind(routine, receiver, known);
    }
    Type ofModel = checker.models.declared(binding, value, receiver);
    if (ofModel != null) {
      return ofModel;
    }
    if (value instanceof Named named && !ofClass(named.decl(), "__get__").meaning().isNothing()) {
      boolean hidesValue = receiver instanceof ClassObject && named.decl().file().isLibrary();
      return hidesValue ? UNKNOWN : checker.operators.callMethod(known.apply(value), "__get__");
    }
    if (value instanceof ForeignInstance foreign
        && binding.type() == null
        && !StandardLibrary.hasModule(StandardLibrary.topName(foreign.className()))) {
      // It may be a descriptor, as the columns and foreign keys of object mappers are.
      return UNKNOWN;
    }
    return known.apply(value);
  }

  private Type bind(Routine routine, Type receiver, Substitution known) {
    Decl function = routine.overloads().get(0);
    boolean onClass = receiver instanceof ClassObject;
    if (Mark.CLASS_METHOD.isOn(function)) {
      Type type = onClass ? receiver : ClassObject.of(receiver);
      boolean isBound = !function.name().equals("__new__");
      return read(new Routine(routine.overloads(), isBound ? type : null, known));
    }
    if (onClass && function.kind() == DeclKind.PROPERTY) {
      return UNKNOWN;
    }
    boolean isBound = !onClass && !function.has(Flag.STATIC);
    return read(new Routine(routine.overloads(), isBound ? receiver : null, known));
  }

  private Type read(Routine bound) {
    return bound.overloads().get(0).kind() == DeclKind.PROPERTY
        ? checker.calls.resultOf(bound, List.of())
        : bound;
  }

  /** Looks in a shape, which is the receiver itself or the bound of a type parameter. */
  private Found findIn(Type shape, Type receiver, String name) {
    if (shape instanceof Named instance) {
      return onInstance(instance, receiver, name);
    } else if (shape instanceof PyModule module) {
      return new Found(checker.names.member(module, name));
    } else if (shape instanceof ClassObject object) {
      return onClass(object, name);
    } else if (shape instanceof Super above) {
      return onSuper(above, name);
    } else if (shape instanceof Tuple tuple) {
      Named instance = checker.stubs.builtIn("tuple", Types.union(tuple.elements()));
      return onInstance(instance, instance, name);
    } else if (shape instanceof Foreign foreign) {
      Meaning setting =
          foreign.name().equals("django.conf.settings")
              ? checker.models.setting(name)
              : Meaning.NOTHING;
      return setting.isNothing() ? new Found(onForeign(foreign, name)) : new Found(setting);
    } else if (shape instanceof ForeignInstance foreign) {
      return fromLibrary(StandardLibrary.yieldOf(foreign.className()));
    } else if (shape instanceof Unresolved) {
      return new Found(new Unresolved(name));
    }
    return new Found(shape.equals(EXTERNAL) ? EXTERNAL : UNKNOWN);
  }

  private Type onForeign(Foreign foreign, String name) {
    // Web frameworks import proxies of the program's own objects under such names.
    return foreign.simpleName().startsWith("current_")
        ? UNKNOWN
        : checker.modules.memberOf(foreign, name, foreign.steps() + 1);
  }

  private Found onInstance(Named instance, Type receiver, String name) {
    Found found = ofClass(instance.decl(), name);
    if (found.owner() != null) {
      return through(found, instance, receiver);
    }
    Found inherited = undeclared(instance.decl(), name);
    // `__getattr__` may forward to any method of that name.
    boolean isDynamic = !isSpecial(name) && ofClass(instance.decl(), "__getattr__").owner() != null;
    return isDynamic ? new Found(UNKNOWN) : inherited;
  }

  private Found onClass(ClassObject object, String name) {
    Type shape = checker.inference.upperBound(object.instance());
    if (!(shape instanceof Named instance)) {
      return shape instanceof ForeignInstance ? findIn(shape, shape, name) : new Found(UNKNOWN);
    }
    Found found = ofClass(instance.decl(), name);
    if (found.owner() != null) {
      return through(found, instance, object);
    }
    boolean objectHasIt = name.equals("__new__") || name.equals("__init__");
    if (!objectHasIt && checker.classes.metaclassOf(instance.decl()) instanceof Named metaclass) {
      Found onMetaclass = ofClass(metaclass.decl(), name);
      if (onMetaclass.owner() != null) {
        return through(onMetaclass, metaclass, metaclass);
      }
    }
    return undeclared(instance.decl(), name);
  }

  private Found undeclared(Decl type, String name) {
    Type ofModel = checker.models.undeclared(type, name);
    return ofModel == null ? unseen(checker.classes.orderOf(type), name) : new Found(ofModel);
  }

  private Found onSuper(Super above, String name) {
    List<Type> later = checker.classes.orderAfter(above.after(), above.after());
    Found found = search(later, name);
    Named owner = found.owner();
    if (owner == null) {
      return unseen(later, name);
    }
    // A library's class that comes earlier very likely has a constructor of its own.
    boolean mayBeHidden =
        name.equals("__init__")
            && later.subList(0, later.indexOf(owner)).stream().anyMatch(t -> !(t instanceof Named));
    Meaning meaning = mayBeHidden ? found.meaning().or(Meaning.of(EXTERNAL)) : found.meaning();
    return new Found(meaning, owner, above.receiver());
  }

  private Found through(Found found, Named instance, Type receiver) {
    Named owner = Objects.requireNonNull(found.owner());
    return new Found(
        found.meaning(), owner.substitute(checker.classes.argumentsOf(instance)), receiver);
  }

  /** A member that none of the classes is seen to declare. */
  private static Found unseen(List<Type> order, String name) {
    if (order.contains(UNKNOWN)) {
      return new Found(UNKNOWN);
    }
    if (name.equals("__name__") || name.equals("__qualname__") || name.equals("__module__")) {
      return new Found(EXTERNAL);
    }
    for (Type type : order) {
      if (type instanceof ForeignInstance) {
        return fromLibrary(UNKNOWN);
      }
      if (type instanceof Named named
          && named.decl().file().isLibrary()
          && !Stubs.is(named.decl(), "object")) {
        return fromLibrary(Stubs.isScalar(named.decl()) ? EXTERNAL : UNKNOWN);
      }
    }
    return isSpecial(name) ? fromLibrary(UNKNOWN) : MISSING;
  }

  private static Found fromLibrary(Type value) {
    return new Found(value.equals(EXTERNAL) ? EXTERNAL : OPAQUE);
  }
}
