package dev.hookd.calls;

import static dev.hookd.calls.Plain.count;
import static java.util.stream.Collectors.joining;

import dev.hookd.model.Definition;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What may be said of one definition's callers. See {@link Claim}. */
public final class CallersClaim {
  /**
   * The certain calls of a list.
   *
   * @param values how often the function is passed or stored
   * @param indirect how many of both come through something else
   * @param leftOut how many of both are not printed
   */
  public record Tally(int calls, int values, int indirect, int leftOut) {}

  private final Code code;
  private final Definition callee;
  private final List<Definition> listedApart;

  CallersClaim(Code code, Definition callee, List<Definition> listedApart) {
    this.code = code;
    this.callee = callee;
    this.listedApart = listedApart;
  }

  /** For a list without the calls through these methods, which it overrides. */
  public CallersClaim apartFrom(List<Definition> overridden) {
    return new CallersClaim(code, callee, overridden);
  }

  /** To join with others. */
  public Claim claim() {
    // A path or a template's name may be computed, and most requests come from outside.
    return callee.kind().isReachedLate()
        ? Claim.none(code)
        : new Claim(code, code.graph().callersOf(callee).isDecided() && !hasDoubts());
  }

  /** The value of {@code complete}. An empty list reads as "no calls", which takes more. */
  public boolean isComplete() {
    return claim().isWhole()
        && (!code.graph().callersOf(callee).exact().isEmpty()
            || (callee.unwrittenCallers().isEmpty() && unlistedWays().isEmpty()));
  }

  /** Whether {@link #printDoubts} has something to say. */
  public boolean hasDoubts() {
    return !code.graph().namingsOf(callee).isEmpty()
        || handover().isPresent()
        || !unreadRoots().isEmpty();
  }

  /** Says what stands in the way of "all" that is no call, certain or possible. */
  public void printDoubts(Sheet sheet, int depth) {
    new AlsoNamed(code, callee, code.graph().namingsOf(callee)).printBriefly(sheet, depth);
    printUnseenCallers(sheet, depth);
  }

  /** As {@link #printDoubts}, with the room that a query has. */
  public void listDoubts(Sheet sheet, int depth) {
    List<Naming> namings = code.graph().namingsOf(callee);
    new AlsoNamed(
            code, callee, namings.isEmpty() ? code.graph().untracedNamingsOf(callee) : namings)
        .printFully(sheet, depth);
    printUnseenCallers(sheet, depth);
  }

  private void printUnseenCallers(Sheet sheet, int depth) {
    handover().ifPresent(handover -> handover.print(sheet, depth));
    for (String outer : unreadRoots()) {
      sheet.line(
          depth,
          "the repository around this one (" + outer + ") has no current index, and may call it");
    }
  }

  private Optional<Handover> handover() {
    return code.graph().handoverOf(callee);
  }

  private List<String> unreadRoots() {
    return Namings.isOpenToOthers(callee) ? code.graph().otherRoots().unread() : List.of();
  }

  /** Changes when the claim or its doubts do. */
  public int fingerprint() {
    return Objects.hash(
        code.coverage().isWhole(), hasDoubts(), code.graph().namingsOf(callee), untracedWay());
  }

  /** The title of a note's list, or all that there is to say if the list is empty. */
  public String title(Tally tally) {
    if (tally.calls() + tally.values() == 0) {
      return noCalls();
    }
    String noun = noun();
    boolean cut = tally.leftOut() > 0;
    String values = count(tally.values(), "use") + " as a value";
    String title;
    if (tally.calls() == 0) {
      title = claim().isWhole() && !cut ? values + " in all" : values;
    } else {
      title =
          claim().isWhole() && cut
              ? count(tally.calls(), noun)
              : claim().total(tally.calls(), noun);
      title += tally.values() > 0 ? " and " + values : "";
    }
    if (cut && tally.indirect() > 0) {
      title += ", " + tally.indirect() + " of them indirect";
    }
    return title + apart();
  }

  /**
   * The title of a query's list, which is never cut. Only a function's values are counted apart.
   */
  public String title(int calls, int values) {
    if (values > 0 && callee.kind().isFunction()) {
      return title(new Tally(calls, values, 0, 0));
    }
    int number = calls + values;
    // The index knows every call, but not every way to read a value.
    boolean onlyCalls =
        callee.kind().isFunction() || callee.kind().isType() || callee.kind().isReachedLate();
    if (number == 0 && callee.kind().isFunction() && claim().isWhole()) {
      return noCalls();
    }
    String noun = onlyCalls ? noun() : "use";
    return (onlyCalls ? claim() : Claim.none(code)).total(number, noun) + apart();
  }

  private String noun() {
    return switch (callee.kind()) {
      case ROUTE -> "request";
      case TEMPLATE -> "rendering";
      default -> callee.kind().isType() ? "construction" : "call";
    };
  }

  private String noCalls() {
    boolean whole = claim().isWhole();
    String direct = whole ? "not called directly" : "not known to be called directly";
    if (!unlistedWays().isEmpty()) {
      return direct + "; it can be reached through " + unlistedWays();
    }
    if (!registration().isEmpty()) {
      return direct + "; a framework may reach it through " + registration();
    }
    if (!code.labels().libraryBaseOf(callee).isEmpty()) {
      return direct;
    }
    if (!whole) {
      return "none of its calls is known for certain";
    }
    String faintly = Handover.faintlyOf(code.graph(), callee);
    return "no calls in this repository" + apartFrom(untracedWay()) + faintly;
  }

  /** Owns up to the callers that no line of the repository shows. */
  private String apart() {
    String ways = unlistedWays().isEmpty() ? Plain.name(unwrittenWay()) : unlistedWays();
    return apartFrom(ways, untracedWay());
  }

  private static String apartFrom(String... ways) {
    String some = Stream.of(ways).filter(way -> !way.isEmpty()).collect(joining(" or "));
    return some.isEmpty() ? "" : ", apart from any through " + some;
  }

  /** What must follow any other list of its callers that says "all". Mostly empty. */
  public String apartFromUntraced() {
    return apartFrom(untracedWay());
  }

  private String untracedWay() {
    return claim().isWhole() ? UntracedNames.wayOf(code.graph(), callee) : "";
  }

  /** C++ builds objects unwritten, by conversions, copies and containers. */
  private String unwrittenWay() {
    return callee.kind().isType() && callee.family().equals("c")
        ? "implicit construction"
        : callee.registeredBy();
  }

  private String registration() {
    return Plain.name(Labels.registrationOf(callee));
  }

  /** The methods through which more calls can come than are listed. */
  private String unlistedWays() {
    if (listedApart.isEmpty()) {
      return Plain.name(code.graph().libraryMethodOf(callee));
    }
    return Stream.concat(
            listedApart.stream().map(Definition::qualifiedName),
            Stream.of(code.graph().libraryMethodOf(callee)))
        .filter(name -> !name.isEmpty())
        .map(Plain::name)
        .distinct()
        .collect(joining(" or "));
  }
}
