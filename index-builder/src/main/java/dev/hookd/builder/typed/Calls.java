package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Scopes;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Application.Passing;
import dev.hookd.builder.typed.Callee.Parameter;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Types.Foreign;
import dev.hookd.builder.typed.Types.Functions;
import dev.hookd.builder.typed.Types.Lambda;
import dev.hookd.builder.typed.Types.Signature;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides calls in two steps. The first never looks into a lambda, and gives lambdas their
 * parameters; the second uses what they return. So ordinary code meets no cycle.
 */
public final class Calls {
  /** The type of a library's parameter, where the library is given values of the repository's. */
  private static final Type UNLISTED = new Foreign("", List.of(Type.UNKNOWN));

  private final Program program;
  private final Memo<Node, Choice> first;
  private final Memo<Node, Choice> second;

  Calls(Program program) {
    this.program = program;
    first = program.project.fileMemo(Choice.UNKNOWN, this::chooseFirst);
    second = program.project.fileMemo(Choice.UNKNOWN, this::chooseAgain);
  }

  /** For a {@link Form#CALL}, {@link Form#NEW}, {@link Form#DELEGATE} or {@link Form#OPERATOR}. */
  public Choice of(Node call) {
    Choice choice = first.get(call);
    return choice.best().size() > 1 ? second.get(call) : choice;
  }

  /** The type that a {@link Form#NEW} or {@link Form#DELEGATE} builds. */
  public Type built(Node creation) {
    Node type = creation.child(0);
    if (type.is(Form.EXPECTED)) {
      return program.dialect.built(program.contexts.expected(creation));
    }
    return type.is(Form.SUPER) && type.children().isEmpty()
        ? program.hierarchy.superclass(program.types.selfAround(creation))
        : program.types.resolve(type);
  }

  /** Chooses among what a name was found to mean, for arguments that need not be written. */
  public Choice choose(Lookup lookup, List<Argument> arguments, List<Type> stated) {
    var tiers = new ArrayList<Supplier<List<Callee>>>();
    for (List<Member> tier : lookup.tiers()) {
      tiers.add(() -> calleesOf(tier, lookup, arguments));
    }
    if (lookup.nameless() != null) {
      tiers.add(
          () -> program.callees.ofValue(Objects.requireNonNull(lookup.nameless()), lookup.from));
    }
    return choose(tiers, lookup, arguments, stated);
  }

  /** What the callees give, if they agree on it. */
  public Type result(Choice choice) {
    Type agreed = null;
    for (Application each : choice.best()) {
      Type result = each.callee().result().get();
      if (!each.callee().variables().isEmpty()) {
        result = infer(each, null, result).apply(result);
      }
      agreed = agreed == null || agreed.equals(result) ? result : disagreement(agreed, result);
    }
    return Objects.requireNonNullElse(agreed, Type.UNKNOWN);
  }

  Type typeOf(Node call) {
    Choice choice = of(call);
    if (choice.best().isEmpty()) {
      return mayBuildOwn(call.child(0))
          ? Type.UNKNOWN
          : namedByCapital(call, fromLibrary(call, choice, true));
    }
    Type result = result(choice);
    boolean holds = choice.gap() != Gap.UNKNOWN || choice.best().stream().allMatch(this::isRoots);
    return holds ? result : Type.UNKNOWN;
  }

  /** The types that the callees which are still in question take an argument as. */
  List<Type> parametersFor(Node call, Node argument) {
    Choice choice = first.get(call);
    if (choice.best().isEmpty()
        || (choice.gap() == Gap.UNKNOWN && choice.best().stream().anyMatch(Calls::isOwn))) {
      Type type = fromLibrary(call, choice, false);
      boolean isLibrarys =
          choice.gap() != Gap.UNKNOWN && choice.gap() != Gap.NONE && stated(call).isEmpty();
      return List.of((isLibrarys && type.equals(Type.UNKNOWN)) ? UNLISTED : type);
    }
    var types = new ArrayList<Type>();
    for (Application each : choice.best()) {
      for (Passing passing : each.passings()) {
        if (passing.argument().node() == argument) {
          boolean isUnlisted =
              passing.parameter().equals(Parameter.ANY)
                  && each.callee().constructs()
                  && !isOwn(each);
          types.add(
              isUnlisted
                  ? UNLISTED
                  : infer(each, passing, passing.declared()).apply(passing.declared()));
        }
      }
    }
    return types;
  }

