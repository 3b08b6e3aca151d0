package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.java.JavaTypes.Absent;
import dev.hookd.builder.lang.java.JavaTypes.ArrayOf;
import dev.hookd.builder.lang.java.Members.Lookup;
import dev.hookd.builder.lang.java.Members.Member;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.Modifier;
import dev.hookd.builder.platform.jvm.Primitive;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;

/** Binds {@code new}, {@code this(...)}, {@code super(...)} and enum constants (JLS 15.9). */
final class Creations {
  private final FileBinder file;
  private final Symbols symbols;

  Creations(FileBinder file) {
    this.file = file;
    symbols = file.symbols;
  }

  Type creation(Node node, Inference inference) {
    int index = node.is(JavaOp.INNER_NEW) ? 1 : 0;
    Decl anonymous = node.child(index) instanceof Decl decl ? decl : null;
    Node name = anonymous == null ? node.child(index) : anonymous.supertypes().get(0);
    Type type = index == 0 ? symbols.declared.of(name) : innerOf(node.child(0), name);
    if (anonymous == null) {
      file.mentionParts(name);
    }
    List<Type> arguments = file.expressions.arguments(node, index + 1, inference);
    file.views.call(node, node.children().subList(index + 1, node.children().size()));
    boolean isDiamond = name.value() == 1;
    List<Decl> inferred = List.of();
    if (isDiamond && type instanceof Named named) {
      inferred = named.decl().typeParameters();
      type = withOwnParameters(named.decl(), name);
    } else if (isDiamond && type instanceof Absent absent) {
      type = absent.with(List.of(Type.UNKNOWN));
    }
    Lookup constructors =
        type instanceof Named named ? constructorsOf(named, node) : Lookup.NOTHING;
    Type made = construct(node, SiteKind.NEW, type, constructors, inferred, arguments, inference);
    if (anonymous == null) {
      return made;
    }
    file.declaration(anonymous);
    // The class's own header can say neither what a diamond infers nor whose inner class it
    // extends.
    return isDiamond || index == 1 ? made : new Named(anonymous);
  }

  /** A call of a constructor that {@code new} does not name. */
  Type delegation(Node node, Inference inference) {
    Decl around = Names.classAround(node);
    Decl anonymous = !node.children().isEmpty() && node.child(0) instanceof Decl decl ? decl : null;
    List<Type> arguments = file.expressions.arguments(node, anonymous == null ? 0 : 1, inference);
    Type type = Type.UNKNOWN;
    if (around != null) {
      type =
          node.is(JavaOp.SUPER_CALL)
              ? symbols.supertypes.superclassOf(around)
              : JavaTypes.thisType(around);
    }
    Lookup constructors =
        type instanceof Named named ? constructorsOf(named, node) : Lookup.NOTHING;
    SiteKind kind = node.is(JavaOp.ENUM_NEW) ? SiteKind.USE : SiteKind.SUPER;
    construct(node, kind, type, constructors, List.of(), arguments, inference);
    if (anonymous != null) {
      file.declaration(anonymous);
    }
    return Primitive.VOID;
  }

  /** Reports the {@code super()} of a constructor that calls no other (JLS 8.8.7). */
  void ofConstructor(Decl constructor, Node body) {
    Decl type = constructor.owner();
    if (type != null
        && body.children().stream()
            .noneMatch(it -> it.is(JavaOp.THIS_CALL) || it.is(JavaOp.SUPER_CALL))) {
      impliedSuper(body, type);
    }
  }

  /** And that of a constructor which is itself not written (JLS 8.8.9). */
  void ofClass(Decl type) {
    if (Modifier.EXTENDS.isOn(type) && !type.name().isEmpty() && !type.supertypes().isEmpty()) {
      List<Member> constructors = symbols.members.constructors(new Named(type));
      if (constructors.isEmpty()
          || constructors.stream().anyMatch(it -> it.decl().has(Flag.HIDDEN))) {
        impliedSuper(type.supertypes().get(0), type);
      }
    }
  }

