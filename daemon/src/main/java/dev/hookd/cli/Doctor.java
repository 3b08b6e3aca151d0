package dev.hookd.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.client.Endpoint;
import dev.hookd.client.Exchange;
import dev.hookd.control.ProgressListener;
import dev.hookd.home.Failure;
import dev.hookd.home.Home;
import dev.hookd.install.HostCheck;
import dev.hookd.install.HostCheck.Finding;
import dev.hookd.model.FileKinds;
import dev.hookd.repo.RepositoryStatus;
import dev.hookd.repo.Roots;
import dev.hookd.server.Crashes;
import dev.hookd.server.Status;
import dev.hookd.server.UnknownPayloads;
import dev.hookd.settings.SettingsFile;
import dev.hookd.withheld.Asker;
import dev.hookd.withheld.Survey;
import dev.hookd.withheld.Withheld;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Follows a search's way: the host's settings, the client, the daemon, the index. */
final class Doctor {
  private static final int NAMED_MANIFESTS = 10;

  private static final long LEAST_FREE_BYTES = 100_000_000;
  private static final Duration RECENTLY = Duration.ofDays(1);
  private static final String PROBE =
      """
      {"session_id": "doctor", "hook_event_name": "PostToolUse", "tool_name": "Bash",
       "tool_input": {"command": "grep -rn hookd_doctor_probe ."}, "tool_response": {"stdout": ""}}
      """;

  private final Home home;
  private final Roots roots;
  private final Path root;
  private final List<Finding> findings = new ArrayList<>();

  Doctor(Home home, Path folder) {
    this.home = home;
    roots = new Roots(home);
    root = roots.enclosing(folder).orElse(folder);
  }

  List<Finding> examine() throws IOException, InterruptedException {
    findings.addAll(HostCheck.of(SetupPlaces.of(home, root)));
    checkSwitches();
    checkFolders();
    checkRules();
    Status status = Status.of(home);
    checkDaemon(status);
    checkClient(status.daemon().isPresent());
    checkIndex(status);
    return findings;
  }

  private void checkSwitches() {
    if ("1".equals(System.getenv("HOOKD_DISABLE"))) {
      problem("HOOKD_DISABLE=1 turns the hook off", "unset it, and restart the agent");
    }
    new SettingsFile(home.config()).problem().ifPresent(it -> problem(it, "fix or delete it"));
    var payloads = new UnknownPayloads(home);
    payloads
        .last()
        .ifPresent(
            it ->
                problem(
                    "the hook got a payload of an unknown host " + it,
                    "register it only with the hosts that `hookd install --help` lists; this clears after a day"));
  }

  private void checkFolders() {
    int before = findings.size();
    for (Path folder : List.of(home.state(), home.cache())) {
      if (Files.exists(folder) && !Files.isWritable(folder)) {
        problem(folder + " is read-only", "make it writable, or set HOOKD_HOME");
      } else if (Files.exists(folder) && folder.toFile().getUsableSpace() < LEAST_FREE_BYTES) {
        problem("the disk of " + folder + " is almost full", "free some space, or set HOOKD_HOME");
        break;
      }
    }
    Path runtime = home.runtime();
    if (Files.exists(runtime, LinkOption.NOFOLLOW_LINKS) && !Endpoint.isPrivate(runtime)) {
      problem(
          runtime + " is a link, another user's, or open to others, so the hook will not use it",
          "remove it, or set HOOKD_HOME; then run `hookd start`");
    }
    if (findings.size() == before) {
      fine("indexes are kept in " + home.indexes() + "; the log is " + home.log());
    }
  }

  private void checkRules() {
    var withheld =
        new Withheld(Survey.take(root, Roots.mainCheckoutOf(root), home, Asker.self(root)));
    for (String file : withheld.brokenFiles()) {
      problem(file + " cannot be read or parsed, so no code is quoted", "fix or delete it");
    }
    for (String place : withheld.unseenRules()) {
      problem(
          "the rules in " + place + " may withhold any file, so no code is quoted",
          "list what they withhold, if anything, in an .aiignore, then set"
              + " \"quotes_despite_unseen_rules\": true in "
              + home.config().resolve("settings.json"));
    }
  }

