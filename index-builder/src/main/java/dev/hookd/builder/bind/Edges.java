package dev.hookd.builder.bind;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.model.Access;
import dev.hookd.model.Confidence;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.Doubt;
import dev.hookd.model.Fault;
import dev.hookd.model.Manner;
import dev.hookd.model.Reach;
import dev.hookd.model.Relation;
import dev.hookd.model.Route;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Spots;
import dev.hookd.model.StoredSite;
import dev.hookd.model.UnwrittenCaller;
import dev.hookd.model.Wiring;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Takes a binder's findings about one file. Every call must be reported, in one of the ways below:
 * one that is left out is a caller that a note will silently miss. A site is on its node's line,
 * and its caller is the function around the node. Repeats are dropped.
 */
public final class Edges {
  /** For a call whose argument count rules nothing out. */
  public static final int ANY_ARGUMENTS = Doubt.ANY_ARGUMENTS;

  /** A site with more is stored once, by its name, or uses times namesakes would fill the disk. */
  private static final int MOST_CANDIDATES = 64;

  private final String path;

  /** Each site as a read, with what the uses on its line do together. */
  private final Map<StoredSite, Access> sites = new LinkedHashMap<>();

  /** The names that were reported, with their lines. Any other stands in the way of "all". */
  final Spots accounted = new Spots();

  /** Those that are taken to be a library's, though no declaration of it is known. */
  final Spots foreign = new Spots();

  final Set<Relation> relations = new LinkedHashSet<>();
  private final Map<Decl, List<UnwrittenCaller>> unwrittenCallers = new HashMap<>();
  private final Map<Node, Access> writes = new HashMap<>();

  private final Map<Node, Decl> receivers = new HashMap<>();
  final Map<Decl, String> givenNames = new HashMap<>();
  final Routes routes;

  Edges(String path, Routes routes) {
    this.path = path;
    this.routes = routes;
  }

  /**
   * A site that scope, import or type decides. It is named after its target, or after the class for
   * a constructor. A target that is a library's, a local or a parameter makes it external.
   */
  public void exact(Node at, SiteKind kind, Decl target) {
    exact(at, kind, siteName(kind, target), target);
  }

  public void exact(Node at, SiteKind kind, String name, Decl target) {
    if (target.isDefinition()) {
      Decl receiver = receivers.isEmpty() ? null : receivers.remove(at);
      Manner manner =
          receiver == null || receiver == target.owner()
              ? Manner.PLAIN
              : Manner.PLAIN.on(idOf(receiver));
      add(at, name, kind, Confidence.EXACT, target, manner);
    } else {
      external(at, kind, name);
    }
  }

  /** An exact call that runs its target and never an override, as {@code super.f()}. */
  public void undispatchedCall(Node at, Decl target) {
    if (target.isDefinition()) {
      add(at, target.name(), SiteKind.CALL, Confidence.EXACT, target, Manner.UNDISPATCHED);
    } else {
      external(at, SiteKind.CALL, target.name());
    }
  }

  /** A site that is known to leave the repository, or to name a local. Only calls are kept. */
  public void external(Node at, SiteKind kind, String name) {
    foreign.add(name, lineOf(at));
    if (kind.isCall()) {
      add(at, name, kind, Confidence.EXTERNAL, null, Manner.PLAIN);
    }
  }

  /** A site that could mean any definition of that name within its reach. */
  public void possible(Node at, SiteKind kind, String name, Reach reach, int argumentCount) {
    var site = new Site(path, lineOf(at), name, kind, Confidence.POSSIBLE, callerOf(at), null);
    add(at, new StoredSite(site, new Doubt(reach, argumentCount), false));
  }

  /** A site that means one of these and nothing else, as with a union or undecided overloads. */
  public void oneOf(Node at, SiteKind kind, List<Decl> candidates) {
    if (candidates.size() > MOST_CANDIDATES && areAllNamed(at.name(), kind, candidates)) {
      possible(at, kind, at.name(), Reach.ANY, ANY_ARGUMENTS);
      return;
    }
    boolean inside = false;
    for (Decl candidate : candidates) {
      if (candidate.isDefinition()) {
        inside = true;
        add(at, siteName(kind, candidate), kind, Confidence.POSSIBLE, candidate, Manner.PLAIN);
      }
    }
    if (!inside && !candidates.isEmpty()) {
      external(at, kind, siteName(kind, candidates.get(0)));
    }
  }

