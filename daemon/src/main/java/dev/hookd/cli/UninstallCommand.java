package dev.hookd.cli;

import dev.hookd.home.Home;
import dev.hookd.install.AgentHost;
import dev.hookd.install.Places;
import dev.hookd.install.Plan;
import dev.hookd.install.Scope;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "uninstall",
    description = {
      "Takes out of your agents' settings exactly what install put in.",
      "By default: from every agent, at every scope."
    },
    footerHeading = "%nExamples:%n",
    footer = {"  hookd uninstall", "  hookd uninstall --host codex --scope project"})
final class UninstallCommand implements Callable<Integer> {
  @Mixin SetupOptions options;

  @Override
  public Integer call() throws IOException {
    Home home = Home.fromEnvironment();
    Places places = options.places(home);
    List<AgentHost> named = options.namedHosts();

    var plan = new Plan(places);
    for (AgentHost host : named.isEmpty() ? List.of(AgentHost.values()) : named) {
      for (Scope scope : options.scopesOf(host)) {
        plan.uninstall(host, scope);
      }
    }
    options.carryOut(plan, home);

    var changes = plan.steps().stream().filter(Plan.Step::changes).toList();
    for (Plan.Step step : changes) {
      String done = (options.dryRun ? "would remove " : "removed ") + step.what();
      options.say(step.host().title() + ": " + done + " from " + places.show(step.file()) + ".");
    }
    if (changes.isEmpty()) {
      options.say("These settings hold nothing of hookd's.");
    }
    return 0;
  }
}
