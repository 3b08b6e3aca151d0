package dev.hookd.note.section;

import dev.hookd.settings.Settings;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One section that could be said, in the forms between which the budget decides.
 *
 * @param forms from the fullest down; none if it is never worth saying whole
 * @param cut the form whose first items serve when no form fits, and whose count is said in any
 *     case; null if the section comes whole or not at all
 * @param allowance the most characters that it is worth
 */
public record Offer(List<Form> forms, @Nullable Form cut, Rank rank, int allowance) {
  /** A list that must be cut anyway answers no question, so it gets only a sample. */
  public static final int SAMPLE = 8;

  /** Its claim on the budget. */
  public enum Rank {
    /** It gets room before the lists that are printed above it. */
    EARLY,
    /** It may pass the usual budget to be whole. */
    VITAL,
    USUAL
  }

  /**
   * A list that is built only as far as it is asked for, since each item may cost a file's reading.
   *
   * @param first gives the passage with that many items
   * @param lean the same list in a shorter form that reads no file, and so tells cheaply when this
   *     one has no chance
   */
  public record Form(int size, IntFunction<Passage> first, @Nullable Form lean) {
    public Form(int size, IntFunction<Passage> first) {
      this(size, first, null);
    }

    static Form of(Passage whole) {
      return new Form(1, ignored -> whole);
    }
  }

  Offer(List<Form> forms, @Nullable Form cut, Rank rank) {
    this(forms, cut, rank, Settings.MAX_BUDGET);
  }

  static Offer list(Form form, Rank rank) {
    return new Offer(List.of(form), form, rank);
  }

  static Offer sample(Form form) {
    return new Offer(List.of(), form, Rank.USUAL);
  }

  static Offer wholeOrNone(Passage... forms) {
    return new Offer(Stream.of(forms).map(Form::of).toList(), null, Rank.USUAL);
  }

  Offer withinBudget() {
    return rank == Rank.VITAL ? new Offer(forms, cut, Rank.USUAL, allowance) : this;
  }

  Offer fullOrSample() {
    return new Offer(forms.stream().limit(1).toList(), cut, rank, allowance);
  }

  Offer orNothing() {
    return new Offer(forms, null, rank, allowance);
  }

  Offer worth(int characters) {
    return new Offer(forms, cut, rank, characters);
  }
}
