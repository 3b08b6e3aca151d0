package dev.hookd.note.section;

import dev.hookd.note.section.Descent.Step;
import java.util.List;

/** The steps below a definition that a prompt asks about, in order; none if nothing fits. */
record Trail(List<Step> steps, Basis basis) {
  static final Trail NONE = new Trail(List.of(), Basis.WORDS);

  enum Basis {
    /** It is what {@link Chain} prints. */
    CHAIN,
    /** It ends at another name of the prompt, but not by certain calls alone. */
    NAME,
    WORDS
  }
}
