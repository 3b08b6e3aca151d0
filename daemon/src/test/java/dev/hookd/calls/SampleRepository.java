package dev.hookd.calls;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.builder.Indexer;
import dev.hookd.bytes.ContentHash;
import dev.hookd.control.EarlierFiles;
import dev.hookd.control.UpdateRequest;
import dev.hookd.host.Event;
import dev.hookd.host.Hosts;
import dev.hookd.index.Graph;
import dev.hookd.index.Index;
import dev.hookd.model.Changes;
import dev.hookd.repo.History;
import dev.hookd.repo.Journal;
import dev.hookd.repo.RepositoryView;
import dev.hookd.repo.Unchecked;
import dev.hookd.text.SourceText;
import dev.hookd.withheld.MaskedGraph;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Files on disk with a real index, in which real commands run. It records the files it quotes. */
public final class SampleRepository implements RepositoryView, History, AutoCloseable {
  public final Set<String> denied = new HashSet<>();
  public final Set<String> filesRead = new HashSet<>();

  private final Path root;
  private final Path indexDir;
  private final Indexer indexer = new Indexer();
  private final Set<String> stale = new TreeSet<>();
  private final Journal journal = new Journal();
  private Index index;
  private Graph graph;
  private MaskedGraph masked;

  /** Takes files as one text, each under a line "--- path". */
  public SampleRepository(Path scratch, String files) throws IOException {
    root = Files.createDirectories(scratch.resolve("repo")).toRealPath();
    indexDir = scratch.resolve("index");
    for (String file : files.split("(?m)^--- ")) {
      if (!file.isEmpty()) {
        write(file.substring(0, file.indexOf('\n')), file.substring(file.indexOf('\n') + 1));
      }
    }
    reindex();
  }

  /** The shop that snapshots and docs/notes.md show. */
  public static SampleRepository shop(Path scratch) throws IOException {
    try (InputStream in = SampleRepository.class.getResourceAsStream("/notes/shop.txt")) {
      return new SampleRepository(scratch, new String(in.readAllBytes(), UTF_8));
    }
  }

  public void write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
  }

  /** Edits a file and brings the index up to date. */
  public void replace(String path, String before, String after) throws IOException {
    String text = Files.readString(root.resolve(path));
    if (!text.contains(before)) {
      throw new IllegalArgumentException(path + " does not hold " + before);
    }
    write(path, text.replace(before, after));
    update(UpdateRequest.changed(root, indexDir, List.of(path)));
  }

  /** Runs commands, with git cut off from the user's settings, and brings the index up to date. */
  public void shell(String commands) throws IOException, InterruptedException {
    var shell = new ProcessBuilder("sh", "-c", commands).directory(root.toFile());
    shell.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    shell.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
    shell.environment().put("GIT_CONFIG_NOSYSTEM", "1");
    for (String role : List.of("AUTHOR", "COMMITTER")) {
      shell.environment().put("GIT_" + role + "_NAME", "Test");
      shell.environment().put("GIT_" + role + "_EMAIL", "test@example.com");
    }
    Process process = shell.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(commands + " failed: " + output);
    }
    reindex();
  }

  public void reindex() throws IOException {
    update(UpdateRequest.sweep(root, indexDir));
  }

  public void importGraph(String json) throws IOException {
    Path file = Files.writeString(indexDir.resolveSibling("graph.json"), json);
    update(new UpdateRequest(root, indexDir, null, true, null, file, false));
  }

  /** Runs a command as Claude Code's shell would, and gives what the hook then hears. */
  public Event run(String command) throws IOException {
    return run("session", command);
  }

  public Event run(String session, String command) throws IOException {
    Process shell = new ProcessBuilder("sh", "-c", command).directory(root.toFile()).start();
    ObjectNode payload = JsonNodeFactory.instance.objectNode();
    payload.put("session_id", session).put("cwd", root.toString());
    payload.put("hook_event_name", "PostToolUse").put("tool_name", "Bash");
    payload.putObject("tool_input").put("command", command);
    try (InputStream output = shell.getInputStream()) {
      payload.putObject("tool_response").put("stdout", new String(output.readAllBytes(), UTF_8));
    }
    return Hosts.read(payload, root);
  }

  /** What the hook hears of an event of Claude Code's; the fields are names and values in turn. */
  public Event event(String name, String... fields) {
    ObjectNode payload = JsonNodeFactory.instance.objectNode();
    payload.put("session_id", "session").put("cwd", root.toString()).put("hook_event_name", name);
    for (int i = 0; i < fields.length; i += 2) {
      payload.put(fields[i], fields[i + 1]);
    }
    return Hosts.read(payload, root);
  }

  public Event prompt(String text) {
    return event("UserPromptSubmit", "prompt", text);
  }

  @Override
  public Path root() {
    return root;
  }

  @Override
  public Graph graph() {
    return denied.isEmpty() ? graph : masked;
  }

  @Override
  public History history() {
    return this;
  }

  @Override
  public Changes since(EarlierFiles earlier) {
    try {
      return masked.over(indexer.update(UpdateRequest.since(root, indexDir, earlier)).changes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Changes recent(Collection<String> paths) {
    return masked.over(journal.since(paths));
  }

  @Override
  public void settle() {
    journal.forgetBefore(System.nanoTime());
  }

  @Override
  public Unchecked unchecked() {
    return new Unchecked(List.copyOf(stale), "");
  }

  @Override
  public boolean isDenied(String path) {
    return denied.contains(path);
  }

  @Override
  public List<String> lines(String path) {
    if (isDenied(path) || graph.anyFile(path).isEmpty()) {
      return List.of();
    }
    filesRead.add(path);
    try {
      byte[] bytes = Files.readAllBytes(root.resolve(path));
      if (graph.info().importedFrom().isEmpty()
          && ContentHash.of(bytes) != graph.anyFile(path).orElseThrow().contentHash()) {
        stale.add(path);
        return List.of();
      }
      return SourceText.decode(bytes).lines().toList();
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  @Override
  public void close() {
    if (graph != null) {
      graph.close();
      index.close();
      graph = null;
    }
  }

  private void update(UpdateRequest request) throws IOException {
    close();
    journal.add(indexer.update(request));
    stale.clear();
    index = Index.open(indexDir).orElseThrow();
    graph = index.read();
    masked = new MaskedGraph(graph, this::isDenied, this::isDenied, this::lines);
  }
}
