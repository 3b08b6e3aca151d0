package dev.hookd.cli;

import dev.hookd.home.Home;
import dev.hookd.install.AgentHost;
import dev.hookd.install.Places;
import dev.hookd.install.Plan;
import dev.hookd.install.Scope;
import dev.hookd.server.DaemonProcess;
import dev.hookd.tree.GitLayout;
import dev.hookd.tree.SourceTree;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "install",
    description = {
      "Registers hookd with your agents, indexes DIR, and shows a note.",
      "By default: each agent that is found, at the narrowest scope that it has."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  hookd install",
      "  hookd install --host claude --host codex --scope project",
      "  hookd install --scope user --dry-run"
    })
final class InstallCommand implements Callable<Integer> {
  @Mixin SetupOptions options;

  @Option(names = "--mcp", description = "Also register `hookd mcp` as an MCP server.")
  boolean mcp;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Home home = Home.fromEnvironment();
    Places places = options.places(home);
    boolean tooWide = places.root().equals(places.user()) || places.root().getParent() == null;
    if (tooWide && options.scope != Scope.USER) {
      throw options.misuse(places.root() + " is no project; run this in one, or add --scope user");
    }

    var plan = new Plan(places);
    for (AgentHost host : hosts(places)) {
      plan.install(host, options.scopesOf(host).get(0), mcp);
    }
    options.carryOut(plan, home);
    plan.steps().forEach(step -> report(step, places));
    if (options.dryRun) {
      return 0;
    }
    reportUsersSteps(plan, places);
    DaemonProcess.stopIfForeign(home);

    // Settings for every repository can be installed from any folder, which may be no project.
    boolean anyFolder = options.scope == Scope.USER && options.directory.given().isEmpty();
    if (tooWide || (anyFolder && GitLayout.at(places.root()).isEmpty())) {
      options.say("Each repository is indexed when an agent first starts in it.");
      return 0;
    }
    return FirstNote.show(home, places.root(), options.out(), options.err());
  }

  private List<AgentHost> hosts(Places places) {
    if (!options.namedHosts().isEmpty()) {
      return options.namedHosts();
    }
    var found = Arrays.stream(AgentHost.values()).filter(host -> host.isFound(places)).toList();
    var usable = found.stream().filter(host -> !options.scopesOf(host).isEmpty()).toList();
    found.stream()
        .filter(host -> !usable.contains(host))
        .forEach(host -> options.say(host.title() + ": left out, as it has no such scope."));
    if (found.isEmpty()) {
      options.say("Found no agent here, so taking Claude Code. Name others with --host.");
      return List.of(AgentHost.CLAUDE);
    }
    if (usable.isEmpty()) {
      throw options.misuse("No agent here has that scope; use --scope project or user");
    }
    return usable;
  }

  private void report(Plan.Step step, Places places) {
    String file = places.show(step.file());
    String done =
        step.changes()
            ? (options.dryRun ? "would add " : "added ") + step.what() + " to " + file
            : file + " already has " + step.what();
    options.say(step.host().title() + ": " + done + ".");
    if (!step.obstacle().isEmpty()) {
      options.say(
          "Your step: take the " + step.obstacle() + " out of that file, or it is skipped.");
    }
  }

  private void reportUsersSteps(Plan plan, Places places) throws IOException {
    for (Plan.Step step : plan.steps()) {
      boolean personal = step.scope() == Scope.LOCAL && step.file().startsWith(places.root());
      if (personal && isOpenToGit(step, places)) {
        options.say(
            "Your step: keep " + places.show(step.file()) + " out of git, as it names your paths.");
      }
    }
    plan.steps().stream()
        .flatMap(
            step ->
                step.host().usersStep(step.scope()).stream()
                    .map(s -> step.host().title() + ": " + s))
        .distinct()
        .forEach(step -> options.say("Your step in " + step + "."));
    if (plan.steps().stream().anyMatch(step -> step.scope() == Scope.PROJECT)
        && !places.findsByName("hook-client")) {
      options.say(
          "Your step: add " + places.bin() + " to the PATH, as project settings name no path.");
    }
  }

  private static boolean isOpenToGit(Plan.Step step, Places places) throws IOException {
    return GitLayout.enclosing(places.root()).isPresent()
        && !SourceTree.of(places.root()).isIgnored(places.show(step.file()), false);
  }
}
