package dev.hookd.builder.typed;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Lookup.Gap;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.Fault;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reports the outcome of each call: exact, external, one of several, possible, or unresolved. */
final class CallSites {
  private final Program program;
  private final Edges out;
  private final OtherBuilds otherBuilds;

  CallSites(Program program, Edges out) {
    this.program = program;
    this.out = out;
    otherBuilds = new OtherBuilds(program);
  }

  void report(Node call) {
    Node head = call.child(0);
    boolean isNamed = call.is(Form.CALL) && head.is(Form.NAME);
    Node at = isNamed ? head : call;
    if (at.line() == 0) {
      return;
    }
    if (isNamed && isLibrarys(call)) {
      out.external(at, SiteKind.CALL, at.name());
      return;
    }
    Choice choice = program.calls.of(call);
    if (call.is(Form.OPERATOR)
        || Nodes.has(call, Nodes.IMPLICIT)
        || (call.is(Form.CALL) && !isNamed)) {
      unwritten(call, at, choice);
      return;
    }
    SiteKind kind = kindOf(call);
    String name = isNamed ? head.name() : nameOfBuilt(call);
    int count = program.has(Rule.EXTRA_ARGUMENTS) ? Edges.ANY_ARGUMENTS : countOf(call);
    Decl target = choice.target();
    Fault fault = target == null ? null : program.dialect.faultOf(call, target);
    if (target == null || fault == null) {
      report(at, kind, name, choice, count);
    } else {
      program
          .dialect
          .definitionsOf(target, at)
          .forEach(each -> out.unresolved(at, kind, name, fault, each));
    }
    if (!Nodes.has(at, Nodes.DORMANT) && choice.gap() != Gap.UNKNOWN) {
      out.oneOf(at, kind, otherBuilds.callees(at, name, count, target));
    }
  }

  void report(Node at, SiteKind kind, String name, Choice choice, int count) {
    if (choice.gap() == Gap.UNKNOWN) {
      Reach reach = at.is(Form.NAME) ? program.dialect.reachOf(at) : Reach.ANY;
      if (reach == Reach.MEMBERS && program.project.isPublished(Keys.extensions(name))) {
        out.possible(at, kind, name, Reach.ANY, Edges.ANY_ARGUMENTS);
      } else {
        out.possible(at, kind, name, reach, count);
      }
    } else if (choice.best().isEmpty()) {
      withoutCallee(at, kind, name, choice, count);
    } else if (choice.isSure() && choice.best().size() == 1) {
      decided(at, kind, name, choice.best().get(0).callee());
    } else {
      undecided(at, kind, name, choice);
    }
  }

  /** Whether the dialect has put the callee outside the repository, whatever the arguments. */
  private boolean isLibrarys(Node call) {
    if (!program.has(Rule.OWN_IMPORTS)) {
      return false;
    }
    Lookup lookup = program.typer.lookUp(call.child(0), Wanted.CALLABLE);
    return lookup.nameless() != null && lookup.gap() == Gap.LIBRARY;
  }

  /** Whether a name that is not found is certainly wrong. */
  boolean mayBlame(Node at, String name) {
    return !Nodes.has(at, Nodes.DORMANT)
        && !Mark.BROKEN.isOn(at.file().module())
        && !program.project.isPublished(Keys.dormant(name));
  }

