package dev.hookd.tests.harness;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * A scratch user: a HOME and HOOKD_HOME of its own, the installed launchers on its PATH, and no
 * locale. Closing it stops its daemon, so hold it in an {@code @AutoClose} field; a static one lets
 * a class's tests share a daemon.
 */
public final class Sandbox implements AutoCloseable {
  private final Installation installation = Installation.shared();
  private final Scratch scratch = new Scratch();

  public Installation installation() {
    return installation;
  }

  public Path home() {
    return folder("home");
  }

  public Path hookdHome() {
    return scratch.path().resolve("hookd");
  }

  /** A folder in the sandbox, made if need be. */
  public Path folder(String name) {
    try {
      return Files.createDirectories(scratch.path().resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A new git repository with the files of a fixture; see {@link #writeAll}. */
  public Path repository(String name, String fixture) {
    Path root = folder(name);
    git(root, "init", "-q");
    writeAll(root, fixture);
    return root;
  }

  /** Writes several files from one text, in which a line {@code --- path} starts each. */
  public static void writeAll(Path root, String fixture) {
    for (String part : fixture.split("(?m)^--- ")) {
      if (!part.isEmpty()) {
        int nameEnd = part.indexOf('\n');
        write(root.resolve(part.substring(0, nameEnd)), part.substring(nameEnd + 1));
      }
    }
  }

  public static Path write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Result hookd(Path directory, String... arguments) {
    return command(directory, installation.hookd(), arguments).run();
  }

  public Result client(Path directory, String... arguments) {
    return command(directory, installation.client(), arguments).run();
  }

  public Result git(Path directory, String... arguments) {
    return command(directory, "git", arguments).run().ok();
  }

  /** Runs {@code hook-client hook} on a payload. */
  public Result hook(Path directory, String payload) {
    return command(directory, installation.client(), "hook").stdin(payload).run();
  }

  /** Runs a search as Claude Code would in a new conversation, and gives the note, or "". */
  public String noteAfter(Path directory, String shellCommand) {
    Result reply = hook(directory, payloadAfter(directory, shellCommand)).ok();
    return reply.json().at("/hookSpecificOutput/additionalContext").asText();
  }

  /** Runs a shell command, and gives the payload that Claude Code would send after it. */
  public String payloadAfter(Path directory, String shellCommand) {
    Result search = command(directory, "sh", "-c", shellCommand).run();
    var payload =
        JsonNodeFactory.instance
            .objectNode()
            .put("session_id", UUID.randomUUID().toString())
            .put("tool_use_id", "toolu_" + UUID.randomUUID())
            .put("transcript_path", home().resolve(".claude/projects/p/s.jsonl").toString())
            .put("cwd", directory.toString())
            .put("hook_event_name", "PostToolUse")
            .put("tool_name", "Bash");
    payload.putObject("tool_input").put("command", shellCommand);
    payload.putObject("tool_response").put("stdout", search.out()).put("stderr", search.err());
    return payload.toString();
  }

  public Command command(Path directory, Path program, String... arguments) {
    return command(directory, program.toString(), arguments);
  }

  public Command command(Path directory, String program, String... arguments) {
    var words = new ArrayList<>(List.of(program));
    words.addAll(List.of(arguments));
    return new Command(words, directory, environment());
  }

  public Map<String, String> environment() {
    return Map.of(
        "PATH", installation.prefix().resolve("bin") + ":" + System.getenv("PATH"),
        "HOME", home().toString(),
        "HOOKD_HOME", hookdHome().toString(),
        "GIT_CONFIG_NOSYSTEM", "1",
        "GIT_AUTHOR_NAME", "test",
        "GIT_AUTHOR_EMAIL", "test@example.invalid",
        "GIT_COMMITTER_NAME", "test",
        "GIT_COMMITTER_EMAIL", "test@example.invalid");
  }

  @Override
  public void close() {
    try (scratch) {
      if (Files.exists(hookdHome())) {
        hookd(home(), "stop").ok();
      }
    }
  }
}
