package dev.hookd.benchmark.trials;

import dev.hookd.benchmark.Corpora;
import dev.hookd.benchmark.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Fixes a study's questions and order, and indexes its corpora. */
@Command(
    name = "prepare",
    description = "Draw the questions. For the wrapper, print each trial's prompt.")
final class PrepareCommand extends StudyCommand {
  @Mixin Product.Location location = new Product.Location();

  @Option(names = "--seed", description = "Picks the questions (default: 1).")
  long seed = 1;

  @Option(
      names = "--corpora",
      split = ",",
      paramLabel = "NAME",
      description = "Names or folders (default: airflow2,vscode-editor,spring).")
  List<String> corpora = List.of("airflow2", "vscode-editor", "spring");

  @Option(
      names = "--arms",
      split = ",",
      paramLabel = "ARM",
      description = "Of grep, graphify and hookd (default: all).")
  List<String> arms = Stream.of(Arm.values()).map(Words::of).toList();

  @Option(
      names = "--kinds",
      split = ",",
      paramLabel = "KIND",
      description =
          "Of callers, two-hops, callees, three-hops, chain, implementations, control-mentions and control-message (default: all).")
  List<String> kinds = Stream.of(Kind.values()).map(Words::of).toList();

  @Option(names = "--questions", paramLabel = "N", description = "In all (default: 12).")
  int questions = Comparison.QUESTIONS_NEEDED;

  @Option(
      names = "--repeats",
      paramLabel = "N",
      description = "Of each question in each arm (default: 3).")
  int repeats = Comparison.REPEATS_NEEDED;

  @Option(names = "--agent", description = "wrapper (the default), claude or codex.")
  String agent = Words.of(Agent.WRAPPER);

  @Option(names = "--model", description = "Passed to the client, and named in the report.")
  String model = "";

  @Option(
      names = "--scripted",
      description = "Put a mock in the model's place, to try the harness.")
  boolean scripted;

  @Option(
      names = "--gold",
      paramLabel = "DIR",
      description = "The compilers' answers (default: benchmark/target/gold).")
  Path gold = Corpora.benchmarkFolder().resolve("target/gold");

  @Override
  int run() throws IOException, InterruptedException {
    if (Files.exists(folder) && Corpora.bytesIn(folder) > 0) {
      throw new IOException(folder + " is not empty; name a new folder for the study");
    }
    Plan plan = plan();
    var workspace = new Workspace(plan);
    Study study = Study.create(folder, plan);
    for (String corpus : plan.questions().stream().map(Question::corpus).distinct().toList()) {
      workspace.original(corpus);
    }
    if (plan.agent() == Agent.WRAPPER) {
      PromptsCommand.print(study, out());
    }
    err().println("Prepared " + plan.trials().size() + " trials in " + study.folder() + ".");
    return 0;
  }

  private Plan plan() throws IOException, InterruptedException {
    if (questions < 1 || repeats < 1) {
      throw new IllegalArgumentException("--questions and --repeats must be 1 or more");
    }
    Agent chosen = Words.parse(Agent.class, agent);
    List<Trial> trials =
        Trial.schedule(
            questions,
            repeats,
            arms.stream().distinct().map(arm -> Words.parse(Arm.class, arm)).toList());
    Map<String, String> folders = new LinkedHashMap<>();
    for (String corpus : corpora) {
      folders.put(Path.of(corpus).getFileName().toString(), Corpora.find(corpus).toString());
    }
    List<Question> drawn = draw(folders);
    return new Plan(
        Plan.VERSION,
        seed,
        chosen,
        model,
        scripted,
        location.prefix().toString(),
        Files.createTempDirectory("trials").toRealPath().toString(),
        gold.toRealPath().toString(),
        folders,
        drawn,
        trials);
  }

  /** Takes the kinds in turn, and gives each kind another corpus each time round. */
  private List<Question> draw(Map<String, String> folders) throws IOException {
    List<Kind> chosen = kinds.stream().map(kind -> Words.parse(Kind.class, kind)).toList();
    List<String> names = List.copyOf(folders.keySet());
    Map<Integer, Question> drawn = new TreeMap<>();
    for (Map.Entry<String, String> corpus : folders.entrySet()) {
      var source =
          new Questions(
              corpus.getKey(), new Truth(gold, corpus.getKey(), Path.of(corpus.getValue())), seed);
      for (int i = 0; i < questions; i++) {
        int kind = i % chosen.size();
        if (names
            .get(Math.floorMod(seed + kind + i / chosen.size(), names.size()))
            .equals(corpus.getKey())) {
          drawn.put(i, source.draw(chosen.get(kind)));
        }
      }
    }
    return List.copyOf(drawn.values());
  }
}
