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
import dev.hookd.builder.lang.typescript.check.Types.Foreign;
import dev.hookd.builder.lang.typescript.check.Types.Intersection;
import dev.hookd.builder.lang.typescript.check.Types.Rest;
import dev.hookd.builder.lang.typescript.check.Types.Statics;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a call's signature and infers its type arguments. An argument that holds a function takes
 * types from the arguments before it and from those that hold none, so the questions never circle.
 */
final class Calls {
  /**
   * The signatures that a call uses: one, or one for each option of a union.
   *
   * @param callee the reduced type of what is called
   */
  private record Choice(Type callee, List<Signature> signatures) {}

  /**
   * What a call gives.
   *
   * @param signature the one that it uses, with values for its type parameters
   * @param open type parameters that its arguments say nothing about
   * @param partial the result, with those left in it
   */
  record Outcome(Type result, @Nullable Signature signature, List<Decl> open, Type partial) {
    static Outcome of(Type result) {
      return new Outcome(result, null, List.of(), result);
    }
  }

  /** An argument, and the member of it that asks, if it is an object literal. */
  private record Argument(Node call, int position, @Nullable Decl member) {}

  private final Checker checker;
  private final Memo<Node, Choice> choices;
  private final Memo<Node, Outcome> outcomes;
  private final Memo<Argument, Type> expected;

  Calls(Checker checker) {
    this.checker = checker;
    choices = checker.fileMemo(new Choice(Type.UNKNOWN, List.of()), this::choose);
    outcomes = checker.fileMemo(Outcome.of(Type.UNKNOWN), this::resolve);
    expected = checker.fileMemo(Type.UNKNOWN, this::findExpected);
  }

  Outcome outcomeOf(Node call) {
    return outcomes.get(call);
  }

  /** The signature that a call uses, before inference; null if there is not just one. */
  @Nullable Signature signatureOf(Node call) {
    List<Signature> signatures = choices.get(call).signatures;
    return signatures.size() == 1 ? signatures.get(0) : null;
  }

  Type expectedArgument(Node call, int position, @Nullable Decl member) {
    Signature only = signatureOf(call);
    boolean infers = only != null && !only.typeParameters().isEmpty();
    return expected.get(new Argument(call, position, infers ? member : null));
  }

  private Choice choose(Node call) {
    Node target = call.child(0);
    boolean isSuper = target.is(TsOp.SUPER);
    Type callee =
        checker.reduction.apparent(
            isSuper ? checker.expressions.baseClass(target) : checker.typeOf(target));
    var chosen = new ArrayList<Signature>(1);
    for (Type option : Union.optionsOf(callee)) {
      List<Signature> all = checker.callables.signaturesOf(option, isSuper || Mod.NEW.on(call));
      if (all.isEmpty() && Mod.JSX.on(call)) {
        all = checker.callables.signaturesOf(option, true);
      }
      if (!all.isEmpty()) {
        Signature best = all.size() == 1 ? all.get(0) : firstApplicable(all, call);
        chosen.add(withGivenTypes(best, call));
      }
    }
    return new Choice(callee, chosen);
  }

  private Signature withGivenTypes(Signature signature, Node call) {
    List<Node> given = Syntax.typeArguments(call);
    if (call.child(0).is(TsOp.SUPER)) {
      Type base = checker.typeOf(call.child(0));
      return base instanceof Named named
          ? signature.instantiated(Substitution.of(named))
          : signature;
    }
    if (given.isEmpty()) {
      return signature;
    }
    List<Decl> parameters = signature.typeParameters();
    List<Type> values = checker.written.withDefaults(parameters, checker.written.of(given));
    return signature.instantiated(Substitution.NONE.with(parameters, values));
  }

  private Signature firstApplicable(List<Signature> overloads, Node call) {
    List<Node> arguments = Syntax.arguments(call);
    boolean spreads = arguments.stream().anyMatch(each -> each.is(TsOp.SPREAD));
    int typeCount = Syntax.typeArguments(call).size();
    var fitting = new ArrayList<Signature>();
    for (Signature each : overloads) {
      boolean hasRoom =
          each.isVariadic() || (!spreads && arguments.size() <= each.decl().parameters().size());
      if (hasRoom
          && (spreads || arguments.size() >= each.requiredCount())
          && typeCount <= each.typeParameters().size()) {
        fitting.add(each);
      }
    }
    for (int i = 0; i < fitting.size() && fitting.size() > 1; i++) {
      if (accepts(withConstraints(fitting.get(i)), arguments)) {
        return fitting.get(i);
      }
    }
    return fitting.isEmpty() ? overloads.get(overloads.size() - 1) : fitting.get(0);
  }

  private Signature withConstraints(Signature signature) {
    Substitution unknown = signature.env().with(signature.typeParameters(), List.of());
    Substitution bounds = Substitution.NONE;
    for (Decl parameter : signature.typeParameters()) {
      boolean isFree = parameter.supertypes().isEmpty();
      bounds =
          bounds.with(
              parameter,
              isFree ? Type.UNKNOWN : unknown.apply(checker.reduction.constraintOf(parameter)));
    }
    return signature.instantiated(bounds);
  }

  private boolean accepts(Signature signature, List<Node> arguments) {
    for (int i = 0; i < arguments.size() && !arguments.get(i).is(TsOp.SPREAD); i++) {
      Node argument = arguments.get(i);
      // A function's or an object's type is lazy, but that of a call that holds one is not.
      boolean canBeAsked = argument instanceof Decl || !Syntax.isContextual(argument);
      if (canBeAsked
          && !checker.assignability.mayFit(
              checker.typeOf(argument), checker.callables.parameterAt(signature, i))) {
        return false;
      }
    }
    return true;
  }

