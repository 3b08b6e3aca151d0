package dev.hookd.builder.testing;

import dev.hookd.builder.Indexer;
import dev.hookd.builder.facts.FactsCodec;
import dev.hookd.control.UpdateRequest;
import dev.hookd.control.UpdateSummary;
import dev.hookd.index.Export;
import dev.hookd.index.Graph;
import dev.hookd.index.Index;
import dev.hookd.index.format.Database;
import dev.hookd.index.format.Database.Access;
import dev.hookd.index.format.IndexFolder;
import dev.hookd.index.format.Table;
import dev.hookd.index.format.Transaction;
import dev.hookd.model.Definition;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Files on disk with a real index, updated in this process. */
public final class Repository {
  public final Path root;
  public final Path indexDir;
  private Indexer indexer = new Indexer();

  public Repository(Path scratch, Map<String, String> files) throws IOException {
    root = Files.createDirectories(scratch.resolve("repo")).toRealPath();
    indexDir = scratch.resolve("index");
    for (var file : files.entrySet()) {
      write(file.getKey(), file.getValue());
    }
  }

  public static Repository of(Path scratch, String program) throws IOException {
    return new Repository(scratch, Programs.split(program));
  }

  public void write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
  }

  public UpdateRequest sweepRequest() {
    return UpdateRequest.sweep(root, indexDir);
  }

  public UpdateSummary sweep() throws IOException {
    return indexer.update(sweepRequest());
  }

  public UpdateSummary update(String... changed) throws IOException {
    return indexer.update(UpdateRequest.changed(root, indexDir, List.of(changed)));
  }

  /** Forgets all that is not stored, as a new builder process has. */
  public void restartBuilder() {
    indexer = new Indexer();
  }

  /** Makes the index as it is where there is no room for the facts of some files. */
  public void dropFacts(BooleanSupplier ofThisFile) {
    try (Database database = Database.open(indexDir.resolve(IndexFolder.CURRENT), Access.UPDATE);
        Transaction rows = database.write()) {
      var stubs = new TreeMap<byte[], byte[]>(Arrays::compareUnsigned);
      rows.scan(
          Table.FACTS,
          new byte[0],
          (key, facts) -> {
            if (facts.length > 0 && ofThisFile.getAsBoolean()) {
              stubs.put(key, FactsCodec.stub(facts));
            }
            return true;
          });
      stubs.forEach((key, stub) -> rows.put(Table.FACTS, key, stub));
      rows.commit();
    }
  }

  public <T> T read(Function<Graph, T> query) {
    return read(indexDir, query);
  }

  public static <T> T read(Path indexDir, Function<Graph, T> query) {
    try (Index index = Index.open(indexDir).orElseThrow();
        Graph graph = index.read()) {
      return query.apply(graph);
    }
  }

  /** The exact sites of every definition of a name, as "path:line". */
  public List<String> sitesTo(String name) {
    return read(
        graph ->
            graph.definitionsNamed(name).stream()
                .flatMap(definition -> graph.sitesTo(definition.id()).stream())
                .filter(site -> site.kind().isCall())
                .map(site -> site.path() + ":" + site.line())
                .toList());
  }

  /** The export, and then the answer to every question about every definition. */
  public static String everything(Graph graph) {
    var out = new StringWriter();
    try {
      Export.write(graph, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    out.append(graph.info().files() + " " + graph.info().skipped() + "\n");
    graph.namesWhere(any -> true).forEach(name -> out.append(graph.definitionsNamed(name) + "\n"));
    for (String path : graph.paths()) {
      out.append(graph.file(path) + "\n" + graph.sitesIn(path) + "\n");
      for (Definition each : graph.definitionsIn(path)) {
        out.append(each + "\n" + graph.sitesTo(each.id()) + graph.possibleSitesTo(each) + "\n");
        out.append(graph.supersOf(each.id()) + " " + graph.subsOf(each.id()) + "\n");
      }
    }
    return out.toString();
  }
}
