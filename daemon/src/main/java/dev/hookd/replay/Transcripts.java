package dev.hookd.replay;

import dev.hookd.home.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds transcripts where the clients keep them. */
public final class Transcripts {
  /** Claude Code shortens a longer folder name, and ends it with a hash. */
  private static final int CLAUDE_NAME_LENGTH = 100;

  private Transcripts() {}

  /** The sessions that started in a repository, subagents' included. */
  public static List<Transcript> of(Path root, Path userHome, Map<String, String> environment)
      throws IOException {
    Path claude = userHome.resolve(environment.getOrDefault("CLAUDE_CONFIG_DIR", ".claude"));
    Path codex = userHome.resolve(environment.getOrDefault("CODEX_HOME", ".codex"));
    String name = root.toString().replaceAll("[^A-Za-z0-9]", "-");
    String start = name.substring(0, Math.min(name.length(), CLAUDE_NAME_LENGTH));
    List<Transcript> found = new ArrayList<>();
    for (Path project : Disk.list(claude.resolve("projects"))) {
      if (String.valueOf(project.getFileName()).startsWith(start)) {
        found.addAll(under(project));
      }
    }
    found.addAll(under(codex.resolve("sessions")));
    found.addAll(under(codex.resolve("archived_sessions")));
    return found.stream().filter(transcript -> transcript.isOf(root)).toList();
  }

  /** The transcripts at any depth in a folder. */
  public static List<Transcript> under(Path folder) throws IOException {
    List<Transcript> found = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.walk(folder.toRealPath())) {
        for (Path file : files.filter(Transcripts::isJsonLines).sorted().toList()) {
          Transcript.at(file).ifPresent(found::add);
        }
      }
    }
    return found;
  }

  private static boolean isJsonLines(Path file) {
    return file.toString().endsWith(".jsonl")
        && Files.isRegularFile(file)
        && Files.isReadable(file);
  }
}
