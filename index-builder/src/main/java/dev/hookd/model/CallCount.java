package dev.hookd.model;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How many calls are written in some files.
 *
 * @param decided those that are bound to one definition, or known to leave the repository
 */
public record CallCount(int calls, int decided) {
  public static final CallCount NONE = new CallCount(0, 0);

  private record Written(int line, String name) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Written that && line == that.line && name.equals(that.name);
    }

    @Override
    public int hashCode() {
      return 31 * line + name.hashCode();
    }
  }

  /** A call with several candidates has a site for each, and counts once. */
  public static CallCount of(List<StoredSite> sitesOfOneFile) {
    var isDecided = new HashMap<Written, Boolean>();
    for (StoredSite stored : sitesOfOneFile) {
      Site site = stored.site();
      if (site.kind().isCall() && site.wiring() == Wiring.WRITTEN) {
        isDecided.merge(
            new Written(site.line(), site.name()),
            site.confidence() != Confidence.POSSIBLE,
            Boolean::logicalOr);
      }
    }
    return new CallCount(isDecided.size(), Collections.frequency(isDecided.values(), true));
  }

  public CallCount plus(CallCount other) {
    return new CallCount(calls + other.calls, decided + other.decided);
  }
}
