package dev.hookd.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Says which of a repository's routes a request reaches, and which template a name means. For one
 * thread.
 */
public final class RouteTable {
  /**
   * The routes that a request may reach.
   *
   * @param isCertain whether the text says enough that, of several, it reaches one
   */
  private record Answer(List<Definition> routes, boolean isCertain) {
    boolean isTelling() {
      return isCertain && !routes.isEmpty();
    }
  }

  private record Entry(Definition definition, Route route, int order) {}

  private static final Pattern HOST = Pattern.compile("\\S+ https?://(\\[[^]]*+]|[^/:?]*+)");
  private static final Pattern OWN_HOST =
      Pattern.compile(
          "(?:.*\\.)?(?:localhost|test)|testserver|127\\.0\\.0\\.1|0\\.0\\.0\\.0|\\[::1]");

  /** A server's settings may put the whole application below one more segment. */
  private static final Pattern CONTEXT_PATH =
      Pattern.compile("https?://(?:localhost|127\\.0\\.0\\.1)[:\\d]*+/[\\w-]++(?=/\\w)");

  private static final Pattern FORMAT =
      Pattern.compile("(?<=\\w)\\.(?:[a-z]{2,5}|\\{})(?:\\?.*)?$");
  private static final Pattern METHOD_AND_NAME = Pattern.compile("([A-Z]++) (.++)");
  private static final Pattern FIRST_SEGMENT =
      Pattern.compile("^((?:[A-Za-z]++ )?)(?:https?://[^/]++)?/[\\w-]++(?=/\\w)");

  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, List<Entry>> byKey = new HashMap<>();
  private final Map<String, List<Definition>> byName = new HashMap<>();
  private final Map<String, List<Definition>> templates = new HashMap<>();
  private final Map<String, Answer> answers = new HashMap<>();

  /** ASP.NET ignores case, and an application may have it spell {@code MyOrders} with a dash. */
  private final Map<String, List<Entry>> byFoldedKey = new HashMap<>();

  public RouteTable(List<Definition> routesAndTemplates) {
    for (Definition definition : routesAndTemplates) {
      boolean isTemplate = definition.kind() == DefinitionKind.TEMPLATE;
      Route route = isTemplate ? null : Route.parse(definition.name());
      if (route != null) {
        var entry = new Entry(definition, route, entries.size());
        entries.add(entry);
        byKey.computeIfAbsent(route.path().key(), unused -> new ArrayList<>()).add(entry);
        if (definition.path().endsWith(".cs")) {
          var loose = new Entry(definition, folded(route, definition.name()), entry.order);
          byFoldedKey
              .computeIfAbsent(loose.route.path().key(), unused -> new ArrayList<>())
              .add(loose);
        }
      }
      for (String name : definition.parameters()) {
        (isTemplate ? templates : byName)
            .computeIfAbsent(name, unused -> new ArrayList<>(1))
            .add(definition);
      }
    }
  }

  /**
   * The routes that a person means by a route's own text, its name, a piece of its path, or a URL.
   *
   * @param orCatchAll whether a route that takes nearly anything will do, for want of another
   */
  public List<Definition> meantBy(String text, boolean orCatchAll) {
    List<Definition> meant =
        entries.stream().map(Entry::definition).filter(it -> it.name().equals(text)).toList();
    Answer answer = answering(text);
    Route asked = Route.parse(text);
    answer = asked == null ? answer : withPages(answer, asked);
    Matcher context = CONTEXT_PATH.matcher(text);
    if (meant.isEmpty() && answer.isCertain) {
      meant = answer.routes;
    }
    if (meant.isEmpty() && context.find()) {
      meant = meantBy(context.replaceFirst(""), false);
    }
    if (meant.isEmpty() && asked != null && !asked.method().equals(Route.ANY)) {
      Answer byOtherMethods = find(new Route(Route.ANY, asked.path()), byKey);
      meant = byOtherMethods.isCertain ? byOtherMethods.routes : meant;
    }
    if (meant.isEmpty() && text.contains("/") && !text.contains("://")) {
      meant = holding(text);
    }
    if (meant.isEmpty() && orCatchAll) {
      meant = belowContextPath(text);
    }
    return meant.isEmpty() && orCatchAll ? answer.routes : meant;
  }

