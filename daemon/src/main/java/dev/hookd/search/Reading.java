package dev.hookd.search;

import java.util.List;
import java.util.Set;

/**
 * What one tool call did, as far as its input tells.
 *
 * @param labels lines that the command prints by {@code echo}, which are no findings
 * @param whyNoSearch empty if there is a search
 */
public record Reading(
    List<Printout> printouts,
    List<Excerpt> excerpts,
    Set<String> labels,
    Places places,
    String whyNoSearch) {

  public static Reading noSearch(String reason) {
    return new Reading(List.of(), List.of(), Set.of(), new Places(), reason);
  }

  public List<Search> searches() {
    return printouts.stream().map(Printout::search).toList();
  }

  /** Why there is no symbol to look up; empty if there is one. */
  public String reason() {
    if (printouts.isEmpty()) {
      return whyNoSearch;
    }
    boolean named = printouts.stream().anyMatch(printout -> !printout.search().symbols().isEmpty());
    return named ? "" : printouts.get(0).search().reason();
  }
}
