package dev.hookd.benchmark.notes;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Set;
import java.util.TreeSet;

/**
 * One function's note against the compiler.
 *
 * @param claimed whether the note holds its list of calls to be complete
 * @param qualified whether it does so apart from names that it has not traced
 * @param missing the compiler's calls that the note does not list as direct and exact
 * @param extra the note's direct calls that the compiler does not have
 * @param possible the note's undecided sites
 */
record Verdict(
    Place function,
    boolean claimed,
    boolean qualified,
    Set<Place> missing,
    Set<Place> extra,
    Set<Place> possible) {
  private static final Set<String> CALL_KINDS = Set.of("call", "new", "super");

  /** Judges the output of {@code hook-client note --json}. */
  static Verdict of(Place function, JsonNode answer, CompilerCalls truth) {
    JsonNode definitions = answer.path("definitions");
    boolean claimed = !definitions.isEmpty();
    boolean qualified = false;
    var direct = new TreeSet<Place>();
    var possible = new TreeSet<Place>();
    for (JsonNode definition : definitions) {
      claimed &= definition.path("complete").asBoolean();
      qualified |= !definition.path("untraced").isEmpty();
      for (JsonNode call : definition.path("calls")) {
        if (!call.path("confidence").asText().equals("exact")) {
          possible.add(Place.of(call));
        } else if (!call.hasNonNull("through") && isWritten(call)) {
          direct.add(Place.of(call));
        }
      }
    }
    var missing = new TreeSet<>(truth.callsOf(function));
    missing.removeAll(direct);
    direct.removeAll(truth.callsOf(function));
    direct.removeAll(truth.toleratedFor(function));
    return new Verdict(function, claimed, qualified, missing, direct, possible);
  }

  /** A compiler knows nothing of the calls that a framework or a string makes. */
  private static boolean isWritten(JsonNode call) {
    return CALL_KINDS.contains(call.path("kind").asText())
        && call.path("wiring").asText("written").equals("written");
  }

  boolean isRight() {
    return missing.isEmpty() && extra.isEmpty();
  }
}
