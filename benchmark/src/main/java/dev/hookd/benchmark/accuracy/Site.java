package dev.hookd.benchmark.accuracy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A call or reference, as a compiler binds it.
 *
 * @param target null if it is outside the corpus, a local or a parameter
 * @param also other right lines in the target's file
 * @param behind the functions that a called variable is known to hold, which are right too
 */
record Site(
    Line at,
    String name,
    String kind,
    String caller,
    int callerLine,
    String targetName,
    @Nullable Line target,
    List<Integer> also,
    List<Line> behind) {
  static Site of(JsonNode row) {
    return new Site(
        Rows.line(row),
        row.path("name").asText(),
        row.path("kind").asText(),
        row.path("caller").asText(""),
        row.path("caller_line").asInt(),
        row.path("target").asText(""),
        Rows.target(row),
        row.path("also").valueStream().map(JsonNode::asInt).toList(),
        row.path("behind").valueStream().map(Rows::line).toList());
  }

  boolean isCall() {
    return !kind.equals("ref");
  }

  boolean isInside() {
    return target != null;
  }
}
