package dev.hookd.benchmark.trials;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import picocli.CommandLine.Command;

/** Reports on a study as far as it has got. */
@Command(
    name = "report",
    description = "Print the report, and save it as report.md. Exits 1 unless hookd passes.")
final class ReportCommand extends StudyCommand {
  @Override
  int run() throws IOException {
    Study study = Study.open(folder);
    Map<Trial, Outcome> outcomes = study.outcomes();
    for (Trial trial : study.plan().trials()) {
      if (!outcomes.containsKey(trial)) {
        new CallLog(study, trial).unanswered().ifPresent(outcome -> outcomes.put(trial, outcome));
      }
    }
    var report = new Report(study.plan(), outcomes, study.stoppedAttempts());
    String markdown = report.markdown();
    Files.writeString(study.folder().resolve("report.md"), markdown);
    out().print(markdown);
    out().flush();
    return report.passes() ? 0 : 1;
  }
}
