package dev.hookd.benchmark.trials;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the trials that have no outcome yet, one at a time, while the budget lasts. */
@Command(
    name = "run",
    description =
        "Run or resume the trials with Claude Code or Codex, on your own login. Exits 1 if any failed or is left.")
final class RunCommand extends StudyCommand {
  @Option(
      names = "--max-dollars",
      required = true,
      paramLabel = "N",
      description = "For the whole study, earlier runs included.")
  double mostDollars;

  @Option(names = "--trial-dollars", paramLabel = "N", description = "For one trial (default: 1).")
  double trialDollars = 1;

  @Option(
      names = "--trial-seconds",
      paramLabel = "N",
      description = "For one trial (default: 600).")
  int trialSeconds = 600;

  @Option(
      names = "--token-price",
      paramLabel = "N",
      description = "Dollars a million tokens, for Codex, which reports no cost (default: 5).")
  double tokenPrice = 5;

  @Option(
      names = "--client",
      paramLabel = "FILE",
      description = "The client's program (default: the one on the PATH).")
  @Nullable Path program;

  @Override
  int run() throws IOException, InterruptedException {
    if (trialDollars <= 0 || trialSeconds <= 0 || tokenPrice <= 0) {
      throw new IllegalArgumentException(
          "--trial-dollars, --trial-seconds and --token-price must be above 0");
    }
    Study study = Study.open(folder);
    try (FileChannel running =
        FileChannel.open(
            folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if (running.tryLock() == null) {
        throw new IOException("another process is running " + folder);
      }
      runRemaining(study);
    }
    return study.outcomes().values().stream().anyMatch(Outcome::failed) ? 1 : 0;
  }

  private void runRemaining(Study study) throws IOException, InterruptedException {
    Plan plan = study.plan();
    var runner =
        new ClientTrial(
            study,
            client(plan),
            program == null ? Words.of(plan.agent()) : program.toAbsolutePath().toString());
    for (Trial trial : plan.trials()) {
      if (study.outcome(trial).isPresent()) {
        continue;
      }
      study.setAsideStoppedAttempt(trial);
      double spent =
          study.outcomes().values().stream().mapToDouble(Outcome::dollars).sum()
              + study.stoppedAttempts() * trialDollars;
      if (spent + trialDollars > mostDollars) {
        throw new IOException(
            String.format(
                Locale.ROOT,
                "stopped before %s with $%.2f spent; raise --max-dollars to go on",
                trial.id(),
                spent));
      }
      Outcome outcome = runner.run(trial, trialDollars, Duration.ofSeconds(trialSeconds));
      err()
          .printf(
              Locale.ROOT,
              "%s of %d, %s: %d tokens, %d calls, F1 %.2f %s%n",
              trial.id(),
              plan.trials().size(),
              Words.of(trial.arm()),
              outcome.context(),
              outcome.calls(),
              outcome.f1(plan.questionOf(trial)),
              outcome.failure());
    }
  }

  private Client client(Plan plan) throws IOException {
    if (plan.agent() == Agent.CODEX && !plan.scripted()) {
      Codex.refuseUserHooks(System.getenv());
    }
    return switch (plan.agent()) {
      case CLAUDE -> new ClaudeCode();
      case CODEX -> new Codex(tokenPrice);
      case WRAPPER ->
          throw new IllegalArgumentException(
              "this study is for the wrapper; give its prompts to your agent");
    };
  }
}
