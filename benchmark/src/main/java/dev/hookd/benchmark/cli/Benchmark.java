package dev.hookd.benchmark.cli;

import dev.hookd.benchmark.accuracy.AccuracyCommand;
import dev.hookd.benchmark.accuracy.RoutesCommand;
import dev.hookd.benchmark.accuracy.ScoreCommand;
import dev.hookd.benchmark.audit.AuditCommand;
import dev.hookd.benchmark.changes.CommitsCommand;
import dev.hookd.benchmark.changes.MutationsCommand;
import dev.hookd.benchmark.ctags.CtagsCommand;
import dev.hookd.benchmark.notes.NotesCommand;
import dev.hookd.benchmark.scale.ShapesCommand;
import dev.hookd.benchmark.scale.SweepCommand;
import dev.hookd.benchmark.speed.SpeedCommand;
import dev.hookd.benchmark.stress.StressCommand;
import dev.hookd.benchmark.trials.TrialsCommand;
import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The root of the benchmark commands. */
@Command(name = "benchmark/run", description = "Measures an installed hookd.")
public final class Benchmark {
  private static final int CANNOT_RUN = 2;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    var commands = new CommandLine(new Benchmark());
    commands.addSubcommand(new SpeedCommand());

    commands.addSubcommand(new StressCommand());
    commands.addSubcommand(new SweepCommand());
    commands.addSubcommand(new ShapesCommand());

    commands.addSubcommand(new NotesCommand());
    commands.addSubcommand(new AuditCommand());

    commands.addSubcommand(new MutationsCommand());
    commands.addSubcommand(new CommitsCommand());
    commands.addSubcommand(new CtagsCommand());

    commands.addSubcommand(new AccuracyCommand());
    commands.addSubcommand(new ScoreCommand());
    commands.addSubcommand(new RoutesCommand());

    commands.addSubcommand(new TrialsCommand());

    System.exit(commands.setExecutionExceptionHandler(Benchmark::explain).execute(args));
  }

  /** A missing file or program is the user's to mend, and needs no stack trace. */
  private static int explain(Exception failure, CommandLine command, ParseResult unused)
      throws Exception {
    if (!(failure instanceof IOException)) {
      throw failure;
    }
    command.getErr().println("benchmark/run: " + failure);
    return CANNOT_RUN;
  }
}
