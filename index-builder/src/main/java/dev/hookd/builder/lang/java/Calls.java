package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Callable;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Union;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.java.JavaTypes.Absent;
import dev.hookd.builder.lang.java.JavaTypes.ArrayOf;
import dev.hookd.builder.lang.java.JavaTypes.Foreign;
import dev.hookd.builder.lang.java.JavaTypes.Wildcard;
import dev.hookd.builder.lang.java.Members.Lookup;
import dev.hookd.builder.lang.java.Members.Member;
import dev.hookd.builder.lang.java.Names.TypeName;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.Modifier;
import dev.hookd.builder.platform.jvm.Primitive;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Binds method calls (JLS 15.12). */
final class Calls {
  private final FileBinder file;
  private final Symbols symbols;

  Calls(FileBinder file) {
    this.file = file;
    symbols = file.symbols;
  }

  Type call(Node node, Inference inference) {
    boolean hasReceiver = node.is(JavaOp.MEMBER_CALL);
    Type qualifier = hasReceiver ? file.names.qualifier(node.child(0)) : Type.UNKNOWN;
    Type receiver = qualifier instanceof TypeName name ? name.type() : qualifier;
    Decl field = hasReceiver ? file.names.ownFieldAt(node.child(0)) : null;
    int first = hasReceiver ? 1 : 0;
    List<Type> typeArguments = List.of();
    if (first < node.children().size() && node.child(first).is(JavaOp.TYPE_ARGUMENTS)) {
      file.mentionParts(node.child(first));
      typeArguments = symbols.declared.all(node.child(first++).children());
    }
    List<Type> arguments = file.expressions.arguments(node, first, inference);
    Lookup lookup =
        hasReceiver
            ? accessible(symbols.members.methods(receiver, node.name()), node)
            : file.names.inScope(node, true);
    List<Member> chosen = symbols.overloads.choose(lookup, arguments, List.of());
    if (chosen.isEmpty() || chosen.get(0).decl().file().isLibrary()) {
      GeneratedCalls.ofRepository(file, node, hasReceiver ? receiver : ownType(node));
    }
    if (chosen.isEmpty()) {
      followFrameworks(
          node, node.children().subList(first, node.children().size()), arguments, lookup);
      var inputs = new ArrayList<>(typeArguments);
      boolean isOnValue = hasReceiver && !(qualifier instanceof TypeName);
      inputs.addAll(
          handOver(arguments, isOnValue ? lookup.unseen() : List.of(Type.UNKNOWN), inference));
      Type owner = hasReceiver ? receiver : Names.typeAround(node);
      return file.faults.ofMember(node, SiteKind.CALL, owner, lookup, arguments.size())
          ? Type.UNKNOWN
          : reportUnseen(node, SiteKind.CALL, lookup, arguments.size(), inputs);
    }
    if (chosen.size() > 1) {
      report(node, SiteKind.CALL, chosen);
      return invokeAny(chosen, typeArguments, arguments, inference);
    }
    Member method = chosen.get(0);
    if (file.faults.ofAccess(node, SiteKind.CALL, node.name(), method)) {
      return invoke(method, typeArguments, arguments, inference);
    }
    if (hasReceiver && node.child(0).is(JavaOp.SUPER)) {
      file.out.undispatchedCall(node, method.decl());
    } else if (!hasReceiver && mayBeHidden(method, node)) {
      file.out.oneOf(node, SiteKind.CALL, List.of(method.decl()));
    } else {
      narrow(node, method, hasReceiver ? receiver : ownType(node));
      report(node, SiteKind.CALL, chosen);
    }
    if (field != null && method.decl().has(Flag.ABSTRACT)) {
      file.stored.called(node, field);
    }
    Type result = invoke(method, typeArguments, arguments, inference);
    return arguments.isEmpty() ? refine(node, receiver, result) : result;
  }

  /**
   * Whether a bare name reaches a method only past a class that may inherit a namesake unseen. An
   * import of the name speaks against that, as does a parameter of a class of the repository's.
   */
  private boolean mayBeHidden(Member method, Node call) {
    return method.decl().isDefinition()
        && file.names.hidingOf(call).mayHide(call.name(), Modifier.OVERRIDE.isOn(method.decl()))
        && call.file().module().members(call.name()).stream().noneMatch(it -> it.is(JavaOp.IMPORT))
        && symbols.members.signatureOf(method).parameters().stream()
            .noneMatch(it -> it instanceof Named named && named.decl().isDefinition());
  }

  private void followFrameworks(Node call, List<Node> arguments, List<Type> types, Lookup lookup) {
    file.httpCalls.call(call, arguments, lookup.unseen());
    file.views.call(call, arguments);
    file.functionalRoutes.call(call, arguments, types);
    file.events.call(call, types);
  }

