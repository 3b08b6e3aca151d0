package dev.hookd.builder.lang.rust.types;

import static dev.hookd.builder.lang.rust.extract.RustOp.ALIAS;
import static dev.hookd.builder.lang.rust.extract.RustOp.BINDING;
import static dev.hookd.builder.lang.rust.extract.RustOp.DYN_TRAIT;
import static dev.hookd.builder.lang.rust.extract.RustOp.IMPL;
import static dev.hookd.builder.lang.rust.extract.RustOp.IMPLEMENTS;
import static dev.hookd.builder.lang.rust.extract.RustOp.PATH;
import static dev.hookd.builder.lang.rust.extract.RustOp.QUALIFIED;
import static dev.hookd.builder.lang.rust.extract.RustOp.TRAIT;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.rust.extract.Modifier;
import dev.hookd.builder.lang.rust.extract.RustOp;
import dev.hookd.builder.lang.rust.names.Library;
import dev.hookd.builder.lang.rust.names.Meaning;
import dev.hookd.builder.lang.rust.names.Names;
import dev.hookd.builder.lang.rust.names.Namespace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The types and bounds that declarations state. What is left out or unresolved is unknown. */
public final class Signatures {
  private static final int MOST_SUPERTRAITS = 64;

  private final Library library;
  private final Names names;
  private final Memo<Decl, Type> declared;
  private final Memo<Decl, List<Requirement>> requirements;
  private final Memo<Decl, List<Requirement>> assumptions;
  private final Memo<Decl, List<Decl>> lineages;

  Signatures(Project project, Library library, Names names) {
    this.library = library;
    this.names = names;
    declared = project.memo(Type.UNKNOWN, this::findDeclared);
    requirements = project.memo(List.of(), this::findRequirements);
    assumptions = project.memo(List.of(), this::findAssumptions);
    lineages = project.memo(List.of(), this::findLineage);
  }

  /** The type of a field, parameter, constant, alias or impl; of a function, its result. */
  public Type typeOf(Decl decl) {
    return declared.get(decl);
  }

  /** What a use of an item must satisfy. */
  public List<Requirement> requirementsOf(Decl item) {
    return item.supertypes().isEmpty() ? List.of() : requirements.get(item);
  }

  /** What code within an item may rely on, supertraits included. */
  List<Requirement> assumptionsIn(Decl item) {
    return assumptions.get(item);
  }

  /** A trait, then all its supertraits. */
  List<Decl> lineageOf(Decl trait) {
    return lineages.get(trait);
  }

  public static @Nullable Node traitPathOf(Decl impl) {
    for (Node annotation : impl.annotations()) {
      if (annotation.is(IMPLEMENTS)) {
        return annotation.child(0);
      }
    }
    return null;
  }

  public static @Nullable Decl memberOf(Decl owner, String name, RustOp op) {
    for (Decl member : owner.members(name)) {
      if (member.is(op)) {
        return member;
      }
    }
    return null;
  }

  public Type type(Node node) {
    List<Node> parts = node.children();
    return switch ((RustOp) node.op()) {
      case PATH -> named(node, true);
      case REFERENCE -> builtIn(node.value() == 1 ? Types.MUTABLE : Types.SHARED, parts);
      case BUILT_IN -> builtIn(node.name(), parts);
      case TUPLE -> new Type.Tuple(types(parts));
      case FUNCTION_POINTER ->
          new Type.Callable(types(parts.get(0).children()), type(parts.get(1)));
      case DYN_TRAIT, IMPL_TRAIT ->
          new Opaque(
              parts.stream().map(path -> bound(path, Type.UNKNOWN)).toList(), node.is(DYN_TRAIT));
      case QUALIFIED -> type(parts.get(0));
      default -> Type.UNKNOWN;
    };
  }

  /** In an expression, arguments that are left out are inferred rather than defaulted. */
  public Type typeInExpression(Node node) {
    return node.is(PATH) ? named(node, !Names.argumentsOf(node).isEmpty()) : type(node);
  }

  private List<Type> types(List<Node> nodes) {
    return Types.map(nodes, this::type);
  }

  private Type builtIn(String name, List<Node> arguments) {
    return new Type.Named(library.get(name), types(arguments));
  }

