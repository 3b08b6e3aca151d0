package dev.hookd.note;

import dev.hookd.note.Note.Place;
import dev.hookd.note.Note.Quote;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing that a note says about a definition. Each list counts what it leaves out. */
sealed interface Section {
  /**
   * The sites in one function that reach the definition in one way.
   *
   * @param remark as "through Priced.total", or empty
   * @param quotes the code of those lines that the model has not seen
   */
  record Row(
      String caller,
      boolean test,
      String path,
      List<Integer> lines,
      String remark,
      List<Quote> quotes) {}

  /**
   * Some of a list of sites.
   *
   * @param leftOut the sites that are not in the rows
   * @param codeLeftOut whether the rows go without their code, for lack of room
   * @param command prints the whole list
   */
  record Rows(List<Row> rows, int leftOut, boolean codeLeftOut, String command) {}

  /**
   * The calls that are certain.
   *
   * @param values how often the function is passed or stored
   * @param dispatched how many of both come through something else
   * @param decided whether no site could be one more
   * @param unlistedWays the methods that it overrides whose calls are not counted here: a
   *     library's, or one that is described above; or empty
   * @param registration the annotation or decorator on it, or empty
   * @param libraryBase whether a library's base class could call it, as its heading then says
   */
  record Calls(
      int calls,
      int values,
      int dispatched,
      boolean decided,
      String unlistedWays,
      String registration,
      boolean libraryBase,
      Rows rows)
      implements Section {}

  /**
   * Sites that may or may not be calls of it.
   *
   * @param basis as "matched by name"
   */
  record Possible(int total, String basis, Rows rows) implements Section {}

  /** Where a constant or property is read or written. */
  record Uses(int total, Rows rows) implements Section {}

  /**
   * The callers of every caller.
   *
   * @param third whether it follows another such level
   */
  record NextHop(List<Hop> hops, boolean decided, boolean third) implements Section {}

  /**
   * One caller and its own callers.
   *
   * @param outside what else may call it: a library's method or a registration; or empty
   * @param base the words on a library's base class that could call it, or empty
   */
  record Hop(String callee, List<Place> callers, String outside, String base) {}

  record Body(List<Quote> lines) implements Section {}

  /**
   * What the definition calls.
   *
   * @param total how many definitions it is certain to call
   * @param undecided names that could not be bound, each with its lines
   * @param leftOut how many of both are not listed
   */
  record Callees(
      int total,
      List<Callee> certain,
      List<Callee> undecided,
      boolean decided,
      int external,
      int leftOut,
      String command)
      implements Section {}

  /**
   * One thing that is called.
   *
   * @param lines where it is called
   * @param definition where it is defined, if that is to be printed
   */
  record Callee(String label, List<Integer> lines, String remark, @Nullable Place definition) {}

  /**
   * Subtypes, overrides or imports.
   *
   * @param seen how many more there are that the search showed
   * @param decided whether these are a method's overrides, and the index leaves room for no other
   */
  record Related(
      String title, List<Place> places, int seen, int leftOut, String command, boolean decided)
      implements Section {}
}
