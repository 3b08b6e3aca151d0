package dev.hookd.benchmark.stress;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Set;
import org.junit.jupiter.api.Test;

class VerdictTest {
  private static final String CURRENT =
      "[hookd] Resolved by type; current with the files on disk.\n";
  private static final String UNSURE = "[hookd] Resolved by type; could not check f2.py.\n";
  private static final String CALL = "  user  f1.py:3\n    3: return t(c1)\n";

  @Test
  void currentNoteMustHoldExactlyTheCallsOnDisk() {
    assertEquals(Verdict.RIGHT, judge(CURRENT + CALL));
    assertEquals(Verdict.WRONG, judge(CURRENT));
    assertEquals(Verdict.WRONG, judge(CURRENT + CALL + CALL.replace("c1", "c0")));
    assertEquals(Verdict.WRONG, judge(CURRENT + CALL.replace(":3", ":4")));
  }

  @Test
  void unsureNoteMayLackCallsButNotQuoteOldOnes() {
    assertEquals(Verdict.OWNED_UP, judge(UNSURE));
    assertEquals(Verdict.WRONG, judge(UNSURE + CALL.replace("c1", "c0")));
    assertEquals(Verdict.SILENT, judge(""));
  }

  private static Verdict judge(String note) {
    return Verdict.on(note, Set.of("t(c1)"), Set.of("f1.py:3"));
  }
}