  private Type named(Node path, boolean withDefaults) {
    Meaning meaning = names.resolveType(path);
    Decl decl = meaning.decl();
    if (meaning.isOutside()) {
      return new Foreign(meaning.outside(), types(Names.argumentsOf(path)));
    }
    if (decl == null) {
      return associated(path);
    }
    return switch ((RustOp) decl.op()) {
      case TYPE_PARAMETER -> new Type.Variable(decl);
      case IMPL -> typeOf(decl);
      case STRUCT, ENUM ->
          path.name().equals("Self")
              ? Type.Named.declaredBy(decl)
              : new Type.Named(
                  decl, arguments(path, decl.typeParameters(), Substitution.NONE, withDefaults));
      case ALIAS -> {
        List<Type> given = arguments(path, decl.typeParameters(), Substitution.NONE, withDefaults);
        yield Substitution.NONE.with(decl.typeParameters(), given).apply(typeOf(decl));
      }
      case TRAIT -> new Opaque(List.of(bound(path, Type.UNKNOWN)), true);
      default -> Type.UNKNOWN;
    };
  }

  private List<Type> arguments(
      Node path, List<Decl> parameters, Substitution outer, boolean withDefaults) {
    List<Node> given = Names.argumentsOf(path);
    var arguments = new ArrayList<Type>(parameters.size());
    for (int i = 0; i < parameters.size(); i++) {
      if (i < given.size() && !given.get(i).is(BINDING)) {
        arguments.add(type(given.get(i)));
      } else if (withDefaults && parameters.get(i).type() != null) {
        arguments.add(outer.with(parameters, arguments).apply(typeOf(parameters.get(i))));
      } else {
        arguments.add(Type.UNKNOWN);
      }
    }
    return arguments;
  }

  public @Nullable Decl traitAt(@Nullable Node path) {
    Decl decl = path == null ? null : names.resolve(path, Namespace.TYPES).decl();
    return decl != null && decl.is(TRAIT) ? decl : null;
  }

  public Bound bound(Node path, Type self) {
    Decl trait = traitAt(path);
    var bindings = new TreeMap<String, Type>();
    var given = new ArrayList<Node>();
    for (Node argument : Names.argumentsOf(path)) {
      if (argument.is(BINDING)) {
        bindings.put(argument.name(), type(argument.child(0)));
      } else {
        given.add(argument);
      }
    }
    if (trait == null) {
      return new Bound(null, types(given), bindings);
    }
    List<Decl> parameters = trait.typeParameters();
    Substitution outer = Substitution.NONE.with(parameters.get(0), self);
    return new Bound(
        trait, arguments(path, parameters.subList(1, parameters.size()), outer, true), bindings);
  }

  /** {@code T::Name} or {@code <T as Trait>::Name}. */
  private Type associated(Node path) {
    Node qualifier = Names.qualifierOf(path);
    if (qualifier == null) {
      return Type.UNKNOWN;
    }
    String name = path.name();
    Decl subject = names.resolve(qualifier, Namespace.TYPES).decl();
    Decl own = subject != null && subject.is(IMPL) ? memberOf(subject, name, ALIAS) : null;
    if (own != null) {
      return Substitution.NONE
          .with(own.typeParameters(), types(Names.argumentsOf(path)))
          .apply(typeOf(own));
    }
    Type base = type(qualifier);
    if (qualifier.is(QUALIFIED) && qualifier.children().size() > 1) {
      Bound trait = bound(qualifier.child(1), base);
      return trait.trait() == null
          ? new Foreign("", List.of(base))
          : new Projection(base, trait, name);
    }
    List<@Nullable Decl> traits = traitsOf(subject, qualifier);
    for (Decl trait : traits) {
      Decl owner = trait == null ? null : declarerOf(trait, name);
      if (owner != null) {
        return new Projection(
            base, new Bound(owner, argumentsOf(owner, qualifier, base), Map.of()), name);
      }
    }
    return traits.contains(null)
        ? new Projection(base, new Bound(null, List.of(), Map.of()), name)
        : Type.UNKNOWN;
  }

  /** The arguments with which the bounds around a type's name give it a trait, if they say. */
  private List<Type> argumentsOf(Decl trait, Node written, Type self) {
    for (Decl item = written.enclosing(); item != null; item = item.enclosing()) {
      if (item == trait && written.name().equals("Self")) {
        return Type.Named.declaredBy(trait).arguments().subList(1, trait.typeParameters().size());
      }
      for (Node path : boundsOn(written.name(), item)) {
        List<Node> given = Names.argumentsOf(path);
        if (traitAt(path) == trait && given.stream().noneMatch(Signatures::mayBeAssociated)) {
          return bound(path, self).arguments();
        }
      }
    }
    return List.of();
  }

