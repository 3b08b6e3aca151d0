package dev.hookd.note;

import dev.hookd.note.section.Body;
import dev.hookd.note.section.CallTree;
import dev.hookd.note.section.CalleeCode;
import dev.hookd.note.section.CalleeList;
import dev.hookd.note.section.Calls;
import dev.hookd.note.section.Chain;
import dev.hookd.note.section.Flow;
import dev.hookd.note.section.Imports;
import dev.hookd.note.section.MemberList;
import dev.hookd.note.section.PossibleCalls;
import dev.hookd.note.section.Rivals;
import dev.hookd.note.section.SecondLevel;
import dev.hookd.note.section.Section;
import dev.hookd.note.section.Situation;
import dev.hookd.note.section.Subtypes;
import dev.hookd.note.section.ThirdLevel;
import dev.hookd.note.section.Uses;
import java.util.List;

/** From an intent to its sections. They are printed in this order, and earn room in it. */
final class Table {
  /** When a section gets its room in a broad note. */
  enum Turn {
    FIRST,
    /** In its leanest form along with the others, and then in full. */
    EVEN,
    LAST
  }

  /**
   * One section of an intent.
   *
   * @param after the section that it goes on from, or empty. Such a sequel comes only if that one
   *     is whole, and with the room that all else has left.
   */
  record Line(Section section, String after, Turn turn) {
    boolean isSequel() {
      return !after.isEmpty();
    }
  }

  /** Code that only bears a list out is worth so many characters. */
  private static final int BODY_AS_PROOF = 2_500;

  /** A list beside the code that was asked for is worth so many. */
  private static final int SIDE_LIST = 1_200;

  /** The calls of a function that is to change are worth so many. */
  private static final int CALLS_TO_CHANGE = 3_500;

  /** An agent at work reads a note some fifty times, so a list is worth only so many characters. */
  private static final int SHORT_LIST = 400;

  private Table() {}

  static List<Line> of(Intent intent, boolean brief) {
    return brief ? briefLinesFor(intent) : linesFor(intent);
  }

  private static List<Line> briefLinesFor(Intent intent) {
    Line overrides = line(new Subtypes(false).worth(SHORT_LIST).orNothing());
    return switch (intent) {
      case DEFINITION, USES_OR_DEFINITION ->
          List.of(line(new Body()), line(new Calls().worth(SHORT_LIST).orNothing()), overrides);
      case WORK, EXPLANATION ->
          List.of(
              first(new Body()), line(new Calls().worth(2 * SHORT_LIST).orNothing()), overrides);
      case USES ->
          List.of(
              line(new Calls().worth(2 * SHORT_LIST).orNothing()),
              line(new PossibleCalls().worth(SHORT_LIST).orNothing()),
              line(new Uses(false).worth(SHORT_LIST).orNothing()),
              overrides);
      default -> linesFor(intent);
    };
  }

  private static List<Line> linesFor(Intent intent) {
    return switch (intent) {
      case PLACE -> List.of();
      case NEIGHBOURS ->
          List.of(
              line(new CalleeList(false).when(Situation::sawDefinition)),
              line(new Calls()),
              line(new PossibleCalls().withinBudget()),
              line(new Subtypes(false)));
      case GLANCE -> List.of(line(new Calls().worth(SHORT_LIST).orNothing()));
      case RELATIONS ->
          List.of(
              first(new Chain()),
              line(new Calls()),
              line(new PossibleCalls()),
              line(new Rivals()),
              after(Calls.class, new SecondLevel(true)),
              after(SecondLevel.class, new ThirdLevel(true)),
              line(new Uses(true).worth(BODY_AS_PROOF)),
              line(new Subtypes(true)),
              line(new CalleeList(true)),
              line(new Body().worth(BODY_AS_PROOF)),
              line(new MemberList().worth(BODY_AS_PROOF)));
      case EXPLANATION ->
          List.of(
              first(new Chain()),
              first(new Body()),
              line(new MemberList().unless(new Body()).when(Situation::isUnmapped)),
              line(new Flow()),
              line(new CallTree()),
              line(new CalleeList(true).when(Situation::isUnmapped)),
              line(new CalleeList(false).worth(SIDE_LIST).when(Situation::hasTrail)),
              line(new Subtypes(false)),
              line(new Calls().worth(SIDE_LIST).when(Situation::isUnmapped)),
              line(new Calls().worth(SHORT_LIST).orNothing().when(it -> !it.isUnmapped())),
              line(new PossibleCalls().worth(SIDE_LIST).when(Situation::isUnmapped)),
              after(
                  Calls.class, new SecondLevel(false).worth(SIDE_LIST).when(Situation::isUnmapped)),
              line(new Uses(false).worth(SIDE_LIST).when(Situation::isUnmapped)),
              last(new CalleeCode().when(Situation::isUnmapped)));
      case WORK ->
          List.of(
              first(new Body()),
              line(new MemberList().unless(new Body())),
              line(new Calls().fullOrSample().worth(CALLS_TO_CHANGE).when(it -> !it.isType())),
              line(new Calls().worth(SIDE_LIST).orNothing().when(Situation::isType)),
              line(new PossibleCalls().worth(SIDE_LIST)),
              line(new Uses(false).worth(SIDE_LIST)),
              line(new Subtypes(false)),
              last(new CalleeCode().worth(BODY_AS_PROOF).when(Situation::isThin)));
      case HANDLER ->
          List.of(
              line(new Body()),
              line(new CalleeList(false).unless(new Body())),
              line(new Calls().withinBudget()),
              after(Calls.class, new SecondLevel(false).worth(SIDE_LIST)));
      case FRAME -> List.of(first(new Body().worth(BODY_AS_PROOF)));
      case IMPORTS ->
          List.of(
              line(new Imports(true)),
              line(new Calls().withinBudget()),
              line(new PossibleCalls()),
              line(new Subtypes(false)));
      case SUBTYPES ->
          List.of(
              line(new Subtypes(true)),
              line(new Calls().withinBudget()),
              line(new PossibleCalls()));
      case DEFINITION ->
          List.of(
              line(new Body()),
              line(new CalleeList(false).unless(new Body())),
              line(new Subtypes(false).when(Situation::isType)),
              line(new Calls().withinBudget()),
              line(new PossibleCalls().withinBudget()),
              line(new Uses(false)),
              line(new Subtypes(false).when(situation -> !situation.isType())));
      case USES_OR_DEFINITION ->
          List.of(
              line(new Calls()),
              line(new PossibleCalls()),
              after(Calls.class, new SecondLevel(false)),
              after(SecondLevel.class, new ThirdLevel(false)),
              line(new Uses(false)),
              line(new Body()),
              line(new CalleeList(false).unless(new Body())),
              line(new Subtypes(false)),
              line(new Imports(false)));
      case USES ->
          List.of(
              line(new Calls()),
              line(new PossibleCalls()),
              after(Calls.class, new SecondLevel(false)),
              after(SecondLevel.class, new ThirdLevel(false)),
              line(new Uses(false)),
              line(new Subtypes(false)),
              line(new Imports(false)));
    };
  }

  private static Line line(Section section) {
    return new Line(section, "", Turn.EVEN);
  }

  private static Line first(Section section) {
    return new Line(section, "", Turn.FIRST);
  }

  private static Line last(Section section) {
    return new Line(section, "", Turn.LAST);
  }

  private static Line after(Class<? extends Section> leader, Section sequel) {
    return new Line(sequel, leader.getName(), Turn.EVEN);
  }
}
