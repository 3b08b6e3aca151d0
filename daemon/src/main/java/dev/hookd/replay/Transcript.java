package dev.hookd.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.hookd.host.Host;
import dev.hookd.search.Places;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file of JSON lines that Claude Code or Codex wrote.
 *
 * @param cwd the folder that the session started in, as it was then
 */
public record Transcript(Path file, Host host, Path cwd) {
  static final ObjectMapper JSON = new ObjectMapper();
  private static final int OPENING_LINES = 200;

  /** Reads the first records; empty if they are neither host's. */
  public static Optional<Transcript> at(Path file) throws IOException {
    try (BufferedReader lines = open(file)) {
      for (int i = 0; i < OPENING_LINES; i++) {
        String line = lines.readLine();
        if (line == null) {
          break;
        }
        JsonNode record = parse(line);
        boolean codex = record.path("payload").has("cwd");
        String cwd = (codex ? record.path("payload") : record).path("cwd").asText();
        if (record.has("type") && cwd.startsWith("/")) {
          return Places.join(file.toAbsolutePath(), cwd)
              .map(folder -> new Transcript(file, codex ? Host.CODEX : Host.CLAUDE, folder));
        }
      }
    }
    return Optional.empty();
  }

  /** Whether the session started in this folder or under it. */
  public boolean isOf(Path root) {
    return new Places().real(cwd).startsWith(root);
  }

  /** Reads as far as the file goes. A session from another folder is taken to be from the root. */
  void read(Path root, Consumer<Turn> turns, Set<String> recordsRead, Totals totals)
      throws IOException {
    boolean moved = !isOf(root);
    Path start = moved ? root : cwd;
    UnaryOperator<String> relocate = moved ? relocation(root) : UnaryOperator.identity();
    Format format =
        host == Host.CODEX
            ? new CodexFormat(start, turns)
            : new ClaudeFormat(start, turns, recordsRead);
    boolean hadNotes = false;
    try (BufferedReader lines = open(file)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        hadNotes |= line.contains("\"[hookd] ");
        JsonNode record = parse(relocate.apply(line));
        if (!record.isObject()) {
          totals.brokenLines += line.isBlank() ? 0 : 1;
        } else if (!format.take(record)) {
          totals.unknownRecords++;
        }
      }
    }
    format.finish();
    totals.transcripts++;
    totals.transcriptsWithNotes += hadNotes ? 1 : 0;
  }

  private UnaryOperator<String> relocation(Path root) {
    // After an escape such as \n the path starts a line; after another letter it is part of a name.
    Pattern old =
        Pattern.compile("(?<!(?<!\\\\)[\\w.-])" + Pattern.quote(asInJson(cwd)) + "(?![\\w.-])");
    String replacement = Matcher.quoteReplacement(asInJson(root));
    return line -> old.matcher(line).replaceAll(replacement);
  }

  private static String asInJson(Path path) {
    String quoted = TextNode.valueOf(path.toString()).toString();
    return quoted.substring(1, quoted.length() - 1);
  }

  /** Unlike {@link Files#newBufferedReader}, this survives a character that was cut in half. */
  private static BufferedReader open(Path file) throws IOException {
    return new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8));
  }

  private static JsonNode parse(String line) {
    try {
      return JSON.readTree(line.startsWith("\ufeff") ? line.substring(1) : line);
    } catch (JacksonException e) {
      return MissingNode.getInstance();
    }
  }
}
