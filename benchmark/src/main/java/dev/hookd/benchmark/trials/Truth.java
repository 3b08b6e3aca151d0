package dev.hookd.benchmark.trials;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/**
 * A corpus's call graph as its compiler binds it. It gives a list only where that is beyond
 * dispute, since an agent must not lose marks for a call that the compiler left out, or that
 * readers would name in different ways.
 */
final class Truth {
  private record Place(String file, int line) {
    static Place of(JsonNode row, String file, String line) {
      return new Place(row.path(file).asText(), row.path(line).asInt());
    }

    static Place of(Definition definition) {
      return new Place(definition.file(), definition.line());
    }
  }

  private final List<Definition> definitions = new ArrayList<>();
  private final Map<Place, Definition> functionAt = new HashMap<>();
  private final Map<String, List<Definition>> byName = new HashMap<>();
  private final Map<String, List<Definition>> byFile = new HashMap<>();
  private final Map<Place, Set<Place>> callers = new HashMap<>();
  private final Map<Place, Set<Place>> callees = new HashMap<>();
  private final Map<Place, Set<Place>> overriders = new HashMap<>();
  private final Set<Place> overriding = new HashSet<>();
  private final Set<Place> usedAsValue = new HashSet<>();
  private final Set<Place> usingValues = new HashSet<>();
  private final Set<Sources.CallShape> bound = new HashSet<>();
  private final Set<String> unboundNames = new HashSet<>();
  private final Set<Place> unboundLines = new HashSet<>();
  private final Sources sources;

  /** Reads NAME.jsonl.gz and NAME.defs.jsonl.gz in a folder, or the same without compression. */
  Truth(Path gold, String name, Path corpus) throws IOException {
    forEachRow(gold.resolve(name + ".defs.jsonl"), this::addDefinition);
    forEachRow(gold.resolve(name + ".jsonl"), this::addSite);
    sources =
        Sources.read(
            corpus, byFile.keySet().stream().map(Sources::ending).collect(Collectors.toSet()));
    sources.forEachCallShape(
        shape -> {
          if (byName.containsKey(shape.name()) && !bound.contains(shape)) {
            unboundNames.add(shape.name());
            unboundLines.add(new Place(shape.file(), shape.line()));
          }
        });
  }

  Sources sources() {
    return sources;
  }

  List<Definition> definitions() {
    return definitions;
  }

  /** Whether another function of its name is called somewhere, so that grep mixes the two. */
  boolean hasCalledNamesake(Definition function) {
    return byName.getOrDefault(function.name(), List.of()).stream()
        .anyMatch(other -> !other.equals(function) && callers.containsKey(Place.of(other)));
  }

  /** Whether there is one evident way to name it: it is not nested, anonymous or in a namespace. */
  boolean isPlain(Definition function) {
    String owner = function.owner();
    boolean wellOwned =
        function.kind().equals("function")
            ? owner.isEmpty() || !Character.isUpperCase(owner.charAt(0))
            : byName.getOrDefault(owner, List.of()).stream().anyMatch(type -> !type.isFunction());
    return function.isFunction()
        && wellOwned
        && byFile.getOrDefault(function.file(), List.of()).stream()
            .noneMatch(
                other ->
                    other.isFunction()
                        && !other.equals(function)
                        && (other.holds(function.line())
                            || other.qualified().equals(function.qualified())));
  }

  /** Empty if dispatch, a use as a value or an unbound call of that name leaves room for doubt. */
  Optional<List<Definition>> callersOf(Definition function) {
    Place place = Place.of(function);
    boolean doubtful =
        function.isConstructor()
            || function.name().startsWith("__")
            || overriding.contains(place)
            || overriders.containsKey(place)
            || usedAsValue.contains(place)
            || unboundNames.contains(function.name());
    return doubtful ? Optional.empty() : plain(callers.getOrDefault(place, Set.of()));
  }

  /** The functions of the corpus that it calls, less constructors; empty if in doubt. */
  Optional<List<Definition>> calleesOf(Definition function) {
    Place place = Place.of(function);
    boolean doubtful =
        usingValues.contains(place)
            || IntStream.rangeClosed(function.start(), function.end())
                .mapToObj(line -> new Place(function.file(), line))
                .anyMatch(
                    line ->
                        unboundLines.contains(line)
                            || (!line.equals(place) && functionAt.containsKey(line)));
    return doubtful ? Optional.empty() : plain(callees.getOrDefault(place, Set.of()));
  }

  /** All that override it at any remove; empty if in doubt, or if it is itself an override. */
  Optional<List<Definition>> overridersOf(Definition method) {
    Set<Place> found = new HashSet<>();
    addOverriders(Place.of(method), found);
    return overriding.contains(Place.of(method)) ? Optional.empty() : plain(found);
  }

  private void addOverriders(Place method, Set<Place> found) {
    for (Place overrider : overriders.getOrDefault(method, Set.of())) {
      if (found.add(overrider)) {
        addOverriders(overrider, found);
      }
    }
  }

  private Optional<List<Definition>> plain(Set<Place> places) {
    List<Definition> functions = new ArrayList<>();
    for (Place place : places) {
      Definition function = functionAt.get(place);
      if (function == null || !isPlain(function)) {
        return Optional.empty();
      }
      functions.add(function);
    }
    return Optional.of(functions);
  }

  private void addDefinition(JsonNode row) {
    Definition definition = Definition.of(row);
    Place place = Place.of(definition);
    definitions.add(definition);
    byName.computeIfAbsent(definition.name(), unused -> new ArrayList<>()).add(definition);
    byFile.computeIfAbsent(definition.file(), unused -> new ArrayList<>()).add(definition);
    bound.add(new Sources.CallShape(definition.file(), definition.line(), definition.name()));
    if (definition.isFunction()) {
      functionAt.putIfAbsent(place, definition);
    }
    for (JsonNode overridden : row.path("overrides")) {
      overriding.add(place);
      link(overriders, Place.of(overridden, "file", "line"), place);
    }
  }

  private void addSite(JsonNode row) {
    Place caller = Place.of(row, "file", "caller_line");
    bound.add(
        new Sources.CallShape(caller.file(), row.path("line").asInt(), row.path("name").asText()));
    row.path("behind").forEach(function -> usedAsValue.add(Place.of(function, "file", "line")));
    if (!row.hasNonNull("target_file")) {
      return;
    }
    Place target = Place.of(row, "target_file", "target_line");
    switch (row.path("kind").asText()) {
      case "call" -> {
        link(callers, target, caller);
        link(callees, caller, target);
      }
      case "ref" -> {
        usedAsValue.add(target);
        usingValues.add(caller);
      }
      default -> {}
    }
  }

  private static void link(Map<Place, Set<Place>> links, Place from, Place to) {
    links.computeIfAbsent(from, unused -> new HashSet<>()).add(to);
  }

  private static void forEachRow(Path plainFile, Consumer<JsonNode> action) throws IOException {
    Path file = Files.exists(plainFile) ? plainFile : Path.of(plainFile + ".gz");
    if (!Files.exists(file)) {
      throw new IOException("found no " + file + "; build the gold files, or give --gold");
    }
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = file.equals(plainFile) ? raw : new GZIPInputStream(raw);
        MappingIterator<JsonNode> rows = Study.JSON.readerFor(JsonNode.class).readValues(in)) {
      while (rows.hasNextValue()) {
        action.accept(rows.nextValue());
      }
    }
  }
}
