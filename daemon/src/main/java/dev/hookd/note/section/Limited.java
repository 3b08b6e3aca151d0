package dev.hookd.note.section;

import java.util.Optional;
import java.util.function.Function;

/** A section that offers less than it could, and is remembered as the same. */
record Limited(Section whole, Function<Situation, Optional<Offer>> less) implements Section {
  @Override
  public Optional<Offer> offer(Situation situation) {
    return less.apply(situation);
  }

  @Override
  public void fingerprint(Situation situation, Fingerprint facts) {
    whole.fingerprint(situation, facts);
  }

  @Override
  public String basis() {
    return whole.basis();
  }

  @Override
  public String name() {
    return whole.name();
  }
}
