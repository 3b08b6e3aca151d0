package dev.hookd.note.section;

import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.Call;
import dev.hookd.calls.Code;
import dev.hookd.calls.Doubts;
import dev.hookd.calls.Plain;
import dev.hookd.calls.Row;
import dev.hookd.calls.Row.Quote;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Groups sites into a row for each calling function, in the order in which they earn room. */
final class SiteRows {
  /** A generated function can hold thousands of calls; its row is split so that it can be cut. */
  private static final int MAX_LINES = 20;

  /** The lines of more calls than this are not read just to order them. */
  private static final int MAX_COMPARED = 100;

  private record Key(
      String path,
      @Nullable DefinitionId caller,
      @Nullable Object way,
      SiteKind kind,
      boolean writes,
      boolean bound) {}

  private final Code code;
  private final Shown shown;
  private final Definition subject;
  private final int total;
  private final boolean isImported;
  private final Doubts doubts;
  private final String basis;
  private final String verb;

  private final List<List<Call>> groups = new ArrayList<>();
  private final Set<Call> renamed;
  private int directGroups;

  SiteRows(Situation situation, List<Call> calls) {
    this(situation, calls, "callers");
  }

  /** The query of that verb prints what is left out. */
  SiteRows(Situation situation, List<Call> calls, String verb) {
    this.verb = verb;

    this.code = situation.code();
    this.shown = situation.shown();
    this.subject = situation.definition();
    this.total = calls.size();
    this.isImported = !code.info().importedFrom().isEmpty();
    this.doubts = new Doubts(code);
    this.basis = doubts.basisOf(calls);
    this.renamed = situation.brief() ? renamedAmong(calls) : Set.of();
    Map<Key, List<Call>> byCaller = new LinkedHashMap<>();
    for (Call call : calls.stream().filter(one -> !situation.passesOver(one.site())).toList()) {
      Site site = call.site();
      Definition through = call.through();
      Object way = through == null ? site.target() : through.qualifiedName();
      var key =
          new Key(
              site.path(),
              site.caller(),
              way,
              site.kind(),
              site.access().writes(),
              site.target() != null);
      byCaller.computeIfAbsent(key, unused -> new ArrayList<>(2)).add(call);
    }
    List<List<List<Call>>> byRank = new ArrayList<>();
    for (List<Call> group : byCaller.values()) {
      int rank = isRenamed(group) ? 0 : 1 + rank(group.get(0));
      while (byRank.size() <= rank) {
        byRank.add(new ArrayList<>());
      }
      for (int from = 0; from < group.size(); from += MAX_LINES) {
        byRank.get(rank).add(group.subList(from, Math.min(group.size(), from + MAX_LINES)));
        directGroups += group.get(0).through() == null ? 1 : 0;
      }
    }
    byRank.forEach(groups::addAll);
  }

  int size() {
    return groups.size();
  }

  /**
   * How many of the first rows call it by another name, so that no search for its own finds them.
   */
  int renamedSize() {
    return (int) groups.stream().takeWhile(this::isRenamed).count();
  }

  private boolean isRenamed(List<Call> group) {
    return !renamed.isEmpty() && group.stream().anyMatch(renamed::contains);
  }

  private Set<Call> renamedAmong(List<Call> calls) {
    if (calls.size() > MAX_COMPARED || !subject.kind().isFunction()) {
      return Set.of();
    }
    return calls.stream()
        .filter(call -> call.site().kind() == SiteKind.CALL && call.through() == null)
        .filter(
            call ->
                code.quotes()
                    .lineOf(call.site())
                    .filter(line -> !line.contains(subject.name()))
                    .isPresent())
        .collect(toSet());
  }

  /** How many of the first rows are direct calls. */
  int directSize() {
    return directGroups;
  }

  /** The list, under a title that does not depend on how much of it is printed. */
  Offer.Form under(String title, boolean withCode) {
    return new Offer.Form(
        size(),
        count -> {
          Rows rows = first(count, withCode);
          return page -> rows.print(page, title);
        });
  }

  /** The first rows, put in the order for reading: production before tests. */
  Rows first(int count, boolean withCode) {
    var rows = new ArrayList<Row>();
    var quoted = new HashSet<String>();
    int sites = 0;
    List<List<Call>> chosen = new ArrayList<>(groups.subList(0, count));
    chosen.sort(Comparator.comparing(group -> code.graph().isInTest(group.get(0).site())));
    for (List<Call> group : chosen) {
      rows.add(row(group, withCode ? quotes(group, quoted) : List.of(), withCode));
      sites += group.size();
    }
    boolean cut = sites < total || !withCode;
    String command = cut ? "hook-client " + verb + " " + code.labels().symbol(subject) : "";
    return new Rows(rows, total - sites, !withCode, command);
  }

  /**
   * Direct calls first; among those, production code, then writes, and first what lay in the
   * search's way.
   */
  private int rank(Call call) {
    String path = call.site().path();
    return (call.through() == null ? 0 : 8)
        + (code.graph().isTestFile(path) ? 4 : 0)
        + (call.site().access().writes() ? 0 : 2)
        + (shown.wasSearched(path) ? 0 : 1);
  }

  private Row row(List<Call> group, List<Quote> quotes, boolean withCode) {
    Call first = group.get(0);
    List<String> remarks = new ArrayList<>(code.labels().remarksOn(first, subject));
    if (first.site().access().writes()) {
      remarks.add("writes");
    }
    doubts.remarkOn(group).filter(remark -> !remark.equals(basis)).ifPresent(remarks::add);
    if (withCode
        && isImported
        && group.stream().anyMatch(call -> code.quotes().hasMoved(call.site()))) {
      remarks.add("the file has changed there");
    }
    return new Row(
        code.labels().callerOf(first.site()),
        code.graph().isInTest(first.site()),
        first.site().path(),
        Call.linesOf(group),
        String.join("; ", remarks),
        quotes);
  }

  private List<Quote> quotes(List<Call> group, Set<String> quoted) {
    var quotes = new ArrayList<Quote>();
    for (Call call : group) {
      Site site = call.site();
      Optional<String> line = code.quotes().lineOf(site);
      if (line.isPresent()
          && !shown.sawLine(site.path(), site.line(), line.get())
          && quoted.add(site.path() + ":" + site.line())) {
        quotes.add(
            new Quote(site.line(), shown.intact(Plain.code(line.get(), site.name()), site.name())));
      }
    }
    return quotes;
  }
}
