package dev.hookd.note;

import dev.hookd.note.Subject.Topic;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One section that could be said, in the forms between which the budget decides.
 *
 * @param forms from the fullest down; none if it is never worth saying whole
 * @param cut the form whose first items serve when no form fits, and whose count is said in any
 *     case; null if the section comes whole or not at all
 * @param mayOutgrow whether this is a list of callers or callees, which may pass the usual budget
 * @param early whether it gets room before the lists that are printed above it
 */
record Offer(Topic topic, List<Form> forms, @Nullable Form cut, boolean mayOutgrow, boolean early) {
  Offer(Topic topic, List<Form> forms, @Nullable Form cut, boolean mayOutgrow) {
    this(topic, forms, cut, mayOutgrow, false);
  }

  /**
   * A list that is built only as far as it is asked for, since each item may cost a file's reading.
   *
   * @param first gives the section with that many items
   * @param lean the same list in a shorter form that reads no file, and so tells cheaply when this
   *     one has no chance
   */
  record Form(int size, IntFunction<Section> first, @Nullable Form lean) {
    Form(int size, IntFunction<Section> first) {
      this(size, first, null);
    }

    static Form of(Supplier<Section> whole) {
      return new Form(1, ignored -> whole.get());
    }
  }

  static Offer wholeOrNone(Topic topic, Form... forms) {
    return new Offer(topic, List.of(forms), null, false);
  }
}
