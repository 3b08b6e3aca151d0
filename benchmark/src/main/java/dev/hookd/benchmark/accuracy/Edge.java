package dev.hookd.benchmark.accuracy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a tool says of a site.
 *
 * @param at has line 0 if the tool gives only the caller's line
 * @param target null for a site that the tool leaves unresolved
 */
record Edge(
    Line at, String name, String caller, int callerLine, @Nullable Line target, boolean exact) {
  private static final Set<String> SCORED_KINDS = Set.of("call", "new", "super", "ref");

  /** Reads the format of {@code hookd export}, less imports and uses of types and constants. */
  static List<Edge> read(Path file) throws IOException {
    return Rows.read(file, Edge::ifScored).stream().flatMap(Optional::stream).toList();
  }

  private static Optional<Edge> ifScored(JsonNode row) {
    if (!SCORED_KINDS.contains(row.path("kind").asText("call"))) {
      return Optional.empty();
    }
    return Optional.of(
        new Edge(
            Rows.line(row),
            row.path("name").asText(),
            row.path("caller").asText(""),
            row.path("caller_line").asInt(),
            Rows.target(row),
            row.path("confidence").asText("exact").equals("exact")));
  }
}
