package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Callable;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.lang.java.JavaTypes.Absent;
import dev.hookd.builder.lang.java.JavaTypes.ArrayOf;
import dev.hookd.builder.lang.java.JavaTypes.Captured;
import dev.hookd.builder.lang.java.JavaTypes.Foreign;
import dev.hookd.builder.lang.java.JavaTypes.Intersection;
import dev.hookd.builder.lang.java.JavaTypes.Wildcard;
import dev.hookd.builder.platform.jvm.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the fields, methods and constructors of types (JLS 8.2). */
final class Members {
  /** A member, with the class that declares it as the receiver sees that class. */
  record Member(Decl decl, Named owner) {
    boolean isStatic() {
      return decl.has(Flag.STATIC);
    }

    boolean isVariadic() {
      List<Decl> parameters = decl.parameters();
      return !parameters.isEmpty() && parameters.get(parameters.size() - 1).has(Flag.VARIADIC);
    }

    boolean takes(int argumentCount) {
      int count = decl.parameters().size();
      return argumentCount == count || (isVariadic() && argumentCount >= count - 1);
    }

    /** The members of a raw type are erased (JLS 4.8). */
    boolean isErased() {
      return !isStatic() && JavaTypes.isRaw(owner);
    }
  }

  /**
   * The members of a name.
   *
   * @param unseen the parts of the type whose members we cannot see, and which may have more
   */
  record Lookup(List<Member> found, List<Type> unseen) {
    static final Lookup NOTHING = new Lookup(List.of(), List.of());

    Lookup plus(Lookup other) {
      if (found.isEmpty() && unseen.isEmpty()) {
        return other;
      }
      var allFound = new ArrayList<>(found);
      for (Member member : other.found) {
        if (found.stream().noneMatch(each -> each.decl() == member.decl())) {
          allFound.add(member);
        }
      }
      var allUnseen = new ArrayList<>(unseen);
      allUnseen.addAll(other.unseen);
      return new Lookup(allFound, allUnseen);
    }

    List<Member> taking(int argumentCount) {
      var kept = new ArrayList<Member>(2);
      for (int i = 0, count = found.size(); i < count; i++) {
        if (found.get(i).takes(argumentCount)) {
          kept.add(found.get(i));
        }
      }
      return kept;
    }

    Lookup only(Predicate<Member> wanted) {
      var kept = new ArrayList<Member>(found.size());
      for (int i = 0, count = found.size(); i < count; i++) {
        if (wanted.test(found.get(i))) {
          kept.add(found.get(i));
        }
      }
      return kept.size() == found.size() ? this : new Lookup(kept, unseen);
    }
  }

