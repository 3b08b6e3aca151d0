package dev.hookd.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.search.Places;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Newer Codex models run commands from a script, and see only what that prints. The payload does
 * not hold the script, but it is the last one in the session's transcript.
 */
final class CodexScript {
  private static final int TAIL_BYTES = 64 * 1024;
  private static final String CALL = "\"type\":\"custom_tool_call\"";
  private static final Pattern PRINTS = Pattern.compile("\\btext\\((?!['\"])|\\(text\\)");
  private static final Pattern PICKS =
      Pattern.compile(
          "\\.(slice|substring|substr|split|filter|match|includes|replace|length|exit_code)\\b");

  private CodexScript() {}

  /** Whether the running script plainly prints its commands' output. False when in doubt. */
  static boolean printsOutput(String transcript) {
    Optional<Path> file = Places.join(Path.of("/"), transcript).filter(Files::isRegularFile);
    try {
      return file.isPresent() && prints(lastScript(tail(file.get())));
    } catch (IOException e) {
      return false;
    }
  }

  private static boolean prints(String script) {
    return PRINTS.matcher(script).find() && !PICKS.matcher(script).find();
  }

  private static String lastScript(String tail) throws IOException {
    int at = tail.lastIndexOf(CALL);
    if (at < 0) {
      return "";
    }
    int end = tail.indexOf('\n', at);
    String line = tail.substring(tail.lastIndexOf('\n', at) + 1, end < 0 ? tail.length() : end);
    JsonNode call = Json.MAPPER.readTree(line).path("payload");
    return Json.text(call, "input");
  }

  private static String tail(Path file) throws IOException {
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      long length = in.length();
      byte[] bytes = new byte[(int) Math.min(length, TAIL_BYTES)];
      in.seek(length - bytes.length);
      in.readFully(bytes);
      return new String(bytes, UTF_8);
    }
  }
}
