package dev.hookd.benchmark.notes;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hookd.benchmark.Corpora;
import dev.hookd.benchmark.Product;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Asks the installed client for the notes of many functions, and judges each. */
@Command(
    name = "notes",
    description = "How often a note says \"all\", how often the compiler agrees, and notes' sizes.")
public final class NotesCommand implements Callable<Integer> {
  private static final int SHOWN_SITES = 3;

  @Spec private CommandSpec spec;

  @Mixin private Product.Location location;

  @Parameters(paramLabel = "CORPUS", description = "A corpus's name, as spring.")
  private String name;

  @Option(names = "--gold", paramLabel = "DIR", description = "Default: benchmark/target/gold.")
  private Path gold = Corpora.benchmarkFolder().resolve("target/gold");

  @Option(names = "--functions", description = "How many to draw (default: ${DEFAULT-VALUE}).")
  private int functions = 500;

  @Option(names = "--misses", description = "How many to show that are wrong, and that are open.")
  private int misses;

  @Option(names = "--min-right", description = "Fail below this (default: ${DEFAULT-VALUE}).")
  private double minRight = 0.99;

  @Option(names = "--min-claimed", description = "Fail below this (default: ${DEFAULT-VALUE}).")
  private double minClaimed = 0.80;

  @Override
  public Integer call() throws IOException, InterruptedException {
    CompilerCalls truth = CompilerCalls.read(gold.resolve(name + ".jsonl.gz"));
    Path corpus = Corpora.find(name);
    var json = new ObjectMapper();
    var verdicts = new ArrayList<Verdict>();
    var sizes = new ArrayList<Integer>();
    try (Product product = location.open()) {
      product.hookd(corpus, "start", ".", "--wait");
      for (Place function : truth.draw(functions)) {
        String answer = note(product, corpus, function.toString(), "--json").orElse("{}");
        verdicts.add(Verdict.of(function, json.readTree(answer), truth));
        note(product, corpus, function.toString()).ifPresent(text -> sizes.add(text.length()));
      }
    }
    if (sizes.isEmpty()) {
      throw new IOException("no function of the gold file has a note in " + corpus);
    }
    return report(verdicts, sizes.stream().sorted().toList()) ? 0 : 1;
  }

  private boolean report(List<Verdict> verdicts, List<Integer> sizes) {
    PrintWriter out = spec.commandLine().getOut();
    List<Verdict> claimed = verdicts.stream().filter(Verdict::claimed).toList();
    List<Verdict> wrong = claimed.stream().filter(verdict -> !verdict.isRight()).toList();
    for (Verdict one : wrong.stream().limit(misses).toList()) {
      out.println(
          "wrong " + one.function() + some("missing", one.missing()) + some("extra", one.extra()));
    }
    verdicts.stream()
        .filter(one -> !one.claimed())
        .limit(misses)
        .forEach(one -> out.println("open " + one.function() + some("possible", one.possible())));
    double claimedShare = (double) claimed.size() / verdicts.size();
    double rightShare = 1 - (double) wrong.size() / Math.max(1, claimed.size());
    out.printf(
        Locale.ROOT,
        "functions %d  says all %d (%.3f; %d apart from untraced names)"
            + "  right when it does %.3f (%d miss a call)"
            + "  note size: median %d, largest %d%n",
        verdicts.size(),
        claimed.size(),
        claimedShare,
        claimed.stream().filter(Verdict::qualified).count(),
        rightShare,
        wrong.stream().filter(one -> !one.missing().isEmpty()).count(),
        sizes.get(sizes.size() / 2),
        sizes.get(sizes.size() - 1));
    out.flush();
    return rightShare >= minRight && claimedShare >= minClaimed;
  }

  private static String some(String what, Set<Place> sites) {
    return sites.isEmpty()
        ? ""
        : "  %d %s %s".formatted(sites.size(), what, sites.stream().limit(SHOWN_SITES).toList());
  }

  /** A function that hookd does not know has no note, and counts as one without "all". */
  private Optional<String> note(Product product, Path corpus, String... arguments)
      throws InterruptedException {
    try {
      ProcessBuilder command = product.command(corpus, "hook-client", "note");
      command.command().addAll(List.of(arguments));
      return Optional.of(product.output(command).strip());
    } catch (IOException failed) {
      spec.commandLine().getErr().println(String.valueOf(failed.getMessage()).strip());
      return Optional.empty();
    }
  }
}