  /** Without a local host to vouch for it, only a servlet container is taken to add a segment. */
  private List<Definition> belowContextPath(String text) {
    Answer below = answering(FIRST_SEGMENT.matcher(text).replaceFirst("$1"));
    return below.routes.stream()
        .filter(route -> below.isCertain && route.path().matches(".*\\.(?:java|kt)"))
        .toList();
  }

  /** A person's URL may be that of a page which the browser routes. */
  private Answer withPages(Answer answer, Route asked) {
    if (!asked.method().equals(Route.ANY) && !asked.method().equals("GET")) {
      return answer;
    }
    Answer visited = find(new Route(Route.PAGE, asked.path()), byKey);
    List<Definition> pages =
        visited.routes.stream().filter(it -> methodOf(it).equals(Route.PAGE)).toList();
    if (!visited.isCertain || pages.isEmpty()) {
      return answer;
    }
    Stream<Definition> served = answer.isCertain ? answer.routes.stream() : Stream.empty();
    return new Answer(Stream.concat(served, pages.stream()).distinct().toList(), true);
  }

  /** Takes a URL with or without a method, or a route's name. */
  private Answer answering(String request) {
    return answers.computeIfAbsent(request, this::find);
  }

  /**
   * The routes whose path holds a piece of one, as source spells it without the prefixes: those
   * that end with it if there are any, and only those if a method makes it a request.
   */
  private List<Definition> holding(String piece) {
    Route asked = Route.parse(piece.matches("([A-Za-z]+ )?/.*") ? piece : "/" + piece);
    if (asked == null) {
      return List.of();
    }
    List<Entry> holding =
        entries.stream()
            .filter(
                it ->
                    asked.method().equals(Route.ANY)
                        ? it.route.path().segmentsAfter(asked.path()) >= 0
                        : it.route.takesMethod(asked.method())
                            && it.route.path().segmentsAfter(asked.path()) == 0)
            .toList();
    return least(
            holding, Comparator.comparing(it -> it.route.path().segmentsAfter(asked.path()) > 0))
        .stream()
        .map(Entry::definition)
        .toList();
  }

  /**
   * A request's site once for each route that it may reach; or as external, if there is none. Of
   * several applications that answer alike, it means the nearest.
   */
  public List<Site> resolve(Site request) {
    Answer answer =
        request.wiring() == Wiring.RENDER
            ? new Answer(templatesNamed(request.name().replaceFirst("^/", "")), true)
            : answering(request.name());
    Matcher host = HOST.matcher(request.name());
    boolean isElsewhere = host.lookingAt() && !OWN_HOST.matcher(host.group(1)).matches();
    // What a test serves for itself is no guess for another file's request.
    List<Definition> routes =
        answer.routes.stream()
            .filter(it -> answer.isCertain || !isOfOtherTest(it, request))
            .toList();
    // A name without a dot is a service's, which may be another in this repository.
    if (routes.isEmpty() || (isElsewhere && host.group(1).contains("."))) {
      return List.of(request.to(null, Confidence.EXTERNAL));
    }
    List<Definition> nearest =
        least(
            routes,
            Comparator.<Definition, Boolean>comparing(it -> isOfOtherTest(it, request))
                .thenComparingInt(it -> -RepoPaths.sharedDepth(request.path(), it.path())));
    boolean isExact =
        answer.isCertain
            && !isElsewhere
            && (nearest.size() == 1
                || (request.wiring() != Wiring.RENDER && areOneByName(request, nearest)));
    Confidence confidence = isExact ? Confidence.EXACT : Confidence.POSSIBLE;
    return nearest.stream().map(route -> request.to(route.id(), confidence)).toList();
  }

  private static boolean isOfOtherTest(Definition route, Site request) {
    return route.is(Trait.TEST) && !route.path().equals(request.path());
  }

  /** Razor looks for what a folder lacks in {@code Shared}. */
  private List<Definition> templatesNamed(String name) {
    List<Definition> shared =
        templates.getOrDefault("Shared/" + RepoPaths.fileName(name), List.of());
    return templates.getOrDefault(name, shared);
  }

