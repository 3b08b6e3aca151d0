package dev.hookd.repo;

import dev.hookd.control.EarlierFiles;
import dev.hookd.model.Changes;
import dev.hookd.withheld.MaskedGraph;
import java.util.Collection;

/** Gives away no earlier text of a withheld file. */
record MaskedHistory(History whole, MaskedGraph graph) implements History {
  @Override
  public Changes since(EarlierFiles earlier) {
    return graph.over(whole.since(earlier));
  }

  @Override
  public Changes recent(Collection<String> paths) {
    return graph.over(whole.recent(paths));
  }

  @Override
  public void settle() {
    whole.settle();
  }
}
