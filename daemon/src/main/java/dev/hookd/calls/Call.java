package dev.hookd.calls;

import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A site that leads to a definition.
 *
 * @param through what the site names instead: a method that is overridden or implemented, or a
 *     subtype that inherits the constructor; null for a direct call
 */
public record Call(Site site, @Nullable Definition through) {
  public boolean isExact() {
    return site.confidence() == Confidence.EXACT;
  }

  /** Whether the function is passed or stored here, to be called elsewhere. */
  public boolean isValue() {
    return site.kind() == SiteKind.REF;
  }

  /** Each line once, in the order of the calls. */
  public static List<Integer> linesOf(List<Call> calls) {
    return calls.size() == 1
        ? List.of(calls.get(0).site.line())
        : calls.stream().map(call -> call.site.line()).distinct().toList();
  }
}