  /** A call on a subclass of the method's own cannot run a sibling's override. */
  void narrow(Node site, Member method, Type receiver) {
    Decl owner = method.owner().decl();
    if (receiver instanceof Named named
        && named.decl() != owner
        && method.decl().isDefinition()
        && !method.isStatic()
        && symbols.supertypes.isSubclass(named.decl(), owner)) {
      file.out.receiver(site, named.decl());
    }
  }

  private static Type ownType(Node site) {
    Decl around = Names.classAround(site);
    return around == null ? Type.UNKNOWN : new Named(around);
  }

  /** Leaves out the members that a site may not use (JLS 6.6), unless that is all of them. */
  Lookup accessible(Lookup lookup, Node site) {
    if (lookup.found().size() <= 1 && lookup.unseen().isEmpty()) {
      return lookup;
    }
    Lookup kept = lookup.only(member -> isAccessible(member, site));
    return kept.found().isEmpty() && lookup.unseen().isEmpty() ? lookup : kept;
  }

  /** Reports a site that means one of these, of which there is at least one. */
  void report(Node site, SiteKind kind, List<Member> candidates) {
    Decl first = candidates.get(0).decl();
    if (candidates.size() > 1) {
      file.out.oneOf(site, kind, candidates.stream().map(Member::decl).toList());
      return;
    }
    if (kind == SiteKind.REF) {
      file.stored.referenced(site, first);
    }
    if (first.has(Flag.HIDDEN) && !first.label().isEmpty()) {
      GeneratedCalls.ofLombok(file, site, first);
    }
    // A generated method is no definition, but a call of it is one of what it implements.
    Decl owner = first.has(Flag.HIDDEN) ? first.owner() : null;
    List<Decl> implemented =
        owner == null ? List.of() : new Overrides(symbols, file.out).overriddenBy(first, owner);
    if (implemented.isEmpty()) {
      file.out.exact(site, kind, first);
    } else {
      file.out.oneOf(
          site,
          kind,
          implemented.stream()
              .filter(each -> each.has(Flag.ABSTRACT))
              .findFirst()
              .map(List::of)
              .orElse(List.of(first)));
    }
  }

  /**
   * Reports a site whose member is none that we can see, and gives its type.
   *
   * @param inputs the types of the values that it is given
   */
  Type reportUnseen(Node site, SiteKind kind, Lookup lookup, int argumentCount, List<Type> inputs) {
    var sources = new ArrayList<>(lookup.unseen());
    var candidates = new ArrayList<Decl>();
    boolean isLibrary = !sources.isEmpty();
    for (Type unseen : lookup.unseen()) {
      isLibrary &=
          unseen instanceof Foreign || (unseen instanceof Absent absent && absent.isLibrary());
      for (Decl type : classesBehind(unseen)) {
        for (Member member :
            symbols.members.within(type, site.name(), kind != SiteKind.USE).found()) {
          if (argumentCount == Edges.ANY_ARGUMENTS || member.takes(argumentCount)) {
            candidates.add(member.decl());
            sources.add(symbols.members.signatureOf(member).result());
          }
        }
      }
    }
    if (!isLibrary) {
      file.out.possible(site, kind, site.name(), Reach.ANY, argumentCount);
      return Type.UNKNOWN;
    }
    if (candidates.isEmpty()) {
      file.out.external(site, kind, site.name());
    } else {
      file.out.oneOf(site, kind, candidates);
    }
    sources.addAll(inputs);
    return symbols.libraries.madeFrom(sources);
  }

  /** The repository's classes that what looks like a library's value may be of. */
  private static List<Decl> classesBehind(Type unseen) {
    if (unseen instanceof Foreign foreign) {
      return foreign.handedIn();
    }
    return unseen instanceof Absent absent ? absent.namesakes() : List.of();
  }

  /**
   * Completes the arguments of a call whose parameters we cannot see, and gives their types and
   * those that the functions among them return.
   *
   * @param receivers where else the functions' own arguments can come from
   */
  List<Type> handOver(List<Type> arguments, List<Type> receivers, Inference inference) {
    var given = new ArrayList<Type>(arguments.size());
    var functions = new ArrayList<FunctionValue>();
    for (Type argument : arguments) {
      for (Type option : Union.optionsOf(argument)) {
        if (option instanceof FunctionValue function) {
          functions.add(function);
        } else {
          given.add(withoutTarget(option, inference));
        }
      }
    }
    for (FunctionValue function : functions) {
      var sources = new ArrayList<>(receivers.isEmpty() ? List.of(Type.UNKNOWN) : receivers);
      sources.addAll(given);
      for (Type result : function.bindBlindly(symbols.libraries.madeFrom(sources), inference)) {
        given.add(withoutTarget(result, inference));
      }
    }
    return given;
  }

