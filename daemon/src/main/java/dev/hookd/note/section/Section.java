package dev.hookd.note.section;

import java.util.Optional;
import java.util.function.Predicate;

/** One kind of thing that a note can say of a definition. It holds no state. */
public interface Section {
  /** What could be said, in each form that is honest; empty if there is nothing worth saying. */
  Optional<Offer> offer(Situation situation);

  /** Adds the facts whose change makes it worth saying again, whatever the model was shown. */
  void fingerprint(Situation situation, Fingerprint facts);

  /** What a conversation remembers it by. */
  default String name() {
    return getClass().getName();
  }

  /** Sections with the same basis have the same fingerprint. */
  default String basis() {
    return name();
  }

  /** The same section, but it never takes a note beyond the usual budget. */
  default Section withinBudget() {
    return new Limited(this, situation -> offer(situation).map(Offer::withinBudget));
  }

  /** The same section, but only in a form that takes at most so many characters. */
  default Section worth(int characters) {
    return new Limited(this, situation -> offer(situation).map(offer -> offer.worth(characters)));
  }

  /** The same section, but not even counted unless it fits whole. */
  default Section orNothing() {
    return new Limited(this, situation -> offer(situation).map(Offer::orNothing));
  }

  /** The same section, but as a sample where it does not fit with all its code. */
  default Section fullOrSample() {
    return new Limited(this, situation -> offer(situation).map(Offer::fullOrSample));
  }

  /** The same section, but only where that test holds. */
  default Section when(Predicate<Situation> test) {
    return new Limited(
        this, situation -> test.test(situation) ? offer(situation) : Optional.empty());
  }

  /** The same section, but only in place of another that has nothing to offer. */
  default Section unless(Section better) {
    return when(situation -> better.offer(situation).isEmpty());
  }
}
