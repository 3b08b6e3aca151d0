package dev.hookd.benchmark.stress;

import dev.hookd.benchmark.Product;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code benchmark/run stress}. */
@Command(
    name = "stress",
    description = "Looks for a wrong note or a hook that fails, and exits 1 if it finds one.")
public final class StressCommand implements Callable<Integer> {
  /** Named as they are typed. */
  enum Run {
    edits,
    kills,
    crowd
  }

  @Mixin Product.Location location;

  @Parameters(paramLabel = "RUN", description = "One of ${COMPLETION-CANDIDATES}.")
  Run run;

  @Option(
      names = "--size",
      paramLabel = "N",
      description = "Rounds of edits (1000), kills (100), or seconds of the crowd (60).")
  int size;

  @Option(names = "--clients", defaultValue = "32", description = "The size of the crowd (32).")
  int clients;

  @Option(names = "--corpus", description = "A corpus or folder to run inside a copy of.")
  @Nullable String corpus;

  @Option(names = "--seed", defaultValue = "1", description = "Seeds the edits and the damage.")
  long seed;

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Product product = location.open()) {
      var rig = new Rig(product, Optional.ofNullable(corpus));
      switch (run) {
        case edits -> Edits.run(rig, sizeOr(1000), seed);
        case kills -> new Kills(rig, seed).run(sizeOr(100));
        case crowd -> Crowd.run(rig, clients, sizeOr(60), seed);
      }
      return rig.report();
    }
  }

  private int sizeOr(int usual) {
    return size > 0 ? size : usual;
  }
}