  /** Passes arguments to a method, and gives its result. */
  Type invoke(Member method, List<Type> typeArguments, List<Type> arguments, Inference inference) {
    Callable signature = symbols.members.signatureOf(method);
    List<Decl> typeParameters = method.decl().typeParameters();
    if (!typeParameters.isEmpty() && !method.isErased()) {
      // One substitution for both kinds of parameter, as a receiver's type can name the method's.
      Substitution owners =
          method.isStatic() ? Substitution.NONE : JavaTypes.argumentsOf(method.owner());
      Substitution all =
          typeArguments.isEmpty()
              ? inference.open(typeParameters, owners)
              : owners.with(typeParameters, typeArguments);
      signature = symbols.declared.signatureOf(method.decl()).substitute(all);
    }
    pass(method, signature.parameters(), arguments, inference);
    return signature.result();
  }

  void pass(Member method, List<Type> parameters, List<Type> arguments, Inference inference) {
    boolean spreads = symbols.overloads.spreads(method, parameters, arguments);
    for (int i = 0; i < arguments.size(); i++) {
      inference.assign(arguments.get(i), Overloads.parameterAt(parameters, i, spreads));
    }
  }

  /** Goes on from undecided overloads with what they agree on. */
  Type invokeAny(
      List<Member> candidates,
      List<Type> typeArguments,
      List<Type> arguments,
      Inference inference) {
    Callable first = symbols.members.signatureOf(candidates.get(0));
    var parameters = new ArrayList<>(first.parameters());
    Type result = first.result();
    boolean isGeneric = false;
    for (Member candidate : candidates) {
      Callable other = symbols.members.signatureOf(candidate);
      isGeneric |=
          !candidate.decl().typeParameters().isEmpty()
              || candidate.decl().kind() == DeclKind.CONSTRUCTOR;
      for (int i = 0; i < parameters.size(); i++) {
        if (i >= other.parameters().size()
            || !other.parameters().get(i).equals(parameters.get(i))) {
          parameters.set(i, Type.UNKNOWN);
        }
      }
      result = agreed(result, other.result());
    }
    for (int i = 0; i < arguments.size(); i++) {
      inference.assign(
          arguments.get(i), isGeneric || i >= parameters.size() ? Type.UNKNOWN : parameters.get(i));
    }
    return Substitution.NONE
        .with(candidates.get(0).decl().typeParameters(), typeArguments)
        .apply(result);
  }

  private static Type agreed(Type first, Type second) {
    if (first.equals(second)) {
      return first;
    }
    if (first instanceof Named one && second instanceof Named other && one.decl() == other.decl()) {
      return new Named(one.decl(), Collections.nCopies(one.arguments().size(), Type.UNKNOWN));
    }
    return first instanceof Primitive && second instanceof Primitive ? Foreign.PLAIN : Type.UNKNOWN;
  }

  private static Type withoutTarget(Type value, Inference inference) {
    inference.assign(value, Type.UNKNOWN);
    return inference.solve(value);
  }

  /** Two methods have results that no signature can state (JLS 4.3.2, 10.7). */
  private Type refine(Node call, Type receiver, Type result) {
    if (call.name().equals("getClass")) {
      Decl around = Names.classAround(call);
      Type self = call.is(JavaOp.CALL) && around != null ? new Named(around) : receiver;
      return file.expressions.classOf(new Wildcard(symbols.declared.erasure(self), null));
    }
    return receiver instanceof ArrayOf && call.name().equals("clone") ? receiver : result;
  }

  boolean isAccessible(Member member, Node site) {
    Decl decl = member.decl();
    if (Modifier.PUBLIC.isOn(decl) || decl.file() == site.file()) {
      return true;
    }
    if (Modifier.PRIVATE.isOn(decl)) {
      return false;
    }
    if (JavaTypes.packageOf(decl).equals(site.file().module().name())) {
      return true;
    }
    if (!Modifier.PROTECTED.isOn(decl)) {
      return false;
    }
    if (decl.kind() == DeclKind.CONSTRUCTOR) {
      return site.is(JavaOp.SUPER_CALL)
          || site.children().stream().anyMatch(Decl.class::isInstance);
    }
    for (Decl type = Names.classAround(site); type != null; type = Names.classAround(type)) {
      if (symbols.supertypes.isSubclass(type, member.owner().decl())) {
        return true;
      }
    }
    return false;
  }
}
