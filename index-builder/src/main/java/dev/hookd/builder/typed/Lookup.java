package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Hiding;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A search for one name, and what it has found: tiers of declarations, the nearest first, and the
 * gaps through which something else may answer.
 */
public final class Lookup {
  public enum Wanted {
    /** A type or namespace. */
    TYPE,
    /** Anything. */
    VALUE,
    CALLABLE,
    /** What takes a receiver from outside the receiver's type. */
    EXTENSION
  }

  /** What could not be searched, the least troubling first. */
  public enum Gap {
    NONE,
    /** A library, whose answer would hold nothing of the repository's. */
    LIBRARY,
    /** A library or generator, whose answer may be of any type. */
    LIBRARY_OF_OWN,
    /** Anything, the repository included. */
    UNKNOWN
  }

  /** An implicit receiver, and how many tiers there were once it had been searched. */
  private record Passed(Type receiver, int tiers) {}

  public final Node from;
  public final String name;
  public final Wanted wanted;

  /** An implicit receiver of no known type. Its extensions count only if nothing else answers. */
  @Nullable Type vagueReceiver;

  private final Program program;
  private final List<List<Member>> tiers = new ArrayList<>(1);
  private Gap gap = Gap.NONE;
  private int sureTiers = Integer.MAX_VALUE;
  private List<Passed> passed = List.of();
  private boolean isEnded;
  private @Nullable Type nameless;
  private @Nullable Decl forbidden;

  public Lookup(Program program, Node from, String name, Wanted wanted) {
    this.program = program;
    this.from = from;
    this.name = name;
    this.wanted = wanted;
  }

  public List<List<Member>> tiers() {
    return tiers;
  }

  /** The nearest tier; empty if nothing was found. */
  public List<Member> nearest() {
    return tiers.isEmpty() ? List.of() : tiers.get(0);
  }

  public Gap gap() {
    return gap;
  }

  /** Whether nothing unknown stands before a tier. */
  public boolean isSure(int tier) {
    return tier < sureTiers;
  }

  /** What the receivers that were searched before a tier may have unseen. */
  Hiding hidingOf(int tier) {
    Hiding hiding = Hiding.NONE;
    for (Passed each : passed) {
      hiding = each.tiers <= tier ? hiding.or(program.dialect.hidingBy(each.receiver)) : hiding;
    }
    return hiding;
  }

  void pass(Type receiver) {
    passed = passed.isEmpty() ? new ArrayList<>(2) : passed;
    passed.add(new Passed(receiver, tiers.size()));
  }

  /** The type of an answer that has no declaration, as a namespace or a tuple's element. */
  public @Nullable Type nameless() {
    return nameless;
  }

  /** What would have answered, had it been within reach. */
  public @Nullable Decl forbidden() {
    return forbidden;
  }

  public boolean isEmpty() {
    return tiers.isEmpty() && nameless == null;
  }

  /** Whether outer scopes no longer matter. */
  public boolean isDone() {
    boolean collects =
        wanted == Wanted.EXTENSION
            || (wanted == Wanted.CALLABLE && program.has(Rule.OUTER_OVERLOADS));
    return isEnded || (!collects && !isEmpty());
  }

  public void end() {
    isEnded = true;
  }

  public void answer(Type type) {
    nameless = type;
  }

  public void gap(Gap found) {
    gap = found.compareTo(gap) > 0 ? found : gap;
    sureTiers = found == Gap.UNKNOWN ? Math.min(sureTiers, tiers.size()) : sureTiers;
  }

  /** Notes that a library's type may have the member. */
  public void gapIn(Type library) {
    gap(Types.mayCarryOwn(library) ? Gap.LIBRARY_OF_OWN : Gap.LIBRARY);
  }

  /** Adds, as one tier, those that it wants. */
  public void offer(List<Decl> declarations) {
    List<Decl> kept = wantedOf(declarations);
    if (!kept.isEmpty()) {
      add(
          kept.size() == 1
              ? List.of(Member.of(kept.get(0)))
              : kept.stream().map(Member::of).toList());
    }
  }

