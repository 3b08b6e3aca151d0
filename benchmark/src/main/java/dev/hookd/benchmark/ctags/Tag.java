package dev.hookd.benchmark.ctags;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A named function that Ctags found. */
record Tag(String path, int line, String name) {
  private static final Set<String> KINDS = Set.of("function", "method", "singletonMethod");
  private static final Pattern UNNAMED = Pattern.compile("__anon.*|<lambda>|AnonymousFunction.*");
  private static final Pattern KOTLIN_FUNCTION = Pattern.compile("\\bfun\\b");

  /** Reads a line of Ctags' JSON, which also calls Kotlin's loop variables methods. */
  static Optional<Tag> of(JsonNode row) {
    String name = row.path("name").asText();
    String path = row.path("path").asText();
    boolean isFunction =
        KINDS.contains(row.path("kind").asText())
            && !UNNAMED.matcher(name).matches()
            && (!path.endsWith(".kt")
                || KOTLIN_FUNCTION.matcher(row.path("pattern").asText()).find());
    return isFunction
        ? Optional.of(new Tag(path, row.path("line").asInt(), name))
        : Optional.empty();
  }

  /** Whether a note's JSON has a definition whose name is on this very line. */
  boolean isIn(JsonNode note) {
    for (JsonNode definition : note.path("definitions")) {
      if (definition.path("file").asText().equals(path)
          && definition.path("line").asInt() == line) {
        return true;
      }
    }
    return false;
  }

  String place() {
    return path + ":" + line;
  }
}
