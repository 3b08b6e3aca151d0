package dev.hookd.builder.graphify;

import dev.hookd.builder.graphify.RawGraph.Link;
import dev.hookd.builder.graphify.RawGraph.Vertex;
import dev.hookd.builder.store.Allowance;
import dev.hookd.builder.store.FileRows;
import dev.hookd.builder.store.Spool;
import dev.hookd.builder.store.Store;
import dev.hookd.control.ProgressListener;
import dev.hookd.control.ProgressListener.Phase;
import dev.hookd.index.format.FileRecord;
import dev.hookd.index.format.Header;
import dev.hookd.model.Confidence;
import dev.hookd.model.Definition;
import dev.hookd.model.DefinitionId;
import dev.hookd.model.DefinitionKind;
import dev.hookd.model.Doubt;
import dev.hookd.model.FileGraph;
import dev.hookd.model.IndexedFile;
import dev.hookd.model.Relation;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.Signature;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.Span;
import dev.hookd.model.StoredSite;
import dev.hookd.model.TestPaths;
import dev.hookd.model.Trait;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Turns a graph's nodes and links into definitions and sites. The graph has no spans, signatures or
 * hashes, so a definition is one line long and its files have size and hash 0.
 */
public final class GraphImport {
  private static final String SOURCE = "graphify";

  /** One file's nodes, and the links whose site is in it. */
  private record Share(List<Vertex> vertices, List<Link> links) {}

  private final String rootPrefix;
  private final Map<String, String> cleanPaths = new HashMap<>();
  private final TreeMap<String, Share> shares = new TreeMap<>();

  private GraphImport(Path root) {
    rootPrefix = root + "/";
  }

  /** The stored index is replaced only once the whole graph has been read. */
  public static Header run(Path root, Path graphFile, Store store, ProgressListener progress)
      throws IOException {
    progress.progress(Phase.PARSE, 0, 0);
    var graphImport = new GraphImport(root);
    graphImport.divide(GraphReader.read(graphFile));
    List<FileRows> rows = graphImport.takeRows(store.spool);
    progress.progress(Phase.STORE, 0, 0);
    long generation = ThreadLocalRandom.current().nextLong();
    var header = new Header(root.toString(), generation, 0, SOURCE, rows.size(), List.of());
    store.replace(header, rows, new TreeMap<>(), Allowance.ANY);
    return header;
  }

  private void divide(RawGraph graph) {
    for (Vertex vertex : graph.vertices) {
      vertex.file = clean(vertex.file);
      if (isDefinition(vertex)) {
        shareOf(vertex.file).vertices.add(vertex);
      }
    }
    for (Link link : graph.links) {
      String file = link.file().isEmpty() ? link.source().file : clean(link.file());
      if (!file.isEmpty() && isDefinition(link.target())) {
        shareOf(file).links.add(link);
      }
    }
  }

  private List<FileRows> takeRows(Spool spool) {
    var numbers = new HashMap<String, Integer>();
    shares.keySet().forEach(path -> numbers.put(path, numbers.size()));
    var rows = new ArrayList<FileRows>();
    for (var next = shares.pollFirstEntry(); next != null; next = shares.pollFirstEntry()) {
      String path = next.getKey();
      var file = new IndexedFile(path, 0, 0, "", TestPaths.isTest(path), "");
      rows.add(
          FileRows.of(
              new FileRecord(file, "", false),
              graphOf(file, next.getValue()),
              new byte[0],
              null,
              each -> Objects.requireNonNull(numbers.get(each)),
              spool));
    }
    return rows;
  }

