package dev.hookd.note.section;

/** A section that is worth saying again whenever the definition's callers change. */
interface OnCallers extends Section {
  @Override
  default void fingerprint(Situation situation, Fingerprint facts) {
    facts.addCallers(situation);
  }

  @Override
  default String basis() {
    return OnCallers.class.getName();
  }
}
