package dev.hookd.cli;

import dev.hookd.home.Home;
import dev.hookd.install.AgentHost;
import dev.hookd.install.Places;
import dev.hookd.install.Plan;
import dev.hookd.install.Scope;
import dev.hookd.repo.Roots;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** What {@code install} and {@code uninstall} share. */
final class SetupOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--host",
      paramLabel = "HOST",
      split = ",",
      converter = HostName.class,
      description = "One of: ${COMPLETION-CANDIDATES}. May be repeated.")
  List<AgentHost> hosts = new ArrayList<>();

  @Option(
      names = "--scope",
      paramLabel = "SCOPE",
      converter = ScopeName.class,
      description =
          "local (you, in this repository), project (everyone in it) or user (you, everywhere).")
  @Nullable Scope scope;

  @Option(names = "--dry-run", description = "Print the changes as a diff, and write nothing.")
  boolean dryRun;

  @Mixin DirectoryArgument directory;

  /** A repository of dotfiles in the home folder is not the project of the folders under it. */
  Places places(Home home) throws IOException {
    Path cwd = Hookd.workingDirectory();
    Path root = new Roots(home).toStart(cwd, directory.given()).orElse(cwd.toRealPath());
    return SetupPlaces.of(home, root);
  }

  /** The hosts that were named, each of which must have the scope that was named. */
  List<AgentHost> namedHosts() {
    for (AgentHost host : hosts) {
      if (scopesOf(host).isEmpty()) {
        throw misuse(host.title() + " has no " + scope + " scope; use --scope project or user");
      }
    }
    return hosts.stream().distinct().toList();
  }

  /** A host's scopes that the options allow, narrowest first. */
  List<Scope> scopesOf(AgentHost host) {
    return host.scopes().stream().filter(each -> scope == null || each == scope).toList();
  }

  /** Carries a plan out; in a dry run, prints it. */
  void carryOut(Plan plan, Home home) throws IOException {
    if (dryRun) {
      plan.diff().forEach(out()::println);
    } else if (plan.steps().stream().anyMatch(Plan.Step::changes)) {
      home.create();
      plan.apply();
    }
  }

  void say(String message) {
    err().println(message);
  }

  PrintWriter out() {
    return command.commandLine().getOut();
  }

  PrintWriter err() {
    return command.commandLine().getErr();
  }

  ParameterException misuse(String message) {
    return new ParameterException(command.commandLine(), message);
  }

  private static <T> T named(String name, T[] choices) {
    Optional<T> found =
        Arrays.stream(choices).filter(each -> each.toString().equalsIgnoreCase(name)).findFirst();
    return found.orElseThrow(
        () -> new TypeConversionException(name + " is not one of " + Arrays.toString(choices)));
  }

  static final class HostName implements ITypeConverter<AgentHost> {
    @Override
    public AgentHost convert(String name) {
      return named(name, AgentHost.values());
    }
  }

  static final class ScopeName implements ITypeConverter<Scope> {
    @Override
    public Scope convert(String name) {
      return named(name, Scope.values());
    }
  }
}
