package dev.hookd.benchmark.stress;

import java.io.IOException;
import java.util.Random;
import java.util.TreeMap;

/** Writes, then searches at once. */
final class Edits {
  private Edits() {}

  static void run(Rig rig, int rounds, long seed) throws IOException, InterruptedException {
    var random = new Random(seed);
    var lane = new Lane(rig.repo(), 0, seed);
    rig.git("checkout", "-qb", "first");
    commit(rig);
    rig.git("checkout", "-qb", "second");
    Lane.Contents otherBranch = lane.contents();
    rig.serve();

    var kinds = new TreeMap<String, Integer>();
    for (int round = 0; round < rounds; round++) {
      String kind = "branch switch";
      if (random.nextInt(12) == 0) {
        commit(rig);
        Lane.Contents left = lane.contents();
        rig.git("checkout", "-q", "-");
        lane.assume(otherBranch);
        otherBranch = left;
      } else {
        kind = lane.edit();
        while (random.nextInt(4) == 0) {
          lane.edit();
        }
      }
      kinds.merge(kind, 1, Integer::sum);
      if (rig.search(lane, kind) == Verdict.SILENT) {
        rig.fault("no note after " + kind);
      }
    }
    System.out.println("Rounds by their first change: " + kinds);
  }

  private static void commit(Rig rig) throws IOException, InterruptedException {
    rig.git("add", "-A", "lane0");
    rig.git("commit", "-q", "--allow-empty", "-m", "round");
  }
}