  private void decided(Node at, SiteKind kind, String name, Callee callee) {
    Decl through = callee.through();
    boolean isRead = program.has(Rule.CALLS_READ);
    if (through != null) {
      SiteKind use = isRead ? SiteKind.USE : kind;
      program.dialect.definitionsOf(through, at).forEach(each -> out.exact(at, use, each));
      out.oneOf(at, use, program.dialect.twinsOf(through, at));
    }
    Decl decl = callee.decl();
    if (decl == null) {
      if (through == null || isRead) {
        out.external(at, kind, name);
      }
      return;
    }
    List<Decl> targets = program.dialect.definitionsOf(decl, at);
    SiteKind actual = kindFor(kind, callee);
    if (targets.isEmpty()) {
      out.external(at, actual, name);
    } else if (targets.size() > 1) {
      out.oneOf(at, actual, targets);
    } else if (isInvocation(decl, name)) {
      out.implied(at, actual, targets.get(0));
    } else if (actual == SiteKind.CALL && isThroughSuper(at)) {
      out.undispatchedCall(at, targets.get(0));
    } else if (decl.kind() == DeclKind.CONSTRUCTOR
        && at.is(Form.NAME)
        && name.equals(decl.name())) {
      out.exact(at, actual, name, targets.get(0));
    } else {
      Decl receiver = actual == SiteKind.CALL ? classOfReceiver(callee) : null;
      if (receiver != null && targets.get(0).isDefinition()) {
        out.receiver(at, receiver);
      }
      out.exact(at, actual, targets.get(0));
      out.oneOf(at, actual, program.dialect.twinsOf(decl, at));
    }
  }

  /** Whether it is the method that calling a value runs, which the call does not name. */
  private boolean isInvocation(Decl method, String written) {
    return method.isDefinition()
        && method.name().equals(program.dialect.invokeName())
        && !method.name().equals(written);
  }

  private void undecided(Node at, SiteKind kind, String name, Choice choice) {
    boolean isInside = false;
    for (Application each : choice.best()) {
      Decl decl = each.callee().decl() == null ? each.callee().through() : each.callee().decl();
      if (decl != null && !decl.file().isLibrary()) {
        List<Decl> targets =
            program.dialect.definitionsOf(decl, at).stream().filter(Decl::isDefinition).toList();
        isInside |= !targets.isEmpty();
        out.oneOf(at, kindFor(kind, each.callee()), targets);
      }
    }
    if (!isInside) {
      out.external(at, kind, name);
    }
  }

  private void withoutCallee(Node at, SiteKind kind, String name, Choice choice, int count) {
    List<Decl> own =
        choice.rejected().stream()
            .map(Callee::decl)
            .filter(Objects::nonNull)
            .flatMap(it -> program.dialect.definitionsOf(it, at).stream())
            .filter(Decl::isDefinition)
            .toList();
    boolean isClosed = choice.gap() == Gap.NONE;
    if (!isClosed && (own.isEmpty() || own.stream().anyMatch(Mark.OVERRIDE::isOn))) {
      boolean isMisplaced =
          at.is(Form.NAME)
              && (program.lost.isFromNowhere(at)
                  || (program.has(Rule.CALLS_CONSTRUCT) && program.types.isMisplaced(at)));
      if (isMisplaced) {
        out.possible(at, kind, name, Reach.ANY, Edges.ANY_ARGUMENTS);
      } else {
        out.external(at, kind, name);
      }
    } else if (!isClosed) {
      out.oneOf(at, kind, own);
      if (faultOf(choice.rejected(), count) != Fault.KEYWORD) {
        out.external(at, kind, name); // If the code compiles, a library takes so many arguments.
      }
    } else if (!mayBlame(at, name) || kind == SiteKind.REF) {
      out.possible(at, kind, name, Reach.ANY, Edges.ANY_ARGUMENTS);
    } else if (choice.forbidden() != null) {
      out.unresolved(at, kind, name, Fault.NOT_VISIBLE, choice.forbidden());
    } else if (!own.isEmpty()) {
      Fault fault = faultOf(choice.rejected(), writtenCount(at, count));
      own.forEach(each -> out.unresolved(at, kind, name, fault, each));
    } else if (choice.rejected().isEmpty() && !mayBeLibraryExtension(at)) {
      out.unresolved(at, kind, name, Fault.MISSING, null);
    } else {
      out.possible(at, kind, name, Reach.ANY, count);
    }
  }

  /** Where extra arguments are allowed, a site keeps no count; yet there can be too few. */
  private int writtenCount(Node at, int kept) {
    Node call = at.is(Form.NAME) ? at.parent() : at;
    boolean isCall = call != null && (call.is(Form.CALL) || call.is(Form.NEW));
    return call != null && isCall && program.has(Rule.EXTRA_ARGUMENTS) ? countOf(call) : kept;
  }