  private Outcome resolve(Node call) {
    Choice choice = choices.get(call);
    var results = new ArrayList<Type>();
    for (Type option : Union.optionsOf(choice.callee)) {
      if (option instanceof Foreign foreign) {
        results.add(checker.foreign.resultOf(foreign, call));
      }
    }
    if (Mod.JSX.on(call)) {
      return Outcome.of(Foreign.PLAIN);
    }
    if (Mod.NEW.on(call)
        && choice.callee instanceof Intersection mixed
        && mixed.parts().get(0) instanceof Statics) {
      return Outcome.of(
          checker.callables.instanceOf(mixed, checker.written.of(Syntax.typeArguments(call))));
    }
    if (choice.signatures.size() == 1 && results.isEmpty()) {
      return instantiate(choice.signatures.get(0), call);
    }
    choice.signatures.forEach(each -> results.add(instantiate(each, call).result));
    return Outcome.of(results.isEmpty() ? Type.UNKNOWN : Types.bounded(Union.of(results)));
  }

  private Outcome instantiate(Signature signature, Node call) {
    Type generic = checker.callables.resultOf(signature);
    List<Decl> parameters = signature.typeParameters();
    if (parameters.isEmpty()
        || (signature.predicate() == null && !Types.mentions(generic, parameters))) {
      return new Outcome(Types.bounded(generic), signature, List.of(), generic);
    }
    Inference inference = inferFromArguments(signature, call, Syntax.arguments(call).size());
    if (Mod.CONTEXTUAL.on(call) && !inference.open().isEmpty()) {
      inference.inferFromExpected(generic, checker.expectations.of(call));
    }
    Substitution values = inference.solve(signature.env(), false);
    Substitution known = values;
    List<Decl> open = inference.open();
    for (Decl each : open) {
      known = known.with(each, new Variable(each));
    }
    Signature solved = signature.instantiated(values);
    Type result = Types.bounded(checker.callables.resultOf(solved));
    Type partial =
        open.isEmpty() ? result : checker.callables.resultOf(signature.instantiated(known));
    return new Outcome(result, solved, open, partial);
  }

  private Type findExpected(Argument argument) {
    Node call = argument.call;
    var types = new ArrayList<Type>(1);
    for (Signature signature : choices.get(call).signatures) {
      Type formal = checker.callables.parameterAt(signature, argument.position);
      if (Types.mentions(formal, signature.typeParameters())) {
        Inference inference = inferFromArguments(signature, call, argument.position);
        Node written = Syntax.arguments(call).get(argument.position);
        if (written.is(TsOp.OBJECT)) {
          inference.inferFromData(formal, written, argument.member);
        }
        if (!inference.open().isEmpty() && !Mod.JSX.on(call)) {
          inference.inferFromExpected(
              checker.callables.resultOf(signature), checker.expectations.of(call));
        }
        Signature solved = signature.instantiated(inference.solve(signature.env(), false));
        formal = checker.callables.parameterAt(solved, argument.position);
      }
      types.add(formal);
    }
    return types.isEmpty() ? Type.UNKNOWN : Union.of(types);
  }

  /** From the arguments before a position, and from the later ones that ask for no context. */
  private Inference inferFromArguments(Signature signature, Node call, int limit) {
    var inference = new Inference(checker, signature.typeParameters());
    Decl receiver = signature.receiver();
    if (receiver != null && call.child(0).is(TsOp.MEMBER)) {
      inference.infer(
          checker.callables.typeOf(signature, receiver), checker.typeOf(call.child(0).child(0)));
    }
    List<Node> arguments = Syntax.arguments(call);
    List<Decl> parameters = signature.decl().parameters();
    int fixed = parameters.size() - (signature.isVariadic() ? 1 : 0);
    var rest = new ArrayList<Type>();
    for (int i = 0; i < arguments.size(); i++) {
      Node argument = arguments.get(i);
      if (i == limit || (i > limit && Syntax.isContextual(argument))) {
        continue;
      }
      if (i < fixed) {
        Type formal = checker.callables.typeOf(signature, parameters.get(i));
        if (Types.mentions(formal, signature.typeParameters())) {
          inference.infer(formal, typeAgainst(argument, formal, inference));
        }
      } else if (signature.isVariadic()) {
        boolean spreads = argument.is(TsOp.SPREAD);
        rest.add(spreads ? new Rest(checker.typeOf(argument.child(0))) : checker.typeOf(argument));
      }
    }
    if (!rest.isEmpty()) {
      inference.infer(checker.callables.typeOf(signature, parameters.get(fixed)), new Tuple(rest));
    }
    return inference;
  }

  /** A generic call such as {@code take(1)} learns the rest from the parameter that it fills. */
  private Type typeAgainst(Node argument, Type formal, Inference outer) {
    Outcome inner = argument.is(TsOp.CALL) ? outcomeOf(argument) : null;
    if (inner == null || inner.open.isEmpty()) {
      return checker.typeOf(argument);
    }
    var inference = new Inference(checker, inner.open);
    inference.inferFromExpected(inner.partial, outer.solve(Substitution.NONE, false).apply(formal));
    Substitution settled = Objects.requireNonNull(inner.signature).env();
    return inference.solve(settled, false).apply(inner.partial);
  }
}
