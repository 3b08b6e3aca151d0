package dev.hookd.note;

import dev.hookd.calls.Code;
import dev.hookd.calls.Row;
import dev.hookd.change.Damage;
import dev.hookd.change.Delta;
import dev.hookd.change.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;

/** The places that the latest edits broke, as {@code check} finds them. */
public final class BrokenPlaces implements AfterEdit {
  @Override
  public List<Finding> findings(Code code, List<String> paths) {
    var delta = new Delta(code, code.view().history().recent(paths));
    List<Problem> problems = Damage.quicklyOf(delta).problems();
    // Or each shell command after a checkout would pay for judging all of its files again.
    if (paths.isEmpty()
        && problems.isEmpty()
        && delta.halfWritten().isEmpty()
        && code.view().unchecked().isEmpty()) {
      code.view().history().settle();
    }
    var findings = new ArrayList<Finding>();
    var repeats = new HashMap<List<Object>, Integer>();
    for (Problem problem : problems) {
      Row row = problem.row(code);
      // An open file with no quote has changed again, and the place may be mended.
      if (!row.quotes().isEmpty() || code.view().isDenied(row.path())) {
        List<String> text = row.quotes().stream().map(Row.Quote::code).toList();
        List<Object> place = List.of(row.path(), row.caller(), text, problem.reason());
        findings.add(
            new Finding(
                List.of(place, repeats.merge(place, 1, Integer::sum)),
                page -> row.print(page.heading("Now broken: " + problem.reason() + ":"), 1)));
      }
    }
    return findings;
  }
}