  private boolean mayBeLibraryExtension(Node at) {
    return at.is(Form.NAME)
        && program.dialect.mayBeLibraryExtension(program.typer.lookUp(at, Wanted.CALLABLE));
  }

  private static Fault faultOf(List<Callee> rejected, int count) {
    boolean takesCount =
        rejected.stream().anyMatch(it -> it.fewest() <= count && count <= it.most());
    if (takesCount || count == Edges.ANY_ARGUMENTS) {
      return Fault.KEYWORD;
    }
    int fewest = rejected.stream().mapToInt(Callee::fewest).min().orElse(0);
    return Fault.ofCount(count, fewest, rejected.stream().mapToInt(Callee::most).max().orElse(0));
  }

  /** A call that names nothing is reported only where it reaches the repository. */
  private void unwritten(Node call, Node at, Choice choice) {
    boolean isBroken =
        choice.best().isEmpty() && choice.gap() == Gap.NONE && call.is(Form.DELEGATE);
    if (isBroken) {
      withoutCallee(at, SiteKind.SUPER, nameOfBuilt(call), choice, 0);
    }
    for (Application each : choice.gap() == Gap.UNKNOWN ? List.<Application>of() : choice.best()) {
      Decl decl = each.callee().decl();
      if (decl != null
          && !decl.file().isLibrary()
          && !decl.kind().isType()
          && each.fit() != Fit.NO) {
        SiteKind kind = decl.kind() == DeclKind.PROPERTY ? SiteKind.USE : kindOf(call);
        List<Decl> targets = program.dialect.definitionsOf(decl, at);
        // An operator that is no member may as well be the language's own.
        boolean isSure =
            choice.target() != null
                && targets.size() == 1
                && (each.fit().isCertain()
                    || (!decl.has(Flag.STATIC) && Member.extendedBy(decl) == null));
        if (isSure
            && (Nodes.has(call, Nodes.IMPLICIT)
                || (call.is(Form.OPERATOR) && kind == SiteKind.CALL))) {
          out.implied(at, kind, targets.get(0));
        } else if (isSure) {
          out.exact(at, kind, targets.get(0));
        } else {
          out.oneOf(at, kind, targets);
        }
      }
    }
  }

  private static SiteKind kindOf(Node call) {
    return call.is(Form.NEW)
        ? SiteKind.NEW
        : call.is(Form.DELEGATE) ? SiteKind.SUPER : SiteKind.CALL;
  }

  private static SiteKind kindFor(SiteKind written, Callee callee) {
    return written == SiteKind.CALL && callee.constructs() ? SiteKind.NEW : written;
  }

  /** Null where it would rule out no override. */
  private @Nullable Decl classOfReceiver(Callee callee) {
    Member member = callee.member();
    Decl type =
        member == null || member.isExtension() || member.receiver() == null
            ? null
            : Types.declOf(member.receiver());
    return type != null
            && (type.kind() == DeclKind.CLASS || type.kind() == DeclKind.STRUCT)
            && program.symbols.partsOf(type).size() == 1
        ? type
        : null;
  }

  private static boolean isThroughSuper(Node at) {
    Node receiver = at.is(Form.NAME) ? Nodes.receiver(at) : null;
    return receiver != null && receiver.is(Form.SUPER);
  }

  private String nameOfBuilt(Node creation) {
    String name = Types.nameOf(program.calls.built(creation));
    return name.isEmpty() ? creation.child(0).name() : name;
  }

  private int countOf(Node call) {
    List<Argument> arguments = program.calls.arguments(call, false);
    for (Argument each : arguments) {
      if (each.has(Nodes.SPREAD) || program.dialect.mayExpand(each)) {
        return Edges.ANY_ARGUMENTS;
      }
    }
    return arguments.size();
  }
}
