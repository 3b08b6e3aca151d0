package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.lang.java.JavaTypes.Absent;
import dev.hookd.builder.lang.java.Members.Member;
import dev.hookd.builder.lang.java.source.InheritedMethods;
import dev.hookd.builder.platform.jvm.Modifier;
import dev.hookd.model.Confidence;
import dev.hookd.model.UnwrittenCaller;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reports what classes extend and what methods override (JLS 8.4.8). */
final class Overrides {
  private final Symbols symbols;
  private final Edges out;

  Overrides(Symbols symbols, Edges out) {
    this.symbols = symbols;
    this.out = out;
  }

  void ofClass(Decl type) {
    List<Type> above = symbols.supertypes.directlyAbove(type);
    for (Type supertype : above) {
      if (supertype instanceof Named named) {
        out.inherits(type, named.decl());
      }
    }
    for (Decl method : InheritedMethods.of(type)) {
      out.overridesExternal(
          method, Objects.requireNonNull(method.type()).name() + "." + method.name());
    }
    if (above.size() > 1
        && above.get(0) instanceof Named superclass
        && superclass.decl().isDefinition()) {
      addInheritedImplementations(type, superclass.decl());
      if (symbols.supertypes.of(superclass.decl()).absent().isEmpty()
          && !symbols.supertypes.of(type).absent().isEmpty()
          && type.members().stream().noneMatch(it -> overridesOnlyUnseen(it, type))) {
        addUnseenImplementations(type);
      }
    }
  }

  /** A record's accessor can implement an interface's method. */
  void ofGenerated(Decl member) {
    if (member.isDefinition()) {
      ofMethod(member);
    }
  }

  void ofMethod(Decl method) {
    Decl type = method.owner();
    if (type == null
        || method.kind() != DeclKind.METHOD
        || method.has(Flag.STATIC)
        || Modifier.PRIVATE.isOn(method)) {
      return;
    }
    List<Decl> overridden = overriddenBy(method, type);
    for (Decl upper : overridden) {
      if (overridden.size() == 1
          || overridden.stream().noneMatch(other -> other != upper && isBelow(other, upper))) {
        out.inherits(method, upper);
      }
    }
    List<Absent> absent = symbols.supertypes.of(type).absent();
    if (overridden.isEmpty() && Modifier.OVERRIDE.isOn(method) && !absent.isEmpty()) {
      List<String> owners = absent.stream().map(Absent::name).distinct().toList();
      out.overridesExternal(
          method,
          String.join(" or ", owners.stream().map(owner -> owner + "." + method.name()).toList()));
    } else if (!absent.isEmpty() && mayOverrideUnseen(method)) {
      out.calledBy(method, new UnwrittenCaller.LibraryBase(unseenBaseOf(type, absent.get(0))));
    }
  }

  /** {@code @Override} is optional, so its absence proves nothing. */
  private static boolean mayOverrideUnseen(Decl method) {
    return !method.has(Flag.ABSTRACT)
        && !Modifier.OVERRIDE.isOn(method)
        && (Modifier.PUBLIC.isOn(method) || Modifier.PROTECTED.isOn(method));
  }

  /** A library's signatures extend {@code More} for what they leave out, which no reader knows. */
  private static String unseenBaseOf(Decl type, Absent base) {
    boolean isNamed = !base.name().isEmpty() && !base.name().equals("More");
    return isNamed || type.supertypes().isEmpty() ? base.name() : type.supertypes().get(0).name();
  }

  /** All the methods above a class that one of its own overrides. */
  List<Decl> overriddenBy(Decl method, Decl type) {
    var lower = new Member(method, JavaTypes.thisType(type));
    var overridden = new ArrayList<Decl>();
    for (Named above : symbols.supertypes.of(type).classes().values()) {
      for (Decl other :
          above.decl() == type ? List.<Decl>of() : above.decl().members(method.name())) {
        if (other.kind() == DeclKind.METHOD
            && !other.has(Flag.STATIC)
            && Members.isInherited(other, above.decl(), type)
            && symbols.members.haveSameParameters(lower, new Member(other, above))) {
          overridden.add(other);
        }
      }
    }
    return overridden;
  }

  /** A superclass's method implements that of an interface which only the subclass names. */
  private void addInheritedImplementations(Decl type, Decl superclass) {
    for (Named above : symbols.supertypes.of(type).classes().values()) {
      if (above.decl() == type || symbols.supertypes.isSubclass(superclass, above.decl())) {
        continue;
      }
      for (Decl method : above.decl().members()) {
        if (method.kind() == DeclKind.METHOD && !method.has(Flag.STATIC)) {
          for (Member found : symbols.members.within(type, method.name(), true).found()) {
            Decl owner = found.owner().decl();
            if (owner != type
                && !JavaTypes.isInterface(owner)
                && symbols.members.haveSameParameters(found, new Member(method, above))) {
              implementedIn(type, found.decl(), method);
            }
          }
        }
      }
    }
  }

  private boolean overridesOnlyUnseen(Decl member, Decl type) {
    return member.kind() == DeclKind.METHOD
        && Modifier.OVERRIDE.isOn(member)
        && overriddenBy(member, type).isEmpty();
  }

  /**
   * A class that writes no method for an unseen interface may meet it with any that it inherits.
   */
  private void addUnseenImplementations(Decl type) {
    for (Decl above : symbols.supertypes.of(type).classes().keySet()) {
      if (above == type || !above.isDefinition() || JavaTypes.isInterface(above)) {
        continue;
      }
      for (Decl method : above.members()) {
        if (method.kind() == DeclKind.METHOD
            && Modifier.PUBLIC.isOn(method)
            && !method.has(Flag.STATIC)
            && mayOverrideUnseen(method)
            && symbols.members.within(type, method.name(), true).found().stream()
                .anyMatch(it -> it.decl() == method)) {
          out.byConvention(type, method, Confidence.POSSIBLE);
        }
      }
    }
  }

  /** A library's method has no callers to list, so the class that joins the two stands for them. */
  private void implementedIn(Decl type, Decl method, Decl upper) {
    if (upper.isDefinition()) {
      out.inherits(method, upper);
    } else if (upper.file().isLibrary()
        && overriddenBy(method, method.scope()).stream().noneMatch(it -> it.file().isLibrary())) {
      out.byConvention(type, method, Confidence.POSSIBLE);
    }
  }

  private boolean isBelow(Decl lower, Decl upper) {
    return lower.owner() != null
        && upper.owner() != null
        && symbols.supertypes.isSubclass(lower.owner(), upper.owner());
  }
}
