package dev.hookd.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.calls.Plain;
import dev.hookd.home.Home;
import dev.hookd.home.Terminal;
import dev.hookd.repo.RepositoryStatus;
import dev.hookd.server.Activity;
import dev.hookd.server.Status;
import dev.hookd.settings.SettingsFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "status",
    description = "Shows the daemon, each repository's index, and the files skipped.",
    footer = {"%nExample:", "  hookd status --json"})
final class StatusCommand implements Callable<Integer> {
  private static final int SKIPPED_SHOWN = 20;

  @Spec private CommandSpec spec;

  @Option(names = "--json", description = "Print JSON, with every skipped file.")
  private boolean json;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Home home = Home.fromEnvironment();
    Status status = Status.of(home);
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    if (json) {
      out.println(toJson(status));
    } else {
      status.daemon().ifPresent(it -> out.println("daemon: running, pid " + it.pid()));
      if (status.daemon().isEmpty() && status.unreachable().isEmpty()) {
        out.println("daemon: not running");
      }
      status.repositories().forEach(repository -> print(repository, out));
    }
    new SettingsFile(home.config())
        .problem()
        .ifPresent(it -> err.println("hookd: " + Terminal.line(it)));
    if (!status.unreachable().isEmpty()) {
      err.println("hookd: the daemon cannot be reached: " + status.unreachable());
      return 1;
    }
    return 0;
  }

  private static void print(RepositoryStatus repository, PrintWriter out) {
    out.printf(
        "%s: %s, %s%s, index %s%n",
        Plain.clean(repository.root()),
        repository.state(),
        Amounts.files(repository.files()),
        repository.source().equals("files") ? "" : " imported from " + repository.source(),
        Amounts.bytes(repository.indexBytes()));
    if (!repository.problem().isEmpty()) {
      out.println("  " + Terminal.line(repository.problem()));
    }
    for (RepositoryStatus.Language one : repository.languages()) {
      // Rounded down, so that 100 means every one.
      long share = 100L * one.decided() / one.calls();
      out.printf(
          "  %s: %s%% of %s decided%n", one.language(), share, Plain.count(one.calls(), "call"));
    }
    repository.skipped().stream()
        .limit(SKIPPED_SHOWN)
        .forEach(it -> out.println("  skipped " + Plain.clean(it.file()) + ": " + it.reason()));
    int more = repository.skipped().size() - SKIPPED_SHOWN;
    if (more > 0) {
      out.println("  and " + more + " more, which --json lists");
    }
  }

  private static ObjectNode toJson(Status status) {
    ObjectNode json = JsonNodeFactory.instance.objectNode();
    json.put("pid", status.daemon().map(Activity::pid).orElse(null));
    ArrayNode repositories = json.putArray("repositories");
    for (RepositoryStatus repository : status.repositories()) {
      ObjectNode entry =
          repositories
              .addObject()
              .put("root", repository.root())
              .put("state", repository.state())
              .put("source", repository.source())
              .put("files", repository.files());
      ArrayNode skipped = entry.putArray("skipped");
      repository
          .skipped()
          .forEach(it -> skipped.addObject().put("file", it.file()).put("reason", it.reason()));
      ArrayNode languages = entry.putArray("languages");
      for (RepositoryStatus.Language one : repository.languages()) {
        languages
            .addObject()
            .put("language", one.language())
            .put("calls", one.calls())
            .put("decided", one.decided());
      }
      entry.put("index_bytes", repository.indexBytes());
      entry.put("problem", repository.problem().isEmpty() ? null : repository.problem());
    }
    return json;
  }
}
