package dev.hookd.benchmark.trials;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;

/** A declaration, as the compiler lists it. */
record Definition(
    String file, int line, int start, int end, String name, String qualified, String kind) {
  private static final Set<String> FUNCTION_KINDS = Set.of("function", "method", "constructor");

  static Definition of(JsonNode row) {
    return new Definition(
        row.path("file").asText(),
        row.path("line").asInt(),
        row.path("start").asInt(),
        row.path("end").asInt(),
        row.path("name").asText(),
        row.path("qualified").asText(),
        row.path("kind").asText());
  }

  boolean isFunction() {
    return FUNCTION_KINDS.contains(kind);
  }

  boolean isConstructor() {
    return kind.equals("constructor") || name.equals("__init__");
  }

  boolean holds(int other) {
    return start <= other && other <= end;
  }

  /** The class, namespace or module that its qualified name puts it in; empty if none. */
  String owner() {
    String[] parts = qualified.replaceFirst("\\(.*", "").split("\\.|::", -1);
    return parts.length < 2 ? "" : parts[parts.length - 2];
  }

  /** As an answer names it. */
  String label() {
    return kind.equals("function") ? name : owner() + "." + (isConstructor() ? owner() : name);
  }

  /** As a question names it. */
  String described() {
    return "`" + label() + "` (declared at " + file + ":" + line + ")";
  }
}
