package dev.hookd.builder.store;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.index.format.Keys;
import dev.hookd.index.format.Keys.Edge;
import dev.hookd.index.format.Places;
import dev.hookd.index.format.Postings;
import dev.hookd.index.format.Table;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.FileGraph;
import dev.hookd.model.Relation;
import dev.hookd.model.Site;
import dev.hookd.model.StoredSite;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** What one file adds to the tables of postings: a block for each key, packed in one array. */
final class Contributions {
  private static final Table[] TABLES = Table.values();

  /** Takes each contribution. */
  interface Visitor {
    void block(Table table, byte[] key, byte[] block);
  }

  private final ByteWriter out = new ByteWriter(1024);
  private final Places places;
  private final ToIntFunction<String> numberOfPath;

  private Contributions(Places places, ToIntFunction<String> numberOfPath) {
    this.places = places;
    this.numberOfPath = numberOfPath;
  }

  static byte[] of(FileGraph graph, Places places, ToIntFunction<String> numberOfPath) {
    var contributions = new Contributions(places, numberOfPath);
    contributions.addNames(graph.definitions());
    contributions.addSites(graph.sites());
    contributions.addRelations(graph.relations());
    return contributions.out.toBytes();
  }

  static void forEach(byte[] packed, Visitor visitor) {
    for (var in = new ByteReader(packed); in.hasMore(); ) {
      visitor.block(TABLES[in.count()], in.block(), in.block());
    }
  }

  private void addNames(List<Definition> definitions) {
    var counts = new LinkedHashMap<String, Integer>();
    for (Definition definition : definitions) {
      if (Keys.isUnderItsName(definition)) {
        counts.merge(definition.name(), 1, Integer::sum);
      }
    }
    counts.forEach((name, count) -> add(Table.NAMES, Keys.name(name), BulkWrite.numberRow(count)));
    if (definitions.stream().anyMatch(definition -> definition.kind().isReachedLate())) {
      // An empty block would take the file out of the row.
      add(Table.EDGES, Keys.all(Edge.ROUTES), new byte[1]);
    }
  }

  private void addSites(List<StoredSite> sites) {
    var byTarget = new LinkedHashMap<DefinitionId, List<StoredSite>>();
    var undecided = new LinkedHashMap<String, List<StoredSite>>();
    var requests = new ArrayList<StoredSite>();
    for (StoredSite stored : sites) {
      Site site = stored.site();
      if (site.target() != null) {
        byTarget.computeIfAbsent(site.target(), unused -> new ArrayList<>(4)).add(stored);
      } else if (site.wiring().isLate()) {
        requests.add(stored);
      } else if (site.confidence() == Confidence.POSSIBLE) {
        undecided.computeIfAbsent(site.name(), unused -> new ArrayList<>(4)).add(stored);
      }
    }
    byTarget.forEach((id, group) -> addSites(key(Edge.SITES_TO, id), group));
    undecided.forEach((name, group) -> addSites(Keys.undecided(name), group));
    if (!requests.isEmpty()) {
      addSites(Keys.all(Edge.REQUESTS), requests);
    }
  }

  private void addSites(byte[] key, List<StoredSite> group) {
    add(Table.EDGES, key, Postings.encodeSites(group, places, numberOfPath));
  }

  private void addRelations(List<Relation> relations) {
    var supers = new LinkedHashMap<DefinitionId, ByteWriter>();
    var subs = new LinkedHashMap<DefinitionId, ByteWriter>();
    for (Relation relation : relations) {
      write(relation.upper(), blockOf(supers, relation.lower()));
      write(relation.lower(), blockOf(subs, relation.upper()));
    }
    supers.forEach((id, block) -> add(Table.EDGES, key(Edge.SUPERS, id), block.toBytes()));
    subs.forEach((id, block) -> add(Table.EDGES, key(Edge.SUBS, id), block.toBytes()));
  }

  private static <K> ByteWriter blockOf(Map<K, ByteWriter> blocks, K key) {
    return blocks.computeIfAbsent(key, unused -> new ByteWriter(16));
  }

  private void write(DefinitionId id, ByteWriter block) {
    block.count(numberOfPath.applyAsInt(id.path()));
    block.int32(id.key());
  }

  private byte[] key(Edge edge, DefinitionId id) {
    return Keys.edge(edge, numberOfPath.applyAsInt(id.path()), id.key());
  }

  private void add(Table table, byte[] key, byte[] block) {
    out.count(table.ordinal());
    out.block(key);
    out.block(block);
  }
}