  /** As where a class's import is lost, or was never written. */
  private boolean mayBuildOwn(Node callee) {
    return program.has(Rule.CALLS_CONSTRUCT)
        && callee.is(Form.NAME)
        && Nodes.receiver(callee) == null
        && program.types.isMisplaced(callee);
  }

  private Type namedByCapital(Node call, Type result) {
    Node callee = call.child(0);
    boolean builds =
        program.has(Rule.CAPITALS)
            && callee.is(Form.NAME)
            && Nodes.receiver(callee) == null
            && !callee.name().isEmpty()
            && Character.isUpperCase(callee.name().charAt(0))
            && !program.project.isPublished(Keys.types(callee.name()));
    if (!builds || first.get(call).gap() == Gap.UNKNOWN) {
      return result;
    }
    return new Foreign(
        callee.name(), result.equals(Type.EXTERNAL) ? List.of() : List.of(Type.UNKNOWN));
  }

  private static Type disagreement(Type one, Type other) {
    return Types.mayCarryOwn(one) || Types.mayCarryOwn(other) ? Type.UNKNOWN : Type.EXTERNAL;
  }

  /** Every value has the root's methods, so their results are known even where the value is not. */
  private boolean isRoots(Application application) {
    Decl decl = application.callee().decl();
    Type root = program.dialect.root();
    return decl != null && root != null && decl.owner() == Types.declOf(root);
  }

  /** A library can give back a value of the repository's only if it was given one. */
  private Type fromLibrary(Node call, Choice choice, boolean countsLambdas) {
    if (choice.gap() != Gap.LIBRARY || program.has(Rule.DYNAMIC)) {
      return Type.UNKNOWN;
    }
    boolean carries = stated(call).stream().anyMatch(Types::mayCarryOwn);
    for (Argument argument : arguments(call)) {
      boolean isFunction =
          argument.type() instanceof Lambda || argument.type() instanceof Functions;
      carries |= (countsLambdas || !isFunction) && Types.mayCarryOwn(argument.type());
    }
    return carries ? Type.UNKNOWN : Type.EXTERNAL;
  }

  /** Uses the results of the functions that are passed before an argument, or of all. */
  private Substitution infer(Application application, @Nullable Passing upTo, Type needed) {
    var inference = new Inference(program, application.callee().variables(), application.stated());
    if (!inference.isOpen(needed)) {
      return inference.solution();
    }
    for (Passing passing : application.all()) {
      inference.learn(passing.declared(), passing.argument().type());
      Signature wanted = program.conversions.signatureOf(passing.declared());
      if (wanted != null && passing.argument().type() instanceof Lambda lambda) {
        learnFromParameters(inference, wanted, lambda.decl());
      }
    }
    for (Passing passing : application.passings()) {
      if (passing.equals(upTo)) {
        break;
      }
      Signature wanted = program.conversions.signatureOf(passing.declared());
      if (wanted != null && inference.isOpen(wanted.result())) {
        inference.learn(wanted.result(), program.contexts.resultOf(passing.argument().type()));
      }
    }
    return inference.solution();
  }

  private void learnFromParameters(Inference inference, Signature wanted, Decl lambda) {
    List<Decl> parameters = lambda.parameters();
    for (int i = 0; i < parameters.size() && i < wanted.parameters().size(); i++) {
      if (parameters.get(i).type() != null) {
        inference.learn(wanted.parameters().get(i), program.types.of(parameters.get(i)));
      }
    }
  }

  private Choice chooseFirst(Node call) {
    Node head = call.child(0);
    if (call.is(Form.CALL) && head.is(Form.NAME)) {
      Lookup named = program.typer.lookUp(head, Wanted.CALLABLE);
      return choose(named, arguments(call, needsTypes(named)), stated(call));
    }
    List<Argument> arguments = arguments(call);
    if (call.is(Form.OPERATOR)) {
      return operator(call, arguments);
    }
    var lookup = new Lookup(program, call, "", Wanted.CALLABLE);
    Type type = call.is(Form.CALL) ? program.typer.of(head) : built(call);
    if (type.equals(Type.UNKNOWN)) {
      return Choice.UNKNOWN;
    }
    if (!Types.isOwn(type)) {
      lookup.gapIn(type);
    }
    Supplier<List<Callee>> callees =
        call.is(Form.CALL)
            ? () -> program.callees.ofValue(type, call)
            : () -> program.callees.constructors(type, call, arguments);
    return choose(List.of(callees), lookup, arguments, List.of());
  }

