package dev.hookd.benchmark.accuracy;

import dev.hookd.benchmark.Corpora;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A compiler's answers for one corpus. Calls on one line to one target count once. */
record Gold(List<Site> sites, List<Definition> definitions) {
  private record Identity(Line at, String name, @Nullable Line target, boolean isCall) {}

  Gold {
    var seen = new HashSet<Identity>();
    sites =
        sites.stream()
            .filter(
                site ->
                    seen.add(new Identity(site.at(), site.name(), site.target(), site.isCall())))
            .toList();
  }

  /** Reads NAME.jsonl.gz and the NAME.defs.jsonl.gz beside it. */
  static Gold read(Path file) throws IOException {
    String definitions = file.getFileName().toString().replace(".jsonl", ".defs.jsonl");
    return new Gold(
        Rows.read(file, Site::of), Rows.read(file.resolveSibling(definitions), Definition::of));
  }

  /** Reads a corpus's gold from a folder, after asking its compiler if it is not there. */
  static Gold of(String corpus, Path folder, boolean rebuild)
      throws IOException, InterruptedException {
    Path file = folder.resolve(corpus + ".jsonl.gz");
    if (rebuild || !Files.exists(file)) {
      Path script = Corpora.benchmarkFolder().resolve("truth/make-gold");
      var command = new ProcessBuilder(script.toString(), corpus, folder.toString());
      command.environment().put("HOOKD_BENCHMARK_CLASSPATH", System.getProperty("java.class.path"));
      Process oracle = command.redirectErrorStream(true).start();
      oracle.getInputStream().transferTo(System.err);
      if (oracle.waitFor() != 0) {
        throw new IOException("cannot build the gold of " + corpus);
      }
    }
    return read(file);
  }

  /**
   * The baseline that knows no types: it binds a name that the corpus defines just once. It is
   * handed the sites and definitions, as if it had a perfect parser.
   */
  List<Edge> boundByNameOnly() {
    Map<String, List<Definition>> byName =
        definitions.stream()
            .filter(each -> !each.kind().equals("constructor"))
            .collect(Collectors.groupingBy(Definition::name));
    var edges = new ArrayList<Edge>();
    for (Site site : sites) {
      List<Definition> named = byName.getOrDefault(site.name(), List.of());
      if (named.size() == 1) {
        edges.add(new Edge(site.at(), site.name(), "", 0, named.get(0).at(), true));
      }
    }
    return edges;
  }
}
