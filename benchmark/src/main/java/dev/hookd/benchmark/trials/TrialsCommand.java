package dev.hookd.benchmark.trials;

import picocli.CommandLine.Command;

/** The commands that plan, run and report on agent trials. */
@Command(
    name = "trials",
    description = "Measures what notes cost and save an agent, beside plain grep.",
    subcommands = {
      PrepareCommand.class,
      PromptsCommand.class,
      RunCommand.class,
      ReportCommand.class,
      CleanCommand.class
    })
public final class TrialsCommand {}
