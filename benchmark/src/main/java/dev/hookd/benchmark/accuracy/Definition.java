package dev.hookd.benchmark.accuracy;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * A declaration that the compiler knows.
 *
 * @param at the line of its name
 * @param start its first line, which may be an annotation's
 */
record Definition(Line at, int start, String name, String qualified, String kind) {
  static Definition of(JsonNode row) {
    return new Definition(
        Rows.line(row),
        row.path("start").asInt(),
        row.path("name").asText(),
        row.path("qualified").asText(),
        row.path("kind").asText());
  }
}
