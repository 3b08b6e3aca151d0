package dev.hookd.change;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.Code;
import dev.hookd.calls.Row;
import dev.hookd.model.Site;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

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