  /** A name stands for all the paths that one declaration gives it, but for only one method. */
  private static boolean areOneByName(Site request, List<Definition> routes) {
    return Route.parse(request.name()) == null
        && routes.stream().map(it -> List.of(it.path(), it.line(), methodOf(it))).distinct().count()
            == 1;
  }

  private static String methodOf(Definition route) {
    return route.name().substring(0, Math.max(0, route.name().indexOf(' ')));
  }

  /** Takes a route's name, with or without a method before it. */
  private Answer named(String request) {
    Matcher parts = METHOD_AND_NAME.matcher(request);
    if (!parts.matches()) {
      return new Answer(byName.getOrDefault(request, List.of()), true);
    }
    List<Definition> all = byName.getOrDefault(parts.group(2), List.of());
    List<Definition> fitting =
        all.stream()
            .filter(it -> List.of(parts.group(1), Route.ANY).contains(methodOf(it)))
            .toList();
    // A script may send another method than the markup says.
    return fitting.isEmpty() ? new Answer(all, false) : new Answer(fitting, true);
  }

  private Answer find(String request) {
    Route asked = Route.parse(request);
    if (asked == null) {
      return named(request);
    }
    Answer strict = find(asked, byKey);
    if (strict.isTelling()) {
      return strict;
    }
    Answer loose =
        byFoldedKey.isEmpty() ? withoutFormat(request) : find(folded(asked, request), byFoldedKey);
    return strict.routes.isEmpty() || loose.isTelling() ? loose : strict;
  }

  /** Any route of Rails also answers with a format behind it, as {@code /pets.json}. */
  private Answer withoutFormat(String request) {
    Matcher format = FORMAT.matcher(request);
    Route bare = format.find() ? Route.parse(format.replaceFirst("")) : null;
    Answer plain = bare == null ? new Answer(List.of(), true) : find(bare, byKey);
    return new Answer(
        plain.routes.stream().filter(it -> it.path().endsWith(".rb")).toList(), plain.isCertain);
  }

  private static Route folded(Route route, String text) {
    Route plain = Route.parse(text.toLowerCase(Locale.ROOT).replace("-", ""));
    return plain == null ? route : new Route(route.method(), plain.path());
  }

  private static Answer find(Route asked, Map<String, List<Entry>> byKey) {
    List<Entry> fitting =
        Stream.concat(Stream.of(""), asked.path().segments().stream().map(UrlPath.Segment::head))
            .distinct()
            .flatMap(key -> byKey.getOrDefault(key, List.of()).stream())
            .filter(
                it -> it.route.takesMethod(asked.method()) && it.route.path().takes(asked.path()))
            .sorted(Comparator.comparingInt(Entry::order))
            .toList();
    boolean isWhole = !asked.path().hasUnknownStart();
    List<Entry> best = least(fitting, isWhole ? closenessTo(asked) : likenessTo(asked.path()));
    return new Answer(
        best.stream().map(Entry::definition).toList(),
        isWhole && best.stream().allMatch(entry -> entry.route.path().isTelling()));
  }

  /** Where the start is not known, it is more likely a fixed base than one with parameters. */
  private static Comparator<Entry> likenessTo(UrlPath end) {
    return Comparator.<Entry>comparingInt(it -> -it.route.path().literalsSharedWith(end))
        .thenComparing(it -> it.route.path().hasParameterBefore(end));
  }

  private static Comparator<Entry> closenessTo(Route asked) {
    return Comparator.<Entry, UrlPath>comparing(it -> it.route.path(), UrlPath::compareShapes)
        .thenComparing(it -> it.route.path().endsInSlash() != asked.path().endsInSlash())
        .thenComparing(
            it -> !asked.method().equals(Route.ANY) && !it.route.method().equals(asked.method()));
  }

  private static <T> List<T> least(List<T> items, Comparator<T> order) {
    return items.stream()
        .min(order)
        .map(first -> items.stream().filter(it -> order.compare(it, first) == 0).toList())
        .orElse(List.of());
  }
}
