package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.lang.java.JavaTypes.ArrayOf;
import dev.hookd.builder.lang.java.Members.Lookup;
import dev.hookd.builder.lang.java.Members.Member;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses among methods or constructors of one name (JLS 15.12.2). */
final class Overloads {
  /** The phases in which applicability is tried. */
  private enum Phase {
    STRICT,
    LOOSE,
    VARIADIC
  }

  /** A method as one call would use it; its own type parameters are open in {@code parameters}. */
  private record Candidate(Member member, List<Type> declared, List<Type> parameters) {
    /** One call has one candidate for each member. */
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Candidate that && member.decl() == that.member.decl();
    }

    @Override
    public int hashCode() {
      return member.decl().hashCode();
    }
  }

  private static final Phase[] PHASES = Phase.values();

  private final Symbols symbols;

  Overloads(Symbols symbols) {
    this.symbols = symbols;
  }

  /**
   * The members that a call may mean: one if the types decide it, and none if it fits none.
   *
   * @param classParameters a diamond's, which are inferred with a constructor's own
   */
  List<Member> choose(Lookup lookup, List<Type> arguments, List<Decl> classParameters) {
    List<Member> byCount = lookup.taking(arguments.size());
    boolean isComplete = lookup.unseen().isEmpty();
    if (byCount.isEmpty() || (byCount.size() == 1 && isComplete)) {
      return byCount;
    }
    List<Member> applicable = applicable(byCount, arguments, classParameters);
    // Code that compiles calls one of them: it is our types that were not good enough.
    return applicable.isEmpty() && isComplete ? byCount : applicable;
  }

  /** The members that fit the arguments and that no other certainly comes before. */
  List<Member> applicable(List<Member> members, List<Type> arguments, List<Decl> classParameters) {
    var candidates = new ArrayList<Candidate>(members.size());
    for (Member member : members) {
      candidates.add(candidate(member, classParameters));
    }
    var chosen = new ArrayList<Member>(1);
    for (Phase phase : PHASES) {
      var sure = new ArrayList<Candidate>();
      var possible = new ArrayList<Candidate>();
      for (Candidate candidate : candidates) {
        Fit fit = fit(candidate, arguments, phase);
        if (fit != Fit.NO) {
          possible.add(candidate);
        }
        if (fit == Fit.YES) {
          sure.add(candidate);
        }
      }
      for (Candidate candidate : possible) {
        if (!chosen.contains(candidate.member())
            && !isBeaten(candidate, sure, possible, arguments, phase)
            && !(phase == Phase.VARIADIC && isForestalled(candidate, candidates, arguments))) {
          chosen.add(candidate.member());
        }
      }
      if (!sure.isEmpty()) {
        break;
      }
    }
    return chosen;
  }

  /** Whether a call hands a variadic method its last arguments one by one. */
  boolean spreads(Member member, List<Type> parameters, List<Type> arguments) {
    if (!member.isVariadic()) {
      return false;
    }
    int last = parameters.size() - 1;
    if (arguments.size() != parameters.size()) {
      return true;
    }
    Type argument = Open.strip(arguments.get(last));
    return argument instanceof Open
        || symbols.subtyping.passes(argument, parameters.get(last), false) == Fit.NO;
  }

  static Type parameterAt(List<Type> parameters, int index, boolean spreads) {
    int last = parameters.size() - 1;
    if (!spreads || index < last) {
      return parameters.get(index);
    }
    return parameters.get(last) instanceof ArrayOf array ? array.element() : Type.UNKNOWN;
  }

  private Candidate candidate(Member member, List<Decl> classParameters) {
    List<Type> declared = symbols.members.signatureOf(member).parameters();
    Substitution opened =
        open(open(Substitution.NONE, classParameters), member.decl().typeParameters());
    return new Candidate(member, declared, opened.apply(declared));
  }

  private Substitution open(Substitution earlier, List<Decl> typeParameters) {
    Substitution all = earlier;
    for (Decl parameter : typeParameters) {
      var open = new Open();
      for (Type bound : symbols.declared.boundsOf(parameter)) {
        Type erased = symbols.declared.erasure(bound);
        if (!JavaTypes.isObject(erased)) {
          open.uppers.add(erased);
        }
      }
      all = all.with(parameter, open);
    }
    return all;
  }

  private Fit fit(Candidate candidate, List<Type> arguments, Phase phase) {
    boolean spreads = phase == Phase.VARIADIC;
    if (spreads
        ? !candidate.member().isVariadic()
        : candidate.parameters().size() != arguments.size()) {
      return Fit.NO;
    }
    Fit fit = Fit.YES;
    for (int i = 0; i < arguments.size() && fit != Fit.NO; i++) {
      Type parameter = parameterAt(candidate.parameters(), i, spreads);
      fit = fit.and(symbols.subtyping.passes(arguments.get(i), parameter, phase != Phase.STRICT));
    }
    return fit;
  }

  private boolean isBeaten(
      Candidate candidate,
      List<Candidate> sure,
      List<Candidate> possible,
      List<Type> arguments,
      Phase phase) {
    for (Candidate rival : possible) {
      boolean isSure = sure.contains(rival);
      if (rival.member().decl() != candidate.member().decl()
          && (isSure || fitsWhenever(rival, phase, candidate, phase, arguments))) {
        Fit own = specificity(candidate, rival, arguments, phase);
        // To be chosen over one that fits, a method must be the more specific.
        if ((own == Fit.NO && isSure && !sure.contains(candidate))
            || (own != Fit.YES && specificity(rival, candidate, arguments, phase) == Fit.YES)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether an earlier phase finds a method whenever this one could spread the arguments. */
  private boolean isForestalled(
      Candidate variadic, List<Candidate> candidates, List<Type> arguments) {
    return candidates.stream()
        .anyMatch(
            rival ->
                rival.parameters().size() == arguments.size()
                    && fitsWhenever(rival, Phase.LOOSE, variadic, Phase.VARIADIC, arguments));
  }

  /** Whether the first fits if the second does: it is in doubt only where they are alike. */
  private boolean fitsWhenever(
      Candidate first, Phase phase, Candidate second, Phase secondPhase, List<Type> arguments) {
    boolean spreads = phase == Phase.VARIADIC;
    for (int i = 0; i < arguments.size(); i++) {
      Type parameter = parameterAt(first.parameters(), i, spreads);
      if (symbols.subtyping.passes(arguments.get(i), parameter, phase != Phase.STRICT) != Fit.YES
          && !isAlike(
              parameter, parameterAt(second.parameters(), i, secondPhase == Phase.VARIADIC))) {
        return false;
      }
    }
    return true;
  }

  private boolean isAlike(Type first, Type second) {
    return (first instanceof Open one && second instanceof Open other)
        ? one.uppers.equals(other.uppers)
        : symbols.declared.erasure(first).equals(symbols.declared.erasure(second));
  }

  /** Whether the first is at least as specific as the second (JLS 15.12.2.5). */
  private Fit specificity(Candidate first, Candidate second, List<Type> arguments, Phase phase) {
    boolean spreads = phase == Phase.VARIADIC;
    int count =
        Math.max(arguments.size(), Math.max(first.declared().size(), second.declared().size()));
    Fit all = Fit.YES;
    for (int i = 0; i < count && all != Fit.NO; i++) {
      Type argument = i < arguments.size() ? Open.strip(arguments.get(i)) : Type.UNKNOWN;
      all =
          all.and(
              specificity(
                  parameterAt(first.declared(), i, spreads),
                  parameterAt(second.parameters(), i, spreads),
                  argument));
    }
    return all;
  }

  private Fit specificity(Type mine, Type theirs, Type argument) {
    Fit fit = symbols.subtyping.isSubtype(mine, theirs);
    if (fit != Fit.YES && argument instanceof FunctionValue function) {
      return function.prefers(mine, theirs) ? Fit.YES : Fit.MAYBE;
    }
    // Both take the argument, so the one that names its very class is below the other.
    return fit == Fit.MAYBE && !JavaTypes.isVague(argument) && isAlike(argument, mine)
        ? Fit.YES
        : fit;
  }
}
