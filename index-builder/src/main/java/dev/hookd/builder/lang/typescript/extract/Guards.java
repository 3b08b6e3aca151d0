package dev.hookd.builder.lang.typescript.extract;

import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import java.util.HashSet;
import java.util.Set;

/**
 * Notes which references have been tested or assigned so far, so that the binder follows control
 * flow only for those, and skips the statements that cannot narrow them.
 */
final class Guards {
  private final Set<Integer> guarded = new HashSet<>();
  private int bits;

  /** Starts a statement; the result goes to {@link #close}. */
  int open() {
    int outer = bits;
    bits = 0;
    return outer;
  }

  /** Ends a statement, and gives its summary. */
  int close(int outer, boolean exits) {
    int inner = bits;
    bits |= outer;
    return inner | (exits ? Syntax.EXITS : 0);
  }

  void forget() {
    guarded.clear();
  }

  int modsOf(int pathHash) {
    return Mod.NARROWABLE.bitIf(pathHash != 0 && guarded.contains(pathHash));
  }

  void note(int pathHash) {
    if (pathHash != 0) {
      guarded.add(pathHash);
      bits |= Syntax.pathBit(pathHash);
    }
  }

  void noteSubject(Node subject) {
    note(Syntax.pathHash(subject));
  }

  /** An operand of an equality, or the subject of a switch. */
  void noteCompared(Node operand) {
    if (operand.is(TsOp.TYPEOF) || operand.is(TsOp.MEMBER)) {
      noteSubject(operand.child(0));
    }
  }

  /** An expression whose truth is tested. Operators have noted their own operands. */
  Node noteTested(Node condition) {
    if (condition.is(TsOp.CALL)) {
      noteCompared(condition.child(0));
      Syntax.arguments(condition).forEach(this::noteSubject);
    } else if (condition.is(TsOp.NAME)) {
      // It may be a constant that holds a test of anything.
      bits = ~Syntax.EXITS;
    } else {
      noteCompared(condition);
    }
    return condition;
  }
}
