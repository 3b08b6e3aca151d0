package dev.hookd.change;

import dev.hookd.calls.Code;
import dev.hookd.calls.Row;
import dev.hookd.model.Site;
import java.util.List;

/**
 * A place that a change broke.
 *
 * @param reason ready to print; it holds no line number, so it stays the same while lines move
 */
public record Problem(Site site, String reason) {
  public Row row(Code code) {
    return Row.of(code, site, List.of());
  }
}
