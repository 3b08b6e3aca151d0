package dev.hookd.cli;

import dev.hookd.server.StartArguments;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "start",
    description = {
      "Makes sure that the daemon runs and that DIR gets indexed.",
      "It returns at once. With no DIR it does nothing outside a git repository or a",
      "registered root, or in the home folder."
    },
    footer = {"%nExamples:", "  hookd start", "  hookd start ~/src/shop --wait"})
final class StartCommand implements Callable<Integer> {
  @Mixin private DirectoryArgument directory;

  @Option(names = "--wait", description = "Return only when the index is current.")
  private boolean waits;

  @Override
  public Integer call() {
    return Shortcuts.relay().start(new StartArguments(directory.given(), waits));
  }
}
