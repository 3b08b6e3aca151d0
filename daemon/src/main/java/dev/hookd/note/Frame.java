package dev.hookd.note;

import dev.hookd.settings.Settings;
import java.util.List;

/**
 * What one note may be.
 *
 * @param opening says what it is about, where its place does not; or empty
 * @param broad whether it must answer questions that are not known. Then every section comes in its
 *     leanest form before any comes in full.
 * @param brief whether it is for an agent at work, which gets only what its next step needs
 */
record Frame(String opening, Settings settings, boolean broad, boolean brief) {
  private static final String PROMPT_OPENING =
      "What this request names, looked up just now in the repository's call graph. ";
  private static final String BRIEF_OPENING = "What this request names. ";
  private static final double SHARE_ASKING_AMID_WORK = 0.5;
  private static final double SHARE_AMID_WORK = 0.25;

  static Frame ofSearch(Settings settings, Stage stage) {
    return new Frame("", settings, false, stage.isBrief());
  }

  static Frame ofPrompt(Settings settings, List<Subject> subjects, boolean amidWork) {
    boolean asks =
        subjects.stream()
            .anyMatch(
                one ->
                    one.intent() == Intent.RELATIONS
                        || (one.intent() == Intent.EXPLANATION && !amidWork));
    boolean glances =
        subjects.stream()
            .allMatch(one -> one.intent() == Intent.GLANCE || one.intent() == Intent.PLACE);
    boolean brief = (amidWork || glances) && !asks;
    double share = shareOf(asks, amidWork);
    int budget = Math.max(Settings.MIN_BUDGET, (int) (settings.promptBudget() * share));
    return new Frame(
        brief ? BRIEF_OPENING : PROMPT_OPENING, settings.withBudget(budget), true, brief);
  }

  private static double shareOf(boolean asks, boolean amidWork) {
    if (amidWork) {
      return asks ? SHARE_ASKING_AMID_WORK : SHARE_AMID_WORK;
    }
    return 1;
  }
}
