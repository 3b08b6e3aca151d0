package dev.hookd.cli;

import dev.hookd.home.Home;
import dev.hookd.server.DaemonProcess;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "stop",
    description = {
      "Stops the daemon, and returns once it has exited.",
      "The next hook starts it again, unless HOOKD_DISABLE=1 is set."
    })
final class StopCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException, InterruptedException {
    boolean ran = DaemonProcess.stop(Home.fromEnvironment());
    spec.commandLine().getErr().println(ran ? "Stopped the daemon." : "The daemon is not running.");
    return 0;
  }
}