  /**
   * A site that is certainly wrong as the code stands. It counts as possible: for its target, if it
   * has one, and else for any definition of its name. A library's target makes it external.
   *
   * @param name the name that was looked for
   */
  public void unresolved(Node at, SiteKind kind, String name, Fault fault, @Nullable Decl target) {
    if (target == null || target.isDefinition()) {
      add(at, name, kind, Confidence.POSSIBLE, target, Manner.PLAIN.with(fault));
    } else {
      external(at, kind, name);
    }
  }

  /** The uses that are reported at this node from now on write their target; all others read. */
  public void access(Node at, Access access) {
    writes.put(at, access);
  }

  /** The exact call that is reported at this node next is made on a value of this class. */
  public void receiver(Node at, Decl type) {
    if (type.isDefinition()) {
      receivers.put(at, type);
    }
  }

  /**
   * Declares a route on the node's line.
   *
   * @param method empty for any
   * @param path with all prefixes, as {@link dev.hookd.model.UrlPath} reads it
   * @param name what the framework lets code call it, or empty
   * @param handler a definition in any file; or a lambda of this one, whose sites the route is the
   *     caller of from now on
   */
  public void route(Node at, String method, String path, String name, @Nullable Decl handler) {
    DefinitionId route = routes.add(at, Route.text(method, path), name, handler);
    if (handler != null && handler.isDefinition()) {
      String called = Outline.nameOf(handler);
      Manner manner = Manner.PLAIN.with(Wiring.ROUTE);
      var site =
          new Site(
              this.path,
              lineOf(at),
              called,
              SiteKind.CALL,
              Confidence.EXACT,
              route,
              idOf(handler),
              manner);
      add(at, new StoredSite(site, Doubt.NONE, false));
    }
  }

  /**
   * A request, which is matched to the routes of every language when the index is read.
   *
   * @param method empty if it is not known
   * @param url with {@code {}} for a part that is not known, or {@code {*}} for its start
   */
  public void request(Node at, String method, String url) {
    String text = Route.text(method, url);
    add(at, StoredSite.byName(path, lineOf(at), text, callerOf(at), Wiring.REQUEST));
  }

  /**
   * As {@link #request}, for an address that is only handed on, as by a redirect, unless in a test.
   */
  public void link(Node at, String method, String url) {
    linkByName(at, "", Route.text(method, url));
  }

  /** The address of the route of this name is built here. A test builds one to request it. */
  public void linkByName(Node at, String method, String name) {
    String text = method.isEmpty() ? name : method.toUpperCase(Locale.ROOT) + " " + name;
    Wiring wiring = isInTest() ? Wiring.REQUEST : Wiring.LINK;
    add(at, StoredSite.byName(path, lineOf(at), text, callerOf(at), wiring));
  }

  /** A call that a framework makes because of this node, as of a fixture or a signal's receiver. */
  public void byConvention(Node at, Decl target, Confidence confidence) {
    if (target.isDefinition()) {
      Manner manner = Manner.PLAIN.with(Wiring.CONVENTION);
      add(at, Outline.nameOf(target), SiteKind.CALL, confidence, target, manner);
    }
  }

  /** An exact site of something that the language or a generator adds, as {@code super()}. */
  public void implied(Node at, SiteKind kind, Decl target) {
    if (target.isDefinition()) {
      Manner manner = Manner.PLAIN.with(Wiring.CONVENTION);
      add(at, siteName(kind, target), kind, Confidence.EXACT, target, manner);
    }
  }

  /**
   * A template is rendered here, or by this function. It is looked for when the index is read.
   *
   * @param name its path below the folder of templates, with slashes, with or without its ending
   */
  public void renders(Node at, String name) {
    add(at, StoredSite.byName(path, lineOf(at), name, doerAt(at), Wiring.RENDER));
  }

  /** Whether the file being bound is a test's. */
  public boolean isInTest() {
    return routes.areInTest();
  }

  /**
   * A type directly extends or implements another, or a method directly overrides another. Either
   * may be in any file. If the upper one is a library's method, that is noted instead.
   */
  public void inherits(Decl lower, Decl upper) {
    if (lower.isDefinition() && upper.isDefinition() && lower != upper) {
      relations.add(new Relation(idOf(lower), idOf(upper)));
    } else if (upper.file().isLibrary() && !upper.kind().isType()) {
      overridesExternal(lower, Outline.qualifiedName(upper));
    }
  }

