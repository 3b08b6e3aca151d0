package dev.hookd.cli;

import dev.hookd.home.Home;
import dev.hookd.stats.Statistics;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
    name = "stats",
    description = "Counts the searches that the hook saw, its notes, and why it kept silent.",
    footer = {"", "Examples:", "  hookd stats", "  hookd stats --days 7 --json"})
final class StatsCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--days", paramLabel = "N", description = "Only the last N days; 1 is today.")
  private @Nullable Integer days;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Option(names = "--reset", description = "Delete the counts.")
  private boolean reset;

  @Override
  public Integer call() throws IOException {
    if (days != null && days < 1) {
      throw new ParameterException(spec.commandLine(), "--days takes a number from 1 up");
    }
    Path state = Home.fromEnvironment().state();
    if (reset) {
      Statistics.reset(state);
      spec.commandLine().getErr().println("The statistics are deleted.");
      return 0;
    }
    LocalDate today = LocalDate.now(ZoneId.systemDefault());
    var statistics =
        Statistics.read(state, days == null ? LocalDate.MIN : today.minusDays(days - 1L));
    PrintWriter out = spec.commandLine().getOut();
    out.print(json ? statistics.toJson() + "\n" : statistics.toText());
    out.flush();
    return 0;
  }
}
