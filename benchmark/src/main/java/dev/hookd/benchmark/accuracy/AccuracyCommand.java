package dev.hookd.benchmark.accuracy;

import dev.hookd.benchmark.Codegraph;
import dev.hookd.benchmark.Corpora;
import dev.hookd.benchmark.Product;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints the accuracy table, and fails if hookd misses a floor. */
@Command(
    name = "accuracy",
    description = "Call edges against compilers', beside a name-only baseline and codegraph.")
public final class AccuracyCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Mixin private Product.Location location;

  @Parameters(
      paramLabel = "CORPUS",
      description = "Names in benchmark/truth/corpora (default: the main ones).")
  private List<String> corpora = new ArrayList<>();

  @Option(
      names = "--gold",
      paramLabel = "DIR",
      description =
          "Where compilers' answers are kept, and built if missing (default: benchmark/target/gold).")
  private Path goldFolder = Corpora.benchmarkFolder().resolve("target/gold");

  @Option(names = "--rebuild-gold", description = "Ask the compilers again.")
  private boolean rebuildGold;

  @Option(
      names = "--misses",
      paramLabel = "N",
      description = "Show N wrong edges and N missed calls.")
  private int misses;

  @Option(names = "--no-peer", description = "Leave codegraph out.")
  private boolean noPeer;

  @Override
  public Integer call() throws InterruptedException {
    PrintWriter err = spec.commandLine().getErr();
    try (Product product = location.open()) {
      List<String> missedFloors = measure(product);
      missedFloors.forEach(err::println);
      return missedFloors.isEmpty() ? 0 : 1;
    } catch (IOException e) {
      err.println("accuracy: " + e.getMessage());
      return 2;
    }
  }

  private List<String> measure(Product product) throws IOException, InterruptedException {
    PrintWriter out = spec.commandLine().getOut();
    var table = new Table();
    var missedFloors = new ArrayList<String>();
    for (String name : corpora.isEmpty() ? Floors.MAIN_CORPORA : corpora) {
      Path corpus = Corpora.find(name);
      Gold gold = Gold.of(name, goldFolder, rebuildGold);
      Score score =
          Score.strict(gold, edges(product, product.command(corpus, "hookd", "export", ".")));
      spec.commandLine().getErr().println(name + ": " + score);
      if (misses > 0) {
        Misses.print(score, misses, corpus, out);
      }
      Score peer = noPeer ? null : Score.lenient(gold, peerEdges(product, corpus));
      table.add(name, score, Score.strict(gold, gold.boundByNameOnly()), peer);
      Floors.of(name).missedBy(score).forEach(miss -> missedFloors.add(name + ": " + miss));
    }
    out.print(table);
    out.flush();
    return missedFloors;
  }

  private static List<Edge> peerEdges(Product product, Path corpus)
      throws IOException, InterruptedException {
    Path copy = Corpora.copy(corpus, product.scratch().resolve("peer"));
    product.output(Codegraph.install().command(copy, "init", "--yes", "."));
    Path script = Corpora.benchmarkFolder().resolve("truth/export-codegraph");
    List<Edge> edges = edges(product, new ProcessBuilder(script.toString(), copy.toString()));
    Corpora.delete(copy);
    return edges;
  }

  private static List<Edge> edges(Product product, ProcessBuilder export)
      throws IOException, InterruptedException {
    Path file = product.scratch().resolve("edges.jsonl");
    product.output(export.redirectOutput(file.toFile()));
    return Edge.read(file);
  }
}
