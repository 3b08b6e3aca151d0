package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.java.JavaTypes.Absent;
import dev.hookd.builder.lang.java.Members.Lookup;
import dev.hookd.builder.lang.java.Members.Member;
import dev.hookd.builder.platform.jvm.Modifier;
import dev.hookd.model.Fault;
import dev.hookd.model.SiteKind;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Reports the sites that javac would reject. Each method that returns whether it did leaves the
 * site to its caller otherwise.
 */
final class Faults {
  private final FileBinder file;
  private final Symbols symbols;
  private final Edges out;

  Faults(FileBinder file) {
    this.file = file;
    symbols = file.symbols;
    out = file.out;
  }

  /** For a call or use that fits none of the members found in a type. */
  boolean ofMember(Node site, SiteKind kind, Type owner, Lookup lookup, int arguments) {
    if (!lookup.unseen().isEmpty()
        || !symbols.supertypes.classesOf(owner).stream().allMatch(this::showsAll)) {
      return false;
    }
    if (lookup.found().isEmpty()) {
      out.unresolved(site, kind, site.name(), Fault.MISSING, null);
      return true;
    }
    List<Decl> own = lookup.found().stream().map(Member::decl).filter(Decl::isDefinition).toList();
    if (own.isEmpty() || lookup.found().stream().anyMatch(each -> each.takes(arguments))) {
      return false;
    }
    out.unresolved(site, kind, site.name(), countFault(lookup, arguments), nearest(own, arguments));
    return true;
  }

  /** For a construction that fits none of a class's constructors. */
  boolean ofConstruction(Node site, SiteKind kind, Type type, Lookup constructors, int arguments) {
    boolean fitsTheDefault = constructors.found().isEmpty() && arguments == 0;
    if (fitsTheDefault || !(type instanceof Named named) || !showsAll(type)) {
      return false;
    }
    List<Decl> own =
        constructors.found().stream().map(Member::decl).filter(Decl::isDefinition).toList();
    Decl target = own.isEmpty() ? named.decl() : nearest(own, arguments);
    out.unresolved(site, kind, named.decl().name(), countFault(constructors, arguments), target);
    return true;
  }

  /** For the one member that a site can mean (JLS 6.6). */
  boolean ofAccess(Node site, SiteKind kind, String name, Member member) {
    boolean isHidden =
        member.decl().isDefinition()
            && !file.calls.isAccessible(member, site)
            && showsAll(member.owner());
    if (isHidden) {
      out.unresolved(site, kind, name, Fault.NOT_VISIBLE, member.decl());
    }
    return isHidden;
  }

  /** Reports the repository's abstract methods that a class must implement and does not. */
  void ofClass(Decl type) {
    boolean mustBeWhole =
        (type.kind() == DeclKind.CLASS || type.kind() == DeclKind.RECORD)
            && !Modifier.ABSTRACT.isOn(type);
    if (!mustBeWhole || !hasKnownSuperclasses(type)) {
      return;
    }
    for (Decl above : symbols.supertypes.of(type).classes().keySet()) {
      if (above.isDefinition() && (JavaTypes.isInterface(above) || Modifier.ABSTRACT.isOn(above))) {
        above.members().stream()
            .filter(method -> method.kind() == DeclKind.METHOD && method.has(Flag.ABSTRACT))
            .filter(
                method ->
                    !plainlyHas(type, method) && lacks(type, method) && showsAll(new Named(type)))
            .forEach(
                method ->
                    out.unresolved(
                        type, SiteKind.TYPE, method.name(), Fault.MISSING_METHOD, method));
      }
    }
  }

  /**
   * Our types may be too poor to tell two lists of parameters alike, so only their lengths count.
   */
  private boolean lacks(Decl type, Decl required) {
    List<Member> found = symbols.members.within(type, required.name(), true).found();
    return found.stream().anyMatch(each -> each.decl() == required)
        && found.stream()
            .noneMatch(
                each ->
                    !each.decl().has(Flag.ABSTRACT) && each.takes(required.parameters().size()));
  }

  /**
   * The usual case, which needs no types: the nearest method that is as long has a body. That may
   * be Object's, which an interface can declare again.
   */
  private boolean plainlyHas(Decl type, Decl required) {
    for (Decl above : symbols.supertypes.of(type).classes().keySet()) {
      for (Decl member : above.members(required.name())) {
        if (member.kind() == DeclKind.METHOD
            && member.parameters().size() == required.parameters().size()) {
          return !member.has(Flag.ABSTRACT)
              && !JavaTypes.isInterface(above)
              && (above == type || Modifier.PUBLIC.isOn(member));
        }
      }
    }
    return false;
  }

  private boolean hasKnownSuperclasses(Decl type) {
    return symbols.supertypes.of(type).classes().keySet().stream()
        .allMatch(
            each ->
                JavaTypes.isInterface(each)
                    || !(symbols.supertypes.superclassOf(each) instanceof Absent));
  }

  /**
   * The JDK that the code is built with may be newer than ours, and Lombok adds members at will.
   */
  private boolean showsAll(Type type) {
    return type instanceof Named named
        && !named.decl().file().isLibrary()
        && symbols.supertypes.of(named.decl()).classes().keySet().stream()
            .noneMatch(each -> each.isDefinition() && usesLombok(each));
  }

  private static boolean usesLombok(Decl type) {
    return isMarkedByLombok(type) || type.members().stream().anyMatch(Faults::isMarkedByLombok);
  }

  private static boolean isMarkedByLombok(Decl decl) {
    return decl.annotations().stream()
        .flatMap(annotation -> Annotations.packagesOf(annotation).stream())
        .anyMatch(source -> source.startsWith("lombok"));
  }

  private static Fault countFault(Lookup lookup, int arguments) {
    var counts =
        lookup.found().stream()
            .mapToInt(each -> each.decl().parameters().size())
            .summaryStatistics();
    return counts.getCount() == 0
        ? Fault.TOO_MANY_ARGUMENTS
        : Fault.ofCount(arguments, counts.getMin(), counts.getMax());
  }

  /** Of two that are as near, the longer: parameters are added more often than dropped. */
  private static Decl nearest(List<Decl> overloads, int arguments) {
    return Collections.min(
        overloads,
        Comparator.<Decl>comparingInt(each -> Math.abs(each.parameters().size() - arguments))
            .thenComparingInt(each -> -each.parameters().size()));
  }
}
