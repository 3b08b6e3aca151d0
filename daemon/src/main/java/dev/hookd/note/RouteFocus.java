package dev.hookd.note;

import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.model.Definition;
import dev.hookd.note.section.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides which routes, and so which handlers, the URLs in a search or a prompt are about. */
final class RouteFocus {
  private static final int DESCRIBED_ROUTES = 3;
  private static final int NAMED_ROUTES = 8;

  private static final Pattern PUBLIC_HOST =
      Pattern.compile("://((?:[\\w-]++\\.)++(?!(?:localhost|local|test)\\b)\\p{L}++)");

  /** Every site has a {@code /settings}, but few share a path with two fixed words. */
  private static final Pattern TWO_WORDS = Pattern.compile("/\\w.*/\\w");

  private final Code code;
  private final List<Subject> subjects = new ArrayList<>();
  private final List<Aside> asides = new ArrayList<>();

  RouteFocus(Code code) {
    this.code = code;
  }

  List<Subject> subjects() {
    return subjects;
  }

  List<Aside> asides() {
    return asides;
  }

  /** Takes what is wanted of the handler. */
  void add(String address, Intent intent) {
    List<Definition> meant =
        Namesakes.only(
            code.graph().index().routesMeantBy(address, false),
            route -> !mayBeElsewhere(address) || TWO_WORDS.matcher(route.name()).find());
    if (meant.stream().map(Definition::span).distinct().count() > DESCRIBED_ROUTES) {
      List<Place> places = meant.stream().limit(NAMED_ROUTES).map(this::placeOf).toList();
      asides.add(
          new Aside(
              Plain.name(address) + " could be any of " + meant.size() + " routes",
              places,
              meant.size() - places.size(),
              ""));
      return;
    }
    var labels = new LinkedHashMap<Definition, String>();
    for (Definition route : meant) {
      List<Definition> handlers = code.graph().handlersOf(route);
      if (handlers.isEmpty()) {
        subjects.add(new Subject(route, intent, true, ""));
      }
      handlers.forEach(
          handler ->
              labels.merge(handler, code.labels().of(route), (one, other) -> one + ", " + other));
    }
    labels.forEach(
        (handler, label) ->
            subjects.add(new Subject(handler, intent, true, "The handler of " + label + ":")));
  }

  private boolean mayBeElsewhere(String address) {
    Matcher host = PUBLIC_HOST.matcher(address);
    return host.find() && !code.isNamedIn(host.group(1));
  }

  private Place placeOf(Definition route) {
    Definition handler = code.graph().handlersOf(route).stream().findFirst().orElse(route);
    String label =
        code.labels().of(route) + (handler.equals(route) ? "" : " by " + code.labels().of(handler));
    return new Place(label, handler.path(), handler.line(), "");
  }
}