  private static boolean mayBeAssociated(Node type) {
    return Names.qualifierOf(type) != null
        || type.children().stream().anyMatch(Signatures::mayBeAssociated);
  }

  /** Which of a trait and its supertraits has this associated type. */
  @Nullable Decl declarerOf(Decl trait, String name) {
    for (Decl each : lineageOf(trait)) {
      if (memberOf(each, name, ALIAS) != null) {
        return each;
      }
    }
    return null;
  }

  /** Goes by names alone, since bounds may themselves mention the associated type in question. */
  private List<@Nullable Decl> traitsOf(@Nullable Decl subject, Node written) {
    var traits = new ArrayList<@Nullable Decl>();
    if (subject != null && subject.is(IMPL)) {
      traits.add(traitAt(traitPathOf(subject)));
    } else if (subject != null && subject.name().equals("Self")) {
      traits.add(subject.owner());
    }
    for (Decl item = written.enclosing(); item != null; item = item.enclosing()) {
      boundsOn(written.name(), item).forEach(path -> traits.add(traitAt(path)));
    }
    return traits;
  }

  private static List<Node> boundsOn(String subject, Decl item) {
    var paths = new ArrayList<Node>();
    for (Node predicate : item.supertypes()) {
      if (predicate.child(0).name().equals(subject)) {
        paths.addAll(predicate.children().subList(1, predicate.children().size()));
      }
    }
    return paths;
  }

  private List<Decl> findLineage(Decl trait) {
    var lineage = new ArrayList<Decl>(List.of(trait));
    for (int i = 0; i < lineage.size(); i++) {
      for (Node path : boundsOn("Self", lineage.get(i))) {
        Decl upper = traitAt(path);
        if (upper != null && !lineage.contains(upper)) {
          lineage.add(upper);
        }
      }
    }
    return lineage;
  }

  private Type findDeclared(Decl decl) {
    Node written = decl.type();
    Type type = written == null ? Type.UNKNOWN : Types.bounded(type(written));
    if (Modifier.ASYNC.isOn(decl)) {
      return new Opaque(
          List.of(new Bound(library.get("Future"), List.of(), Map.of("Output", type))), false);
    }
    return type;
  }

  private List<Requirement> findRequirements(Decl item) {
    var all = new ArrayList<Requirement>();
    for (Node predicate : item.supertypes()) {
      Type subject = type(predicate.child(0));
      for (Node path : predicate.children().subList(1, predicate.children().size())) {
        all.add(new Requirement(subject, bound(path, subject)));
      }
    }
    return all;
  }

  private List<Requirement> findAssumptions(Decl item) {
    var stated = new ArrayList<Requirement>(requirementsOf(item));
    if (item.is(TRAIT)) {
      List<Type> own = Type.Named.declaredBy(item).arguments();
      stated.add(
          0, new Requirement(own.get(0), new Bound(item, own.subList(1, own.size()), Map.of())));
    }
    var all = new ArrayList<Requirement>();
    for (Requirement each : stated) {
      for (Bound bound : withSupertraits(each.subject(), each.bound())) {
        all.add(new Requirement(each.subject(), bound));
      }
    }
    Decl owner = item.owner();
    if (owner != null && (owner.is(IMPL) || owner.is(TRAIT))) {
      all.addAll(assumptionsIn(owner));
    }
    return all;
  }

  /** A bound and those that follow from it, which inherit its associated types. */
  List<Bound> withSupertraits(Type subject, Bound bound) {
    var all = new ArrayList<Bound>(List.of(bound));
    for (int i = 0; i < all.size() && all.size() < MOST_SUPERTRAITS; i++) {
      Bound lower = all.get(i);
      Decl trait = lower.trait();
      for (Requirement each : trait == null ? List.<Requirement>of() : requirementsOf(trait)) {
        if (each.subject() instanceof Type.Variable self
            && self.parameter().name().equals("Self")) {
          Bound upper = each.substitute(lower.on(subject)).bound().map(Types::bounded);
          for (Map.Entry<String, Type> binding : lower.bindings().entrySet()) {
            upper = upper.with(binding.getKey(), binding.getValue());
          }
          if (!all.contains(upper)) {
            all.add(upper);
          }
        }
      }
    }
    return all;
  }
}
