package dev.hookd.benchmark.trials;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One run of one question in one arm. Its id does not tell the arm. */
record Trial(String id, int question, int repeat, Arm arm) {
  /** The arms of a question run back to back, and take turns at going first. */
  static List<Trial> schedule(int questions, int repeats, List<Arm> arms) {
    List<Trial> trials = new ArrayList<>();
    for (int repeat = 0; repeat < repeats; repeat++) {
      for (int question = 0; question < questions; question++) {
        for (int turn = 0; turn < arms.size(); turn++) {
          String id = String.format(Locale.ROOT, "t%03d", trials.size() + 1);
          trials.add(
              new Trial(id, question, repeat, arms.get((turn + question + repeat) % arms.size())));
        }
      }
    }
    return trials;
  }
}