  private void checkDaemon(Status status) {
    if (!status.unreachable().isEmpty()) {
      problem(
          "the daemon at " + home.socket() + " cannot be reached: " + status.unreachable(),
          "outside any sandbox, run `hookd stop` and then `hookd start`");
    } else if (status.daemon().isEmpty()) {
      fine("the daemon is not running; `hookd start` or the next hook starts it");
    } else {
      fine("the daemon answers, pid " + status.daemon().get().pid());
    }
    Path report = Crashes.lastReport(home);
    if (System.currentTimeMillis() - report.toFile().lastModified() < RECENTLY.toMillis()) {
      fine("a daemon crashed in the last day and was replaced; its report is " + report);
    }
  }

  /** With no daemon the client would start one, so then it is only run. */
  private void checkClient(boolean daemonRuns) throws InterruptedException {
    Path client = Path.of(Exchange.launcher()).resolveSibling("hook-client");
    String said;
    try {
      Process process =
          new ProcessBuilder(client.toString(), daemonRuns ? "explain" : "--version")
              .redirectErrorStream(true)
              .start();
      try (var in = process.getOutputStream()) {
        in.write(daemonRuns ? PROBE.getBytes(UTF_8) : new byte[0]);
      }
      said = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      if (process.waitFor() == 0 && (!daemonRuns || said.contains("hookd_doctor_probe"))) {
        fine(client + (daemonRuns ? " gets a search through to the daemon" : " runs"));
        return;
      }
    } catch (IOException e) {
      said = Failure.describe(e);
    }
    problem(client + " does not work: " + said, "run install.sh again");
  }

  private void checkIndex(Status status) {
    if (roots.served(root).isEmpty()) {
      problem(root + " is not registered, so its searches get no note", "run `hookd index` there");
      return;
    }
    RepositoryStatus index =
        status.repositories().stream()
            .filter(it -> it.root().equals(root.toString()))
            .findFirst()
            .orElseGet(() -> RepositoryStatus.onDisk(home, root));
    switch (index.state()) {
      case RepositoryStatus.FAILED ->
          problem(
              "cannot index " + root + ": " + index.problem(),
              "remove that cause, and run `hookd index`");
      case RepositoryStatus.UNINDEXED ->
          problem(root + " has no index, or one that may be damaged", "run `hookd index`");
      case RepositoryStatus.INDEXING -> checkUpdate(index.problem());
      default -> checkContents(index);
    }
  }

  private void checkUpdate(String delay) {
    if (delay.equals(ProgressListener.NO_ANSWER)) {
      problem(
          "the update of " + root + " stands still: " + delay,
          "it is replaced within seconds; if this comes back, see " + home.log());
    } else {
      fine(root + " is being indexed" + (delay.isEmpty() ? "" : "; " + delay));
    }
  }

  private void checkContents(RepositoryStatus index) {
    if (index.files() == 0) {
      problem(
          "the index of " + root + " holds no source file",
          "look for a .gitignore or .hookdignore that leaves the sources out");
    } else {
      fine("the index of " + root + " holds " + Amounts.files(index.files()));
    }
    if (!index.skipped().isEmpty()) {
      fine("not parsed: " + Amounts.files(index.skipped().size()) + ", which `hookd status` lists");
    }
    index.skipped().stream()
        .filter(skipped -> FileKinds.of(skipped.file()).language().isEmpty())
        .limit(NAMED_MANIFESTS)
        .forEach(skipped -> fine("cannot use " + skipped.file() + ": " + skipped.reason()));
    if (index.problem().contains(RepositoryStatus.SHARED)) {
      fine(root + " is " + index.problem() + "; each search scans it for changes");
    } else if (!index.problem().isEmpty()) {
      problem(
          root + " is " + index.problem() + "; notes stay current but come more slowly",
          "on Linux, raise fs.inotify.max_user_watches and max_user_instances with sysctl");
    }
  }

  private void fine(String text) {
    findings.add(new Finding(true, text, ""));
  }

  private void problem(String text, String remedy) {
    findings.add(new Finding(false, text, remedy));
  }
}
