package dev.hookd.benchmark.ctags;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hookd.benchmark.Corpora;
import dev.hookd.benchmark.Product;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Asks the installed client for a note on each function that Universal Ctags finds. */
@Command(name = "ctags", description = "The share of Universal Ctags' functions that hookd finds.")
public final class CtagsCommand implements Callable<Integer> {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Spec private CommandSpec spec;

  @Mixin private Product.Location location;

  @Parameters(
      paramLabel = "CORPUS",
      defaultValue = "lmdb,leveldb,react-native-windows,okhttp,rack,monolog",
      split = ",",
      description = "Names or folders (default: ${DEFAULT-VALUE}).")
  private List<String> names;

  @Option(names = "--misses", description = "How many to show for each corpus.")
  private int misses;

  @Option(names = "--min-found", description = "Fail below this (default: ${DEFAULT-VALUE}).")
  private double minFound = 0.95;

  @Override
  public Integer call() throws IOException, InterruptedException {
    boolean passes = true;
    try (Product product = location.open()) {
      for (String name : names) {
        passes &= measure(product, name) >= minFound;
      }
    }
    return passes ? 0 : 1;
  }

  private double measure(Product product, String name) throws IOException, InterruptedException {
    Path corpus = Corpora.find(name);
    List<Tag> tags = tags(product, corpus);
    if (tags.isEmpty()) {
      throw new IOException("Ctags finds no function in " + name + "; does it know the language?");
    }
    product.hookd(corpus, "start", ".", "--wait");
    var missed = new ArrayList<Tag>();
    for (Tag tag : tags) {
      if (!isFound(product, corpus, tag)) {
        missed.add(tag);
      }
    }
    PrintWriter out = spec.commandLine().getOut();
    missed.stream()
        .limit(misses)
        .forEach(tag -> out.println("missed " + tag.place() + " " + tag.name()));
    int found = tags.size() - missed.size();
    double share = (double) found / tags.size();
    out.printf(Locale.ROOT, "%s  found %d of %d (%.3f)%n", name, found, tags.size(), share);
    out.flush();
    return share;
  }

  private static List<Tag> tags(Product product, Path corpus)
      throws IOException, InterruptedException {
    var ctags =
        new ProcessBuilder(
            "ctags",
            "--options=NONE",
            "-R",
            "--output-format=json",
            "--fields=+n",
            "--pattern-length-limit=0");
    var tags = new ArrayList<Tag>();
    for (String row : product.output(ctags.directory(corpus.toFile())).lines().toList()) {
      Tag.of(JSON.readTree(row)).ifPresent(tags::add);
    }
    return tags;
  }

  private static boolean isFound(Product product, Path corpus, Tag tag)
      throws InterruptedException {
    try {
      var note = product.command(corpus, "hook-client", "note", tag.place(), "--json");
      return tag.isIn(JSON.readTree(product.output(note)));
    } catch (IOException noDefinitionThere) {
      return false;
    }
  }
}