  private List<Callee> calleesOf(List<Member> tier, Lookup lookup, List<Argument> arguments) {
    var all = new ArrayList<Callee>(tier.size());
    tier.forEach(member -> all.addAll(program.callees.of(member, lookup.from, arguments)));
    return all;
  }

  /** Without overloads, the arguments' types serve only to infer type arguments. */
  private boolean needsTypes(Lookup callees) {
    if (program.has(Rule.OVERLOADS) || callees.tiers().size() > 1) {
      return true;
    }
    for (Member each : callees.nearest()) {
      Decl decl = each.decl();
      if (!Member.isFunction(decl)
          || decl.kind() == DeclKind.CONSTRUCTOR
          || !decl.typeParameters().isEmpty()) {
        return true;
      }
    }
    return false;
  }

  private Choice operator(Node call, List<Argument> others) {
    var left = new Argument(call.child(0), program.typer.of(call.child(0)));
    Lookup lookup = program.members.find(left.type(), call, call.name(), Wanted.CALLABLE);
    boolean isStatic =
        lookup.isEmpty() || lookup.nearest().stream().anyMatch(it -> it.decl().has(Flag.STATIC));
    if (!program.has(Rule.STATIC_OPERATORS) || !isStatic) {
      return choose(lookup, others, List.of());
    }
    List<Argument> all = Stream.concat(Stream.of(left), others.stream()).toList();
    var found = new LinkedHashMap<Decl, Member>();
    for (Argument operand : all) {
      program.members.find(operand.type(), call, call.name(), Wanted.CALLABLE).tiers().stream()
          .flatMap(List::stream)
          .forEach(member -> found.putIfAbsent(member.decl(), member));
    }
    var either = new Lookup(program, call, call.name(), Wanted.CALLABLE);
    either.add(List.copyOf(found.values()));
    either.gap(Gap.LIBRARY);
    return choose(either, all, List.of());
  }

  /** The nearest tier that takes the arguments wins; one that only may leaves the next in play. */
  private Choice choose(
      List<Supplier<List<Callee>>> tiers,
      Lookup lookup,
      List<Argument> arguments,
      List<Type> stated) {
    var ranking = new Ranking(program, lookup.from);
    var best = new ArrayList<Application>(1);
    var misfits = new ArrayList<Application>(0);
    var rejected = new ArrayList<Callee>(0);
    var seen = new HashSet<Decl>();
    boolean isSure = true;
    boolean mayBeHidden = false;
    for (int tier = 0; tier < tiers.size(); tier++) {
      var applicable = new ArrayList<Application>(1);
      for (Callee callee : tiers.get(tier).get()) {
        if (callee.decl() != null && callee.through() == null && !seen.add(callee.decl())) {
          continue;
        }
        Application applied = program.overloads.apply(callee, arguments, stated);
        if (applied == null) {
          rejected.add(callee);
        } else if (applied.fit() == Fit.NO) {
          misfits.add(applied);
        } else if (best.isEmpty()
            || best.stream().noneMatch(nearer -> ranking.covers(nearer, applied))) {
          applicable.add(applied);
        }
      }
      best.addAll(ranking.best(applicable));
      isSure &= applicable.isEmpty() || lookup.isSure(tier);
      for (Application each : applicable) {
        mayBeHidden |= mayBeHidden(each, lookup, tier);
      }
      if (tier + 1 < tiers.size() && applicable.stream().anyMatch(each -> each.fit().isCertain())) {
        break;
      }
    }
    if (best.isEmpty()) {
      return withoutFit(misfits, rejected, lookup);
    }
    Member only = best.size() == 1 ? best.get(0).callee().member() : null;
    if (only != null && only.isExtension() && program.dialect.isMeant(best.get(0), lookup.from)) {
      return new Choice(best, List.of(), Gap.NONE, true, null);
    }
    Gap gap = isSure ? Gap.NONE : Gap.UNKNOWN;
    for (Application each : best) {
      isSure &= !mayLoseToUnseen(each, lookup);
    }
    return new Choice(best, List.of(), gap, isSure && !mayBeHidden, null);
  }

