package dev.hookd.benchmark.accuracy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Scores a file of edges, from any tool. */
@Command(
    name = "score",
    description = "The accuracy of any tool's edges, in hookd export's format.")
public final class ScoreCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "GOLD", description = "A corpus's NAME.jsonl.gz.")
  private Path goldFile;

  @Parameters(index = "1", paramLabel = "EDGES", description = "An edge on each line, in JSON.")
  private Path edgesFile;

  @Option(
      names = "--lenient",
      description = "Accept any overload, a declaration's first line, and calls recorded early.")
  private boolean lenient;

  @Override
  public Integer call() {
    try {
      Gold gold = Gold.read(goldFile);
      List<Edge> edges = Edge.read(edgesFile);
      spec.commandLine()
          .getOut()
          .println(lenient ? Score.lenient(gold, edges) : Score.strict(gold, edges));
      return 0;
    } catch (IOException e) {
      spec.commandLine().getErr().println("score: cannot read the gold or the edges: " + e);
      return 2;
    }
  }
}
