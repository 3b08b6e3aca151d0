package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Substitution;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.bind.Type.Variable;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.typed.Types.Foreign;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.model.Confidence;
import dev.hookd.model.Fault;
import dev.hookd.model.SiteKind;
import dev.hookd.model.UnwrittenCaller;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which methods override or implement which. */
public final class Overrides {
  private final Program program;
  private final Memo<Decl, List<Decl>> bases;

  Overrides(Program program) {
    this.program = program;
    bases = program.project.memo(List.of(), this::findBases);
  }

  /** The methods or properties that one directly overrides or implements. */
  public List<Decl> basesOf(Decl member) {
    return bases.get(member);
  }

  /** Exact if two members have the same parameters, maybe if they could have. */
  public Fit match(Member lower, Member upper) {
    Decl one = lower.decl();
    Decl other = upper.decl();
    if (Member.isFunction(one) != Member.isFunction(other)) {
      boolean areBare = one.parameters().isEmpty() && other.parameters().isEmpty();
      return (areBare && program.has(Rule.NAMES_CALL) && program.has(Rule.OVERLOADS))
          ? Fit.EXACT
          : Fit.NO;
    }
    if (!program.has(Rule.OVERLOADS)) {
      return Fit.EXACT;
    }
    if (one.parameters().size() != other.parameters().size()
        || one.typeParameters().size() != other.typeParameters().size()) {
      return Fit.NO;
    }
    List<Type> variables = one.typeParameters().stream().<Type>map(Variable::new).toList();
    Substitution renaming = upper.substitution().with(other.typeParameters(), variables);
    Fit fit = Fit.EXACT;
    for (int i = 0; i < one.parameters().size() && fit != Fit.NO; i++) {
      Decl mine = one.parameters().get(i);
      Decl theirs = other.parameters().get(i);
      Type type = lower.substitution().apply(program.types.of(mine));
      Type wanted = renaming.apply(program.types.of(theirs));
      boolean isPassedAlike =
          Mark.BY_REFERENCE.isOn(mine) == Mark.BY_REFERENCE.isOn(theirs)
              && (!program.has(Rule.LABELS)
                  || program.dialect.labelOf(mine).equals(program.dialect.labelOf(theirs)));
      Fit same = type.equals(wanted) ? Fit.EXACT : program.conversions.same(type, wanted);
      fit = isPassedAlike ? fit.and(same) : Fit.NO;
    }
    return fit;
  }

  void reportType(Decl type, Edges out) {
    Type self = program.types.self(type);
    Decl lower = type.kind() == DeclKind.EXTENSION ? Types.declOf(self) : type;
    for (Type supertype : program.types.resolve(type.supertypes())) {
      if (lower != null && supertype instanceof Named named) {
        program.symbols.partsOf(named.decl()).forEach(part -> out.inherits(lower, part));
      }
    }
    if (!type.supertypes().isEmpty() && !isAbstractKind(type)) {
      reportDuties(type, self, out);
    }
  }

  void reportMember(Decl definition, Edges out) {
    Decl member = program.dialect.declarationOf(definition);
    Decl owner = member.owner();
    if (owner == null) {
      return;
    }
    if (!canOverride(member)) {
      // A protocol can demand a static method, though no call is dispatched to it.
      if (member.has(Flag.STATIC) && owner.kind().isType() && program.has(Rule.LABELS)) {
        reportUnseenBases(definition, member, program.types.self(owner), out);
      }
      return;
    }
    List<Decl> found = basesOf(member);
    for (Decl base : found) {
      program
          .dialect
          .definitionsOf(base, definition)
          .forEach(each -> out.inherits(definition, each));
    }
    Type self = program.types.self(owner);
    if (Mark.OVERRIDE.isOn(member) && found.isEmpty()) {
      reportBaseless(definition, self, out);
    } else if (found.isEmpty()) {
      reportUnseenBases(definition, member, self, out);
    }
  }

  private void reportUnseenBases(Decl definition, Decl member, Type self, Edges out) {
    if (!Member.isFunction(member)) {
      return;
    }
    for (Type ancestor : program.hierarchy.ancestors(self)) {
      if (ancestor instanceof Foreign foreign
          && program.dialect.mayImplementUnseen(member, foreign)) {
        out.calledBy(definition, new UnwrittenCaller.LibraryBase(foreign.name()));
      }
    }
  }

  private void reportBaseless(Decl member, Type self, Edges out) {
    if (program.hierarchy.isClosed(self)) {
      if (!Mark.DORMANT.isOn(member)) {
        out.unresolved(member, SiteKind.TYPE, member.name(), Fault.NO_BASE, null);
      }
      return;
    }
    Type stated = statedBase(member);
    String base =
        (stated == null ? program.hierarchy.ancestors(self) : List.of(stated))
            .stream()
                .filter(each -> !Types.isOwn(each) && !Types.nameOf(each).isEmpty())
                .map(Types::nameOf)
                .findFirst()
                .orElse("base");
    out.overridesExternal(member, base + "." + member.name());
  }