  /** Goes up to the first constructor that is written: the others only pass the call on. */
  private void impliedSuper(Node at, Decl type) {
    Decl superclass =
        symbols.supertypes.superclassOf(type) instanceof Named named ? named.decl() : null;
    for (Named above : symbols.supertypes.of(type).classes().values()) {
      if (above.decl() != type && above.decl().isDefinition()) {
        Optional<Member> taken =
            symbols.members.constructors(above).stream()
                .filter(each -> each.takes(0) && each.decl().isDefinition())
                .min(Comparator.comparing(Member::isVariadic));
        if (taken.isPresent()) {
          file.out.implied(at, SiteKind.SUPER, taken.get().decl());
          return;
        }
        var declared = new Lookup(symbols.members.constructors(above), List.of());
        if (above.decl() == superclass
            && declared.found().stream().noneMatch(it -> it.takes(0))
            && file.faults.ofConstruction(at, SiteKind.SUPER, above, declared, 0)) {
          return;
        }
      }
    }
  }

  Lookup constructorsOf(Named type, Node site) {
    return file.calls.accessible(new Lookup(symbols.members.constructors(type), List.of()), site);
  }

  /** Chooses and reports a constructor, and gives the type that it makes. */
  Type construct(
      Node site,
      SiteKind kind,
      Type type,
      Lookup constructors,
      List<Decl> inferred,
      List<Type> arguments,
      Inference inference) {
    List<Member> chosen = symbols.overloads.choose(constructors, arguments, inferred);
    if (!isFaulty(site, kind, type, constructors, chosen, arguments.size())) {
      report(site, kind, type, chosen.isEmpty() ? constructors.found() : chosen);
    }
    if (!(type instanceof Named named)) {
      file.calls.handOver(arguments, List.of(type), inference);
      return type;
    }
    Named declared =
        inferred.isEmpty() || !JavaTypes.isRaw(named) ? named : JavaTypes.thisType(named.decl());
    Named made = declared.substitute(inference.open(inferred, Substitution.NONE));
    if (chosen.size() == 1) {
      file.calls.invoke(new Member(chosen.get(0).decl(), made), List.of(), arguments, inference);
    } else if (!arguments.isEmpty()) {
      arguments.forEach(argument -> inference.assign(argument, Type.UNKNOWN));
      inference.assign(made, Type.UNKNOWN);
    }
    return made;
  }

  private boolean isFaulty(
      Node site, SiteKind kind, Type type, Lookup constructors, List<Member> chosen, int count) {
    if (chosen.isEmpty()) {
      return file.faults.ofConstruction(site, kind, type, constructors, count);
    }
    Member only = chosen.get(0);
    return chosen.size() == 1 && file.faults.ofAccess(site, kind, only.decl().name(), only);
  }

  /** A constructor that no source spells out is reported at its class. */
  void report(Node site, SiteKind kind, Type type, List<Member> constructors) {
    if (type instanceof Named named) {
      var targets = new LinkedHashSet<Decl>();
      constructors.forEach(
          each -> targets.add(each.decl().has(Flag.HIDDEN) ? named.decl() : each.decl()));
      if (targets.size() > 1) {
        file.out.oneOf(site, kind, List.copyOf(targets));
      } else if (!targets.isEmpty() || kind != SiteKind.USE) {
        file.out.exact(site, kind, targets.isEmpty() ? named.decl() : targets.iterator().next());
      }
    } else if (type instanceof Absent absent
        && absent.isLibrary()
        && absent.namesakes().isEmpty()) {
      file.out.external(site, kind, absent.name());
    } else if (!(type instanceof ArrayOf)) {
      String name = type instanceof Absent absent ? absent.name() : site.name();
      file.out.possible(site, kind, name, Reach.FREE, Edges.ANY_ARGUMENTS);
    }
  }

  private Named withOwnParameters(Decl type, Node name) {
    var arguments = new ArrayList<>(Named.declaredBy(type).arguments());
    arguments.addAll(symbols.declared.outerArguments(name, type));
    return new Named(type, arguments);
  }

  /** In {@code outer.new Inner()} the name is that of a member of the outer instance's class. */
  private Type innerOf(Node outer, Node name) {
    Type instance = symbols.supertypes.classesOf(file.expressions.typeOf(outer)).get(0);
    if (!(symbols.names.select(instance, name) instanceof Named inner)) {
      return Type.UNKNOWN;
    }
    var arguments = new ArrayList<>(symbols.declared.all(name.children()));
    Decl owner = JavaTypes.outerOf(inner.decl());
    Named seen = owner == null ? null : symbols.supertypes.asSuper(instance, owner);
    if (seen != null) {
      arguments.addAll(seen.arguments());
    }
    return arguments.size() == JavaTypes.parametersOf(inner.decl()).size()
        ? new Named(inner.decl(), arguments)
        : inner;
  }
}
