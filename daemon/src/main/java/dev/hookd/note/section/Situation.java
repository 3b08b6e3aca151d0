package dev.hookd.note.section;

import dev.hookd.calls.Call;
import dev.hookd.calls.CallGraph;
import dev.hookd.calls.Callers;
import dev.hookd.calls.Code;
import dev.hookd.model.Definition;
import dev.hookd.model.Site;
import dev.hookd.settings.Settings;
import java.util.List;

/**
 * All that a section may know.
 *
 * @param above the definitions that the note describes before this one
 * @param subjects all that the note is about
 * @param brief whether the note is for an agent at work
 */
public record Situation(
    Code code,
    Shown shown,
    Settings settings,
    Definition definition,
    List<Definition> above,
    List<Definition> subjects,
    boolean brief) {
  private static final int THIN_LINES = 8;

  CallGraph graph() {
    return code.graph();
  }

  Callers callers() {
    return code.graph().callersOf(definition);
  }

  public boolean sawDefinition() {
    return shown.sawLine(definition.path(), definition.line());
  }

  Trail trail() {
    return shown.trailOf(this);
  }

  /** Whether the note has neither a way nor a map, from any of its subjects. */
  public boolean isUnmapped() {
    return subjects.stream().noneMatch(this::hasTrailFrom);
  }

  boolean hasTrailFrom(Definition subject) {
    return !new Situation(code, shown, settings, subject, above, subjects, brief).trail().isEmpty();
  }

  public boolean hasTrail() {
    return !trail().steps().isEmpty();
  }

  public boolean isType() {
    return definition.kind().isType();
  }

  /** Whether it is a function so short that its work is done by what it calls. */
  public boolean isThin() {
    return !isType() && definition.endLine() - definition.line() < THIN_LINES;
  }

  /** Whether its callers are what the note is mainly about. */
  boolean isMainFunction() {
    return !isType() && above.isEmpty();
  }

  /** The methods that this one overrides and whose calls stand above, so are not listed again. */
  List<Definition> overriddenAbove() {
    return isType() || above.isEmpty()
        ? List.of()
        : graph().ancestorsOf(definition).stream().filter(above::contains).toList();
  }

  List<Call> notListedAbove(List<Call> calls) {
    List<Definition> listed = overriddenAbove();
    return listed.isEmpty()
        ? calls
        : calls.stream()
            .filter(call -> call.through() == null || !listed.contains(call.through()))
            .toList();
  }

  /**
   * Whether a site is only counted. At work, tests matter where the agent has looked but not seen.
   */
  boolean passesOver(Site site) {
    String path = site.path();
    return shown.wasExcluded(path)
        || (brief
            && graph().isTestFile(path)
            && (!shown.wasSearched(path) || shown.sawLine(path, site.line())));
  }

  /** The query that prints what a section has no room for. */
  String command(String verb) {
    return "hook-client " + verb + " " + code.labels().symbol(definition);
  }
}
