package dev.hookd.calls;

import static dev.hookd.calls.Plain.count;

import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.SiteKind;
import java.util.List;

/**
 * Whether a list is all that there is. This class and {@link CallersClaim} are the only ones that
 * may say "all", "no calls" or {@code complete}.
 *
 * <p>Quoting a line can show its file to be stale, so word a claim after the last quote.
 */
public final class Claim {
  private final Code code;
  private final boolean decided;

  Claim(Code code, boolean decided) {
    this.code = code;
    this.decided = decided;
  }

  public static CallersClaim onCallers(Code code, Definition callee) {
    return new CallersClaim(code, callee, List.of());
  }

  public static Claim onCallees(Code code, Definition caller) {
    return new Claim(
        code,
        caller.kind() != DefinitionKind.TEMPLATE
            && code.graph().calleesOf(caller).possible().isEmpty());
  }

  /** One more could be in text that was not parsed. */
  public static Claim onOverrides(Code code, Definition method) {
    CallGraph graph = code.graph();

    return new Claim(
        code,
        !method.kind().isType()
            && graph.callersOf(method).possible().stream()
                .noneMatch(call -> call.site().kind() == SiteKind.MENTION)
            && graph
                .definition(method.owner())
                .filter(type -> mayBeExtendedUnseen(graph, type))
                .isEmpty());
  }

  /** As by a class that takes its base from an import that does not resolve. */
  private static boolean mayBeExtendedUnseen(CallGraph graph, Definition type) {
    return graph.index().possibleSitesTo(type).stream()
        .filter(site -> !site.kind().isCall())
        .flatMap(site -> graph.definition(site.caller()).stream())
        .anyMatch(around -> around.kind().isType());
  }

  /** For a list that needs no more than that every file was read, or as the start of an "and". */
  public static Claim onFiles(Code code) {
    return new Claim(code, true);
  }

  /** For a list that is never called whole. */
  public static Claim none(Code code) {
    return new Claim(code, false);
  }

  public Claim and(Claim other) {
    return new Claim(code, decided && other.decided);
  }

  /** The value of {@code complete}. */
  public boolean isWhole() {
    return decided && code.coverage().isWhole();
  }

  /** "all 3 calls", "1 call in all" or "no calls"; else "3 known calls". */
  public String total(long number, String noun) {
    if (!isWhole()) {
      return count(number, "known " + noun);
    }
    if (number == 0) {
      return "no " + noun + "s";
    }
    return number == 1 ? "1 " + noun + " in all" : "all " + count(number, noun);
  }

  /** " (all)", to follow a title; or nothing. */
  public String mark(int leftOut) {
    return isWhole() && leftOut == 0 ? " (all)" : "";
  }

  /** As {@link #mark}, for a method's overrides. */
  public String markInHierarchy(int leftOut) {
    return isWhole() && leftOut == 0 ? " (all in its type hierarchy)" : "";
  }

  /** The title of the callers of callers, or of the level after those. */
  public String nextLevel(boolean third) {
    if (third) {
      return isWhole() ? "the callers of those (all)" : "the known callers of those";
    }
    return isWhole() ? "their callers (all)" : "their known callers";
  }

  /** Follows the name of a function that has no caller to list. */
  public String byNothing() {
    return isWhole() ? "by nothing in this repository" : "by nothing known";
  }
}
