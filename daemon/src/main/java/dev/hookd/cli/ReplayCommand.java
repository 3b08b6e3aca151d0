package dev.hookd.cli;

import dev.hookd.home.Failure;
import dev.hookd.home.Home;
import dev.hookd.home.Terminal;
import dev.hookd.host.Host;
import dev.hookd.replay.Replay;
import dev.hookd.replay.Transcript;
import dev.hookd.replay.Transcripts;
import dev.hookd.repo.Foreground;
import dev.hookd.repo.Roots;
import dev.hookd.settings.SettingsFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "replay",
    description = "Estimates what notes would have cost and saved in your past agent sessions.",
    footer = {"%nExamples:", "  hookd replay", "  hookd replay --json ~/.codex/sessions/2026/12"})
final class ReplayCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "TRANSCRIPT",
      description =
          "Claude Code or Codex transcripts, or folders of them (default: this repository's).")
  private List<String> named = List.of();

  @Option(
      names = "--repo",
      paramLabel = "DIR",
      description = "The repository to rebuild notes from (default: where each session ran).")
  private @Nullable String repository;

  @Option(names = "--json", description = "Print one JSON object.")
  private boolean json;

  @Override
  public Integer call() throws IOException {
    Home home = Home.fromEnvironment();
    Roots roots = new Roots(home);
    Map<Path, List<Transcript>> byRoot = new LinkedHashMap<>();
    for (Transcript transcript : named.isEmpty() ? found(home, roots) : named()) {
      byRoot.computeIfAbsent(rootOf(transcript, roots), root -> new ArrayList<>()).add(transcript);
    }
    Replay replay = new Replay(new SettingsFile(home.config()).get());
    for (Map.Entry<Path, List<Transcript>> group : byRoot.entrySet()) {
      play(replay, home, roots.register(group.getKey()), group.getValue());
    }
    PrintWriter out = spec.commandLine().getOut();
    out.print(json ? replay.toJson() : replay.toText());
    out.flush();
    return 0;
  }

  private void play(Replay replay, Home home, Path root, List<Transcript> transcripts)
      throws IOException {
    try (var bar = ProgressBar.onStderr(spec.commandLine().getErr())) {
      Foreground.readCurrent(
          home,
          root,
          Host.CLAUDE.id(),
          bar,
          view -> {
            bar.erase();
            for (Transcript transcript : transcripts) {
              replay.play(transcript, view);
            }
            return replay;
          });
    }
  }

  private List<Transcript> found(Home home, Roots roots) throws IOException {
    Path root = chosenRoot(roots);
    List<Transcript> found = Transcripts.of(root, home.user(), System.getenv());
    if (found.isEmpty()) {
      throw new Failure(
          "Claude Code and Codex have no transcripts of "
              + root
              + "; name some with `hookd replay TRANSCRIPT...`");
    }
    return found;
  }

  private List<Transcript> named() throws IOException {
    List<Transcript> transcripts = new ArrayList<>();
    for (String name : named) {
      Path path = Hookd.workingDirectory().resolve(name).toRealPath();
      List<Transcript> found =
          Files.isDirectory(path) ? Transcripts.under(path) : Transcript.at(path).stream().toList();
      if (found.isEmpty()) {
        String problem = name + " holds no transcript of Claude Code or Codex";
        if (named.size() == 1) {
          throw new Failure(problem + "; name a .jsonl file that one of them wrote");
        }
        spec.commandLine()
            .getErr()
            .println("hookd: " + Terminal.line(problem) + ", and is left out");
      }
      transcripts.addAll(found);
    }
    if (transcripts.isEmpty()) {
      throw new Failure("nothing is left to replay");
    }
    return transcripts.stream().distinct().toList();
  }

  /** A session whose folder is gone is taken to be from the repository at hand. */
  private Path rootOf(Transcript transcript, Roots roots) {
    Optional<Path> own =
        repository == null && Files.isDirectory(transcript.cwd())
            ? roots.enclosing(transcript.cwd())
            : Optional.empty();
    return own.orElseGet(() -> chosenRoot(roots));
  }

  private Path chosenRoot(Roots roots) {
    return roots.named(Hookd.workingDirectory(), Optional.ofNullable(repository));
  }
}