  /** A method of this file overrides a library's, given as {@code Runnable.run}. */
  public void overridesExternal(Decl method, String upper) {
    calledBy(method, new UnwrittenCaller.LibraryMethod(upper));
  }

  /** A framework may call this file's definition because of a mark, given as {@code @Bean}. */
  public void registeredBy(Decl definition, String mark) {
    calledBy(definition, new UnwrittenCaller.Mark(mark));
  }

  /** A framework names this file's definition, which has no name of its own in the source. */
  public void knownAs(Decl definition, String name) {
    givenNames.put(definition, name);
  }

  /** Something outside the code may call this file's definition. The first of each kind is kept. */
  public void calledBy(Decl definition, UnwrittenCaller caller) {
    var known = unwrittenCallers.computeIfAbsent(definition, unused -> new ArrayList<>(1));
    if (known.stream().noneMatch(caller.getClass()::isInstance)) {
      known.add(caller);
    }
  }

  List<UnwrittenCaller> unwrittenCallersOf(Decl definition) {
    return unwrittenCallers.getOrDefault(definition, List.of());
  }

  List<StoredSite> sites() {
    var all = new ArrayList<StoredSite>(sites.size());
    sites.forEach((site, access) -> all.add(site.with(access)));
    return all;
  }

  private void add(
      Node at,
      String name,
      SiteKind kind,
      Confidence confidence,
      @Nullable Decl target,
      Manner manner) {
    DefinitionId id = target == null ? null : idOf(target);
    var site = new Site(path, lineOf(at), name, kind, confidence, callerOf(at), id, manner);
    boolean renamed = target != null && !name.equals(Outline.nameOf(target.original()));
    add(at, new StoredSite(site, Doubt.NONE, renamed));
  }

  private void add(Node at, StoredSite stored) {
    Site site = stored.site();
    if (!site.name().isEmpty()) {
      Spots spots = site.confidence() == Confidence.EXTERNAL ? foreign : accounted;
      spots.add(site.name(), site.line());
      if (!at.name().equals(site.name())) {
        spots.add(at.name(), site.line());
      }
      boolean isUse = site.kind() == SiteKind.USE || site.kind() == SiteKind.REF;
      sites.merge(stored, isUse ? writes.getOrDefault(at, Access.READ) : Access.READ, Access::and);
    }
  }

  private @Nullable DefinitionId doerAt(Node node) {
    return node instanceof Decl decl && decl.isDefinition() && decl.kind().isFunction()
        ? idOf(decl)
        : callerOf(node);
  }

  /** The function around a node; outside any, the nearest definition, such as a field. */
  private @Nullable DefinitionId callerOf(Node node) {
    Decl nearest = null;
    for (Decl decl = node.enclosing(); decl != null; decl = decl.enclosing()) {
      DefinitionId route = routes.standingFor(decl);
      if (route != null) {
        return route;
      }
      if (decl.isDefinition()) {
        if (decl.kind().isFunction()) {
          return idOf(decl);
        }
        nearest = nearest == null ? decl : nearest;
        if (decl.kind().isContainer()) {
          break;
        }
      }
    }
    return nearest == null ? null : idOf(nearest);
  }

  /** A node without a line of its own is where its first part with one is, or what holds it. */
  private static int lineOf(Node at) {
    int line = firstLineIn(at);
    for (Node around = at; line == 0 && around != null; around = around.parent()) {
      line = firstLineIn(around);
    }
    return Math.max(1, line);
  }

  private static int firstLineIn(Node node) {
    int line = node.line();
    for (int i = 0; line == 0 && i < node.children().size(); i++) {
      line = firstLineIn(node.child(i));
    }
    return line;
  }

  private static boolean areAllNamed(String name, SiteKind kind, List<Decl> candidates) {
    return candidates.stream()
        .allMatch(
            it -> it.isDefinition() && it.original() == it && siteName(kind, it).equals(name));
  }

  private static String siteName(SiteKind kind, Decl target) {
    Decl owner = target.owner();
    boolean builds = kind == SiteKind.NEW || kind == SiteKind.SUPER;
    return builds && target.kind() == DeclKind.CONSTRUCTOR && owner != null && owner.kind().isType()
        ? owner.name()
        : target.name();
  }

  static DefinitionId idOf(Decl decl) {
    return new DefinitionId(decl.original().file().path(), decl.original().key());
  }
}
