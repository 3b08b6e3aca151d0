package dev.hookd.benchmark.accuracy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which sites an edge is about, and whether its target is right. */
final class Matching {
  /** How many lines before its name a lenient matching lets a call be recorded. */
  private static final int LINE_SLACK = 5;

  private record Key(Line at, String name) {}

  private final boolean lenient;
  private final Map<Key, List<Site>> byLine = new HashMap<>();
  private final Map<Key, List<Site>> byCallerLine = new HashMap<>();

  /** By the line of a name, the lines from the start to the name of each of its overloads. */
  private final Map<Line, Set<Integer>> overloadHeads = new HashMap<>();

  private Matching(Gold gold, boolean lenient) {
    this.lenient = lenient;
    gold.sites().forEach(site -> add(byLine, site.at(), site));
  }

  /** The edge must have the line of the callee's name, and that of the very declaration's. */
  static Matching strict(Gold gold) {
    return new Matching(gold, false);
  }

  /**
   * For tools with other conventions. Any overload is right, at any line from its start to its
   * name. A call may be recorded a few lines early, or with only its caller's line.
   */
  static Matching lenient(Gold gold) {
    var matching = new Matching(gold, true);
    var heads = new HashMap<Line, Set<Integer>>();
    var families = new HashMap<List<String>, Set<Integer>>();
    for (Definition each : gold.definitions()) {
      int line = each.at().number();
      List<Integer> head =
          IntStream.rangeClosed(Math.min(each.start(), line), line).boxed().toList();
      List<String> name = List.of(each.at().file(), each.qualified().split("\\(", -1)[0]);
      Set<Integer> family = families.computeIfAbsent(name, unused -> new HashSet<>());
      family.addAll(head);
      matching.overloadHeads.put(each.at(), family);
      heads.computeIfAbsent(each.at(), unused -> new HashSet<>()).addAll(head);
    }
    for (Site site : gold.sites()) {
      var caller = new Line(site.at().file(), site.callerLine());
      for (int line : heads.getOrDefault(caller, Set.of(caller.number()))) {
        add(matching.byCallerLine, new Line(caller.file(), line), site);
      }
    }
    return matching;
  }

  /** The sites that an edge may be about, nearest first. */
  List<Site> candidates(Edge edge) {
    if (lenient && edge.at().number() == 0) {
      return find(byCallerLine, edge, edge.callerLine());
    }
    var near = new ArrayList<Site>();
    for (int later = 0; later <= (lenient ? LINE_SLACK : 0); later++) {
      near.addAll(find(byLine, edge, edge.at().number() + later));
    }
    return near;
  }

  boolean agrees(Site site, Line target) {
    if (site.behind().contains(target)) {
      return true;
    }
    Line wanted = site.target();
    return wanted != null
        && wanted.file().equals(target.file())
        && Stream.concat(Stream.of(wanted.number()), site.also().stream())
            .map(number -> new Line(wanted.file(), number))
            .anyMatch(
                right ->
                    right.equals(target)
                        || overloadHeads.getOrDefault(right, Set.of()).contains(target.number()));
  }

  private static void add(Map<Key, List<Site>> sites, Line at, Site site) {
    sites.computeIfAbsent(new Key(at, site.name()), unused -> new ArrayList<>()).add(site);
  }

  private static List<Site> find(Map<Key, List<Site>> sites, Edge edge, int line) {
    return sites.getOrDefault(new Key(new Line(edge.at().file(), line), edge.name()), List.of());
  }
}
