package dev.hookd.calls;

import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.Site;
import java.util.List;
import java.util.Optional;

/** Says why possible calls are in doubt: only the name matches, or a few candidates are left. */
public final class Doubts {
  private static final String NARROWED = "narrowed by type or platform";

  private final Code code;

  public Doubts(Code code) {
    this.code = code;
  }

  /** What a list of possible calls rests on, for its heading. */
  public String basisOf(List<Call> possible) {
    long narrowed = possible.stream().map(Call::site).filter(this::isNarrowed).count();
    if (narrowed == 0) {
      return "matched by name";
    }
    return narrowed == possible.size() ? NARROWED : "matched by name or " + NARROWED;
  }

  /** What is true of each of these calls, if they were narrowed. */
  public Optional<String> remarkOn(List<Call> calls) {
    if (calls.get(0).isExact() || !calls.stream().map(Call::site).allMatch(this::isNarrowed)) {
      return Optional.empty();
    }
    List<String> remarks = calls.stream().map(call -> narrowing(call.site())).distinct().toList();
    return Optional.of(remarks.size() == 1 ? remarks.get(0) : NARROWED);
  }

  private boolean isNarrowed(Site site) {
    return site.confidence() == Confidence.POSSIBLE
        && code.info().importedFrom().isEmpty()
        && code.graph().definition(site.target()).isPresent();
  }

  private String narrowing(Site site) {
    List<Site> rivals =
        code.graph().sitesIn(site.path()).stream()
            .filter(other -> other.line() == site.line() && other.kind() == site.kind())
            .filter(other -> other.name().equals(site.name()) && !other.equals(site))
            .toList();
    // Beside a site of another sort, these are not all the candidates.
    if (rivals.isEmpty() || !rivals.stream().allMatch(this::isNarrowed)) {
      return NARROWED;
    }
    if (rivals.size() > 1) {
      return NARROWED + " to " + (rivals.size() + 1) + " candidates";
    }
    Definition target = code.graph().definition(site.target()).orElseThrow();
    Definition rival = code.graph().definition(rivals.get(0).target()).orElseThrow();
    String label = code.labels().of(rival);
    return label.equals(code.labels().of(target))
        ? "narrowed to this or the one at " + Plain.clean(rival.path()) + ":" + rival.line()
        : "by type, either this or " + label;
  }
}