  /** A class may meet an interface with a method that it inherits, or fail to meet it. */
  private void reportDuties(Decl type, Type self, Edges out) {
    List<Type> ancestors = program.hierarchy.ancestors(self);
    for (Type ancestor : ancestors.subList(1, ancestors.size())) {
      if (!(ancestor instanceof Named named) || !isAbstract(named.decl())) {
        continue;
      }
      for (Decl duty : named.decl().members()) {
        if (duty.has(Flag.ABSTRACT) && canOverride(duty) && !Mark.DORMANT.isOn(duty)) {
          reportDuty(type, ancestors, new Member(duty, Substitution.of(named), null, false), out);
        }
      }
    }
  }

  private void reportDuty(Decl type, List<Type> ancestors, Member duty, Edges out) {
    Decl wanted = duty.decl();
    for (Type ancestor : ancestors) {
      for (Member each : namesakes(ancestor, wanted.name())) {
        if (!each.decl().has(Flag.ABSTRACT) && match(each, duty) != Fit.NO) {
          Type dutyOwner = program.types.selfAround(wanted);
          if (program.hierarchy.as(ancestor, dutyOwner) == null && canOverride(each.decl())) {
            out.inherits(each.decl(), wanted);
            if (wanted.file().isLibrary() && each.decl().file() != type.file()) {
              // Only its own file can say that a library calls it.
              out.byConvention(type, each.decl(), Confidence.POSSIBLE);
            }
          }
          return;
        }
      }
    }
    boolean isCertain =
        !type.has(Flag.ABSTRACT)
            && type.kind() != DeclKind.EXTENSION
            && !Mark.DORMANT.isOn(type)
            && Member.isFunction(wanted)
            && program.hierarchy.isClosed(ancestors.get(0));
    if (isCertain) {
      out.unresolved(type, SiteKind.TYPE, wanted.name(), Fault.MISSING_METHOD, wanted);
    }
  }

  private List<Decl> findBases(Decl member) {
    Decl owner = member.owner();
    if (owner == null || !canOverride(member)) {
      return List.of();
    }
    var found = new ArrayList<Decl>();
    var covered = new ArrayList<Type>();
    Type self = program.types.self(owner);
    Type stated = statedBase(member);
    for (Type ancestor : stated == null ? program.hierarchy.ancestors(self) : List.of(stated)) {
      boolean mayOverride =
          Mark.OVERRIDE.isOn(member)
              || !program.has(Rule.MARKED_OVERRIDES)
              || (Types.isKind(ancestor, DeclKind.INTERFACE) && !isAbstractKind(owner));
      // An extension of an interface may give a default for what the interface itself demands.
      boolean isDefault = owner.kind() == DeclKind.EXTENSION && program.dialect.isInterface(self);
      if (mayOverride
          && (isDefault || !Hierarchy.isSame(ancestor, self))
          && !covered.contains(ancestor)) {
        List<Decl> here = overriddenIn(ancestor, member);
        found.addAll(here);
        if (!here.isEmpty()
            && !(program.has(Rule.BARE_INTERFACES) && Types.isKind(ancestor, DeclKind.INTERFACE))) {
          covered.addAll(program.hierarchy.ancestors(ancestor));
        }
      }
    }
    return found;
  }

  private List<Decl> overriddenIn(Type ancestor, Decl member) {
    var exact = new ArrayList<Decl>();
    var likely = new ArrayList<Decl>();
    for (Member upper : namesakes(ancestor, member.name())) {
      Decl base = upper.decl();
      if (base != member
          && (base.has(Flag.ABSTRACT)
              || !Hierarchy.isSame(ancestor, program.types.selfAround(member)))
          && canOverride(base)
          && program.dialect.isOverridable(base)
          && !Mark.UNLISTED.isOn(base)
          && base.has(Flag.STATIC) == member.has(Flag.STATIC)) {
        Fit fit = match(Member.of(member), upper);
        if (fit != Fit.NO) {
          (fit == Fit.EXACT ? exact : likely).add(base);
        }
      }
    }
    return exact.isEmpty() ? likely : exact;
  }

  private List<Member> namesakes(Type type, String name) {
    var substitution = type instanceof Named named ? Substitution.of(named) : Substitution.NONE;
    return program.members.declaredIn(type, name).stream()
        .filter(decl -> !Member.isType(decl))
        .map(decl -> new Member(decl, substitution, null, false))
        .toList();
  }

  /** The one supertype whose method it says that it implements, or null. */
  private @Nullable Type statedBase(Decl member) {
    return member.supertypes().isEmpty() ? null : program.types.resolve(member.supertypes().get(0));
  }

  private boolean canOverride(Decl member) {
    Decl owner = member.owner();
    boolean isStatic =
        member.has(Flag.STATIC) && !program.has(Rule.DYNAMIC) && !program.has(Rule.STATIC_SIDE);
    return owner != null
        && owner.kind().isType()
        && (member.kind() == DeclKind.METHOD
            || member.kind() == DeclKind.PROPERTY
            || (member.kind() == DeclKind.FIELD
                && (Mark.OVERRIDE.isOn(member)
                    || member.has(Flag.ABSTRACT)
                    || program.dialect.fieldsOverride())))
        && (!isStatic || owner.kind() == DeclKind.INTERFACE || Mark.OVERRIDE.isOn(member))
        && !Mark.PRIVATE.isOn(member);
  }

  private static boolean isAbstractKind(Decl type) {
    return type.kind() == DeclKind.INTERFACE || type.kind() == DeclKind.TRAIT;
  }

  private static boolean isAbstract(Decl type) {
    return isAbstractKind(type) || type.has(Flag.ABSTRACT);
  }
}