  private record Key(Decl type, String name, boolean isMethod) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key that
          && type == that.type
          && isMethod == that.isMethod
          && name.equals(that.name);
    }

    @Override
    public int hashCode() {
      return 31 * type.hashCode() + name.hashCode() + (isMethod ? 1 : 0);
    }
  }

  private final Symbols symbols;
  private final Memo<Key, Lookup> byName;
  private final Memo<Decl, Optional<Member>> functions;

  Members(Project project, Symbols symbols) {
    this.symbols = symbols;
    byName = project.memo(new Lookup(List.of(), List.of(Type.UNKNOWN)), this::collect);
    functions = project.memo(Optional.empty(), this::findFunction);
  }

  Lookup methods(Type receiver, String name) {
    return find(receiver, name, true);
  }

  /** The first one found is the one that is meant. */
  Lookup fields(Type receiver, String name) {
    return find(receiver, name, false);
  }

  /** The members that a class's own code sees. */
  Lookup within(Decl type, String name, boolean isMethod) {
    return byName.get(new Key(type, name, isMethod));
  }

  /** Those that are declared, so none for a class that has only the default one. */
  List<Member> constructors(Named type) {
    var found = new ArrayList<Member>(2);
    for (Decl member : type.decl().members(type.decl().name())) {
      if (member.kind() == DeclKind.CONSTRUCTOR) {
        found.add(new Member(member, type));
      }
    }
    return found;
  }

  /** A member's types with the receiver's type arguments put in. */
  Callable signatureOf(Member member) {
    Callable declared = symbols.declared.signatureOf(member.decl());
    if (member.isErased()) {
      return new Callable(
          JavaTypes.map(declared.parameters(), symbols.declared::erasure),
          symbols.declared.erasure(declared.result()));
    }
    return member.isStatic() || member.owner().arguments().isEmpty()
        ? declared
        : declared.substitute(JavaTypes.argumentsOf(member.owner()));
  }

  /**
   * What a lambda of this type takes and gives (JLS 9.9); null if it is no functional interface.
   */
  @Nullable Callable functionTypeOf(Type target) {
    if (target instanceof Captured captured && captured.wildcard().lower() != null) {
      return functionTypeOf(captured.wildcard().lower());
    }
    for (Type each : target instanceof Intersection all ? all.parts() : List.of(target)) {
      if (each instanceof Named named && named.decl().kind() == DeclKind.INTERFACE) {
        Member function = functions.get(named.decl()).orElse(null);
        if (function != null) {
          Named owner = Supertypes.seenFrom(withoutWildcards(named), function.owner());
          return signatureOf(new Member(function.decl(), owner));
        }
      }
    }
    return null;
  }

  /** Whether two methods of one type have the same erased parameters (JLS 8.4.2). */
  boolean haveSameParameters(Member first, Member second) {
    return first.decl().parameters().size() == second.decl().parameters().size()
        && (sameErasures(signatureOf(first), signatureOf(second))
            || sameErasures(
                symbols.declared.signatureOf(first.decl()),
                symbols.declared.signatureOf(second.decl())));
  }

  private Lookup find(Type receiver, String name, boolean isMethod) {
    if (receiver instanceof Named named) {
      return seenFrom(named, within(named.decl(), name, isMethod));
    }
    Lookup all = Lookup.NOTHING;
    for (Type each : symbols.supertypes.classesOf(receiver)) {
      Type type = each instanceof ArrayOf ? symbols.classPath.object() : each;
      all =
          all.plus(
              type instanceof Named
                  ? find(type, name, isMethod)
                  : new Lookup(isMethod ? objectMethods(type, name) : List.of(), List.of(type)));
    }
    boolean hasSeveralSources = isMethod && all.found().size() > 1;
    return hasSeveralSources ? new Lookup(withoutOverridden(all.found()), all.unseen()) : all;
  }

  /** The methods of Object, for a class that we cannot see and that cannot be the repository's. */
  private List<Member> objectMethods(Type unseen, String name) {
    boolean isLibrary =
        unseen.equals(Foreign.PLAIN) || (unseen instanceof Absent absent && absent.isLibrary());
    boolean isSettled =
        name.equals("getClass")
            || (isLibrary && (name.equals("toString") || name.equals("hashCode")));
    return isSettled && symbols.classPath.object() instanceof Named object
        ? within(object.decl(), name, true).found()
        : List.of();
  }

  private static Lookup seenFrom(Named written, Lookup declared) {
    if (JavaTypes.parametersOf(written.decl()).isEmpty()) {
      return declared;
    }
    Named receiver = JavaTypes.capture(written);
    var found = new ArrayList<Member>(declared.found().size());
    for (Member member : declared.found()) {
      found.add(new Member(member.decl(), Supertypes.seenFrom(receiver, member.owner())));
    }
    return new Lookup(found, JavaTypes.argumentsOf(receiver).apply(declared.unseen()));
  }

  private Lookup collect(Key key) {
    Supertypes.Ancestry ancestry = symbols.supertypes.of(key.type());
    var found = new ArrayList<Member>();
    for (Named owner : ancestry.classes().values()) {
      for (Decl member : owner.decl().members(key.name())) {
        boolean isWanted = key.isMethod() ? member.kind() == DeclKind.METHOD : isField(member);
        if (isWanted
            && (owner.decl() == key.type() || isInherited(member, owner.decl(), key.type()))) {
          found.add(new Member(member, owner));
        }
      }
    }
    if (found.isEmpty() && ancestry.absent().isEmpty()) {
      return Lookup.NOTHING;
    }
    return new Lookup(
        List.copyOf(key.isMethod() ? withoutOverridden(found) : found),
        List.copyOf(ancestry.absent()));
  }

  private static boolean isField(Decl member) {
    return member.kind() == DeclKind.FIELD || member.kind() == DeclKind.CONSTANT;
  }

  static boolean isInherited(Decl member, Decl owner, Decl heir) {
    if (Modifier.PRIVATE.isOn(member)
        || (member.kind() == DeclKind.METHOD
            && member.has(Flag.STATIC)
            && JavaTypes.isInterface(owner))) {
      return false;
    }
    return Modifier.PUBLIC.isOn(member)
        || Modifier.PROTECTED.isOn(member)
        || JavaTypes.packageOf(owner).equals(JavaTypes.packageOf(heir));
  }

  private List<Member> withoutOverridden(List<Member> methods) {
    var kept = new ArrayList<Member>(methods.size());
    for (Member method : methods) {
      int rival = 0;
      while (rival < kept.size() && !clash(kept.get(rival), method)) {
        rival++;
      }
      if (rival == kept.size()) {
        kept.add(method);
      } else if (replaces(method, kept.get(rival))) {
        kept.set(rival, method);
      }
    }
    return kept;
  }

  private boolean clash(Member first, Member second) {
    return first.owner().decl() != second.owner().decl() && haveSameParameters(first, second);
  }

  /** Of two methods with the same parameters, whether the one found later is the one to call. */
  private boolean replaces(Member later, Member earlier) {
    Decl laterOwner = later.owner().decl();
    Decl earlierOwner = earlier.owner().decl();
    if (!JavaTypes.isInterface(earlierOwner) && !earlier.decl().has(Flag.ABSTRACT)) {
      return symbols.supertypes.isSubclass(laterOwner, earlierOwner);
    }
    if (symbols.supertypes.isSubclass(earlierOwner, laterOwner)) {
      return false;
    }
    if (symbols.supertypes.isSubclass(laterOwner, earlierOwner)) {
      return true;
    }
    Type laterResult = symbols.declared.erasure(signatureOf(later).result());
    Type earlierResult = symbols.declared.erasure(signatureOf(earlier).result());
    if (laterResult.equals(earlierResult)) {
      // The language leaves the choice open. This one keeps the call among the repository's.
      return laterOwner.isDefinition() && !earlierOwner.isDefinition();
    }
    return symbols.subtyping.isSubtype(laterResult, earlierResult) == Fit.YES;
  }

  private boolean sameErasures(Callable first, Callable second) {
    for (int i = 0; i < first.parameters().size(); i++) {
      Type one = first.parameters().get(i);
      Type other = second.parameters().get(i);
      if (!one.equals(other)
          && !one.equals(Type.UNKNOWN)
          && !other.equals(Type.UNKNOWN)
          && !isSame(symbols.declared.erasure(one), symbols.declared.erasure(other))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isSame(Type first, Type second) {
    return (first instanceof Absent one && second instanceof Absent other)
        ? one.name().equals(other.name())
        : first.equals(second);
  }

  private Named withoutWildcards(Named type) {
    List<Decl> parameters = JavaTypes.parametersOf(type.decl());
    var arguments = new ArrayList<>(type.arguments());
    for (int i = 0; i < Math.min(arguments.size(), parameters.size()); i++) {
      if (arguments.get(i) instanceof Wildcard wildcard) {
        List<Type> bound = JavaTypes.partsOf(wildcard);
        arguments.set(
            i,
            bound.isEmpty()
                ? symbols.declared.erasure(new Variable(parameters.get(i)))
                : bound.get(0));
      }
    }
    return new Named(type.decl(), arguments);
  }

  private Optional<Member> findFunction(Decl type) {
    var abstracts = new LinkedHashSet<Member>();
    for (Decl owner : symbols.supertypes.of(type).classes().keySet()) {
      for (Decl member : owner.members()) {
        if (member.kind() == DeclKind.METHOD && member.has(Flag.ABSTRACT)) {
          within(type, member.name(), true).found().stream()
              .filter(each -> each.decl().has(Flag.ABSTRACT) && !isOfObject(each.decl()))
              .forEach(abstracts::add);
        }
      }
    }
    return abstracts.size() == 1 ? abstracts.stream().findFirst() : Optional.empty();
  }

  private boolean isOfObject(Decl method) {
    return switch (method.name()) {
      case "hashCode", "toString" -> method.parameters().isEmpty();
      case "equals" ->
          symbols
              .declared
              .signatureOf(method)
              .parameters()
              .equals(List.of(symbols.classPath.object()));
      default -> false;
    };
  }
}
