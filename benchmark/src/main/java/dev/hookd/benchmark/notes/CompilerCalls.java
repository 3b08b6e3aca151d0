package dev.hookd.benchmark.notes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;

/** The calls of each function of a corpus, as its compiler binds them. */
final class CompilerCalls {
  private static final Set<String> FUNCTION_KINDS = Set.of("function", "method", "constructor");

  private final Map<Place, String> functions = new TreeMap<>();
  private final Map<Place, Set<Place>> calls = new HashMap<>();
  private final Map<Place, Set<Place>> tolerated = new HashMap<>();

  /** Reads NAME.jsonl.gz and the NAME.defs.jsonl.gz beside it. */
  static CompilerCalls read(Path gold) throws IOException {
    var truth = new CompilerCalls();
    String definitions = gold.getFileName().toString().replace(".jsonl", ".defs.jsonl");
    forEachRow(gold.resolveSibling(definitions), truth::addDefinition);
    forEachRow(gold, truth::addSite);
    return truth;
  }

  void addDefinition(JsonNode row) {
    if (FUNCTION_KINDS.contains(row.path("kind").asText())) {
      functions.putIfAbsent(Place.of(row), row.path("name").asText());
    }
  }

  void addSite(JsonNode row) {
    if (!row.hasNonNull("target_file") || row.path("kind").asText().equals("ref")) {
      return;
    }
    Place site = Place.of(row);
    String file = row.get("target_file").asText();
    var target = new Place(file, row.path("target_line").asInt());
    boolean builds = !row.path("kind").asText().equals("call");
    // A function's line can declare more than the function, as a parameter that is a field.
    if (builds || row.path("name").asText().equals(functions.get(target))) {
      add(calls, target, site);
    }
    // These are a class's constructor, or else the other signatures of an overloaded function.
    row.path("also")
        .forEach(line -> add(builds ? calls : tolerated, new Place(file, line.asInt()), site));
    row.path("behind").forEach(function -> add(tolerated, Place.of(function), site));
  }

  /** So many of the functions that have callers, at even steps through the corpus. */
  List<Place> draw(int count) {
    List<Place> called = functions.keySet().stream().filter(calls::containsKey).toList();
    int drawn = Math.min(count, called.size());
    return IntStream.range(0, drawn)
        .mapToObj(i -> called.get((int) ((long) i * called.size() / drawn)))
        .toList();
  }

  Set<Place> callsOf(Place function) {
    return calls.getOrDefault(function, Set.of());
  }

  /** Calls of its other signatures, or of a variable that holds it. They are right either way. */
  Set<Place> toleratedFor(Place function) {
    return tolerated.getOrDefault(function, Set.of());
  }

  private static void add(Map<Place, Set<Place>> sites, Place target, Place site) {
    sites.computeIfAbsent(target, unused -> new HashSet<>()).add(site);
  }

  private static void forEachRow(Path file, Consumer<JsonNode> action) throws IOException {
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw;
        MappingIterator<JsonNode> rows =
            new ObjectMapper().readerFor(JsonNode.class).readValues(in)) {
      while (rows.hasNextValue()) {
        action.accept(rows.nextValue());
      }
    }
  }
}