  private static FileGraph graphOf(IndexedFile file, Share share) {
    var sites = new LinkedHashSet<StoredSite>();
    var relations = new LinkedHashSet<Relation>();
    share.links.sort(Comparator.comparingInt(Link::line));
    for (Link link : share.links) {
      if (link.relation() == RawGraph.Relation.INHERITS) {
        if (isDefinition(link.source())) {
          relations.add(new Relation(idOf(link.source()), idOf(link.target())));
        }
      } else if (link.line() > 0) {
        sites.add(siteOf(link, file.path()));
      }
    }
    List<Definition> definitions =
        share.vertices.stream()
            .sorted(Comparator.comparingInt(vertex -> vertex.line))
            .map(vertex -> definitionOf(vertex, file.test()))
            .toList();
    return new FileGraph("", definitions, List.copyOf(sites), List.copyOf(relations));
  }

  private static StoredSite siteOf(Link link, String path) {
    SiteKind kind =
        switch (link.relation()) {
          case CALLS -> isFunction(link.target()) ? SiteKind.CALL : SiteKind.NEW;
          case BUILDS -> SiteKind.NEW;
          case PASSES -> SiteKind.REF;
          case IMPORTS -> SiteKind.IMPORT;
          case NAMES_TYPE -> SiteKind.TYPE;
          default -> SiteKind.USE;
        };
    var site =
        new Site(
            path,
            link.line(),
            nameOf(link.target()),
            kind,
            link.certain() ? Confidence.EXACT : Confidence.POSSIBLE,
            idIfIn(path, link.source()),
            idOf(link.target()));
    return new StoredSite(site, Doubt.NONE, false);
  }

  private static Definition definitionOf(Vertex vertex, boolean isTest) {
    Vertex owner = vertex.owner;
    String name = nameOf(vertex);
    DefinitionKind kind = DefinitionKind.CLASS;
    if (isFunction(vertex)) {
      kind = vertex.label.startsWith(".") ? DefinitionKind.METHOD : DefinitionKind.FUNCTION;
    } else if (!vertex.hasMethods && !looksLikeType(name)) {
      kind = DefinitionKind.VARIABLE;
    }
    return new Definition(
        idOf(vertex),
        name,
        owner != null && isDefinition(owner) ? nameOf(owner) + "." + name : name,
        kind,
        Span.at(vertex.line),
        Signature.UNKNOWN,
        owner == null ? null : idIfIn(vertex.file, owner),
        isTest ? Trait.TEST.bit() : 0,
        "",
        List.of());
  }

  /** A library's type has a node too, at its first use, but nothing contains it. */
  private static boolean isDefinition(Vertex vertex) {
    boolean isFile = vertex.line == 1 && ("/" + vertex.file).endsWith("/" + vertex.label);
    return !vertex.file.isEmpty()
        && !nameOf(vertex).isEmpty()
        && !isFile
        && (isFunction(vertex) || vertex.contained || vertex.hasMethods);
  }

  private static boolean isFunction(Vertex vertex) {
    return vertex.label.endsWith("()");
  }

  private static boolean looksLikeType(String name) {
    return Character.isUpperCase(name.charAt(0)) && name.chars().anyMatch(Character::isLowerCase);
  }

  private static String nameOf(Vertex vertex) {
    String label = vertex.label;
    return label.substring(
        label.startsWith(".") ? 1 : 0, label.length() - (isFunction(vertex) ? 2 : 0));
  }

  private static @Nullable DefinitionId idIfIn(String path, Vertex vertex) {
    return vertex.file.equals(path) && isDefinition(vertex) ? idOf(vertex) : null;
  }

  private static DefinitionId idOf(Vertex vertex) {
    return new DefinitionId(vertex.file, vertex.key);
  }

  private Share shareOf(String path) {
    return shares.computeIfAbsent(path, unused -> new Share(new ArrayList<>(), new ArrayList<>()));
  }

  /** Relative to the root, or empty for a file outside it. */
  private String clean(String file) {
    return cleanPaths.computeIfAbsent(
        file,
        unused -> {
          String relative =
              file.startsWith(rootPrefix) ? file.substring(rootPrefix.length()) : file;
          return Objects.requireNonNullElse(RepoPaths.resolve("", relative.replace('\\', '/')), "");
        });
  }
}