  /**
   * Whether a nearer receiver may have an unseen member of this function's name that takes its
   * arguments too. Labels, the repository's classes and an import of the name speak against that.
   */
  private boolean mayBeHidden(Application application, Lookup lookup, int tier) {
    Decl decl = application.callee().decl();
    if (decl == null
        || !decl.isDefinition()
        || !lookup.hidingOf(tier).mayHide(lookup.name, Mark.OVERRIDE.isOn(decl))) {
      return false;
    }
    return decl.scope().kind().isContainer()
        && decl.kind() != DeclKind.MACRO
        && !application.callee().constructs()
        && !(program.has(Rule.CAPITALS) && Character.isUpperCase(lookup.name.charAt(0)))
        && application.all().stream()
            .noneMatch(it -> Types.isOwn(it.declared()) || !it.argument().label().isEmpty())
        && Scopes.lookUp(lookup.from, lookup.name, it -> it.kind() == DeclKind.IMPORT) == null;
  }

  /** Code that compiles calls something: if nothing else is there, our view of a type was wrong. */
  private Choice withoutFit(List<Application> misfits, List<Callee> rejected, Lookup lookup) {
    boolean isClosed = lookup.gap() == Gap.NONE;
    List<Application> own = misfits.stream().filter(Calls::isOwn).toList();
    if (own.isEmpty()
        || (!isClosed && lookup.forbidden() == null && own.stream().allMatch(Calls::isOverride))) {
      Gap gap = misfits.isEmpty() || !isClosed ? lookup.gap() : Gap.LIBRARY_OF_OWN;
      return new Choice(List.of(), rejected, gap, false, lookup.forbidden());
    }
    Gap gap = lookup.gap() == Gap.UNKNOWN ? Gap.UNKNOWN : Gap.NONE;
    return new Choice(misfits, List.of(), gap, isClosed && lookup.forbidden() == null, null);
  }

  private static boolean isOwn(Application application) {
    Decl decl = application.callee().decl();
    return decl == null ? application.callee().through() != null : !decl.file().isLibrary();
  }

  private static boolean isOverride(Application application) {
    Decl decl = application.callee().decl();
    return decl != null && Mark.OVERRIDE.isOn(decl);
  }

  /** An extension may not be for this receiver; an unseen base may overload what is overridden. */
  private boolean mayLoseToUnseen(Application application, Lookup lookup) {
    Decl decl = application.callee().decl();
    if (!application.receiver().fit().isCertain()) {
      return true;
    }
    return decl != null
        && lookup.gap() != Gap.NONE
        && program.has(Rule.INHERITED_OVERLOADS)
        && application.fit() != Fit.EXACT
        && isOverride(application)
        && program.overrides.basesOf(decl).isEmpty();
  }

  private Choice chooseAgain(Node call) {
    Choice choice = first.get(call);
    List<Application> left =
        choice.best().stream().map(this::withResults).filter(it -> it.fit() != Fit.NO).toList();
    if (left.isEmpty() || left.equals(choice.best())) {
      return choice;
    }
    boolean isOneTier =
        left.stream().map(each -> each.receiver().declared().equals(Types.VOID)).distinct().count()
            == 1;
    return choice.with(isOneTier ? new Ranking(program, call).best(left) : left);
  }

  /** Judges the functions that are passed by their results too. */
  private Application withResults(Application application) {
    var passings = new ArrayList<Passing>();
    for (Passing each : application.passings()) {
      Type given = each.argument().type();
      if (given instanceof Lambda || given instanceof Functions) {
        Type target = infer(application, null, each.declared()).apply(each.declared());
        Fit fit = program.contexts.fitOfResult(given, target, each.fit());
        passings.add(new Passing(each.argument(), each.parameter(), each.declared(), target, fit));
      } else {
        passings.add(each);
      }
    }
    return application.with(passings);
  }

  private List<Argument> arguments(Node call) {
    return arguments(call, true);
  }

  /** Their types are unknown unless they are asked for. */
  List<Argument> arguments(Node call, boolean withTypes) {
    var written = new ArrayList<Argument>(call.children().size() - 1);
    for (int i = 1; i < call.children().size(); i++) {
      Node node = call.child(i);
      written.add(new Argument(node, withTypes ? program.typer.of(node) : Type.UNKNOWN));
    }
    return program.dialect.arguments(call, written);
  }

  private List<Type> stated(Node call) {
    Node head = call.child(0);
    return call.is(Form.CALL) && head.is(Form.NAME)
        ? program.types.resolve(Nodes.typeArguments(head))
        : List.of();
  }
}