  List<Decl> wantedOf(List<Decl> declarations) {
    if (declarations.size() > 1) {
      return declarations.stream().filter(this::wants).toList();
    }
    return declarations.isEmpty() || wants(declarations.get(0)) ? declarations : List.of();
  }

  /** Adds a tier, of which a call keeps the functions and any other use the variables. */
  public void add(List<Member> tier) {
    List<Member> kept = tier;
    if (wanted == Wanted.CALLABLE) {
      kept = those(tier, member -> !Member.isVariable(member.decl()));
      kept = kept.isEmpty() ? those(tier, program.callees::mayBeCalled) : kept;
    } else if (wanted != Wanted.EXTENSION && tier.size() > 1) {
      kept = those(tier, member -> Member.isVariable(member.decl()));
      kept = kept.isEmpty() ? those(tier, member -> Member.isType(member.decl())) : kept;
      kept = kept.isEmpty() ? tier : kept;
    }
    if (!kept.isEmpty()) {
      tiers.add(kept);
    }
  }

  /** Whether a declaration of its name is of the right kind, in the build, and within reach. */
  public boolean wants(Decl decl) {
    if (!isOfWantedKind(decl) || refusesAsValue(decl) || Mark.UNLISTED.isOn(decl) || !sees(decl)) {
      return false;
    }
    if (!program.dialect.suits(decl, this)) {
      return false;
    }
    boolean isInReach = program.members.isInReach(decl, from);
    forbidden = isInReach ? forbidden : decl;
    return isInReach;
  }

  /** Code of the usual build sees nothing that this build leaves out. */
  public boolean sees(Decl decl) {
    return !Mark.DORMANT.isOn(decl) || Nodes.has(from, Nodes.DORMANT);
  }

  boolean refusesAsValue(Decl decl) {
    Decl around = from.enclosing();
    return wanted == Wanted.VALUE
        && program.has(Rule.MARKED_REFERENCES)
        && Member.isFunction(decl)
        && !(around != null && around.kind() == DeclKind.IMPORT);
  }

  private boolean isOfWantedKind(Decl decl) {
    if (decl.kind() == DeclKind.IMPORT
        || decl.kind() == DeclKind.EXTENSION
        || decl.kind() == DeclKind.MODULE
        || isConstructor(decl)) {
      return false;
    }
    Decl extended = Member.extendedBy(decl);
    if (wanted == Wanted.EXTENSION || (extended != null && extended.has(Flag.RECEIVER))) {
      Decl around = from.enclosing();
      boolean isImported =
          wanted == Wanted.VALUE && around != null && around.kind() == DeclKind.IMPORT;
      return extended != null && (wanted == Wanted.EXTENSION || isImported);
    }
    if (Member.isType(decl)) {
      return (wanted != Wanted.CALLABLE || program.has(Rule.CALLS_CONSTRUCT)) && hasArity(decl);
    }
    return wanted != Wanted.TYPE
        && !(wanted == Wanted.CALLABLE && Member.isVariable(decl) && isInitializerOf(decl));
  }

  private boolean isConstructor(Decl decl) {
    Decl owner = decl.owner();
    return decl.kind() == DeclKind.CONSTRUCTOR
        && owner != null
        && decl.name().equals(program.dialect.constructorName(owner));
  }

  private boolean hasArity(Decl type) {
    return !program.has(Rule.TYPE_ARITY)
        || type.typeParameters().size() == Nodes.typeArguments(from).size();
  }

  /** Whether the search is made from a variable's own value. */
  boolean isInitializerOf(Decl variable) {
    for (Decl around = from.enclosing(); around != null; around = around.enclosing()) {
      if (around == variable) {
        return variable.kind() == DeclKind.LOCAL || variable.type() == null;
      }
    }
    return false;
  }

  private static List<Member> those(List<Member> tier, Predicate<Member> wanted) {
    return tier.size() == 1 && wanted.test(tier.get(0))
        ? tier
        : tier.stream().filter(wanted).toList();
  }
}
