package dev.hookd.note.section;

import dev.hookd.note.section.Descent.Step;
import java.util.List;

/**
 * What a prompt asks about below a definition. At most one of the lists has steps.
 *
 * @param steps in order, to an end that the prompt gives
 * @param isChain whether those are what {@link Chain} prints
 * @param map where the prompt gives no end and much lies below: the likeliest ends first
 */
record Trail(List<Step> steps, boolean isChain, List<Step> map) {
  static final Trail NONE = new Trail(List.of(), false, List.of());

  static Trail to(Step end) {
    return new Trail(end.way(), false, List.of());
  }

  boolean isEmpty() {
    return steps.isEmpty() && map.isEmpty();
  }
}
