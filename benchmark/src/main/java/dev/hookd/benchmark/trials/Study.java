package dev.hookd.benchmark.trials;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder that holds a plan with its answers, and what each trial left. No trial runs in it. */
record Study(Path folder, Plan plan) {
  static final ObjectMapper JSON = new ObjectMapper();
  private static final String STOPPED = ".stopped.jsonl";

  static Study create(Path folder, Plan plan) throws IOException {
    var study = new Study(Files.createDirectories(folder).toRealPath(), plan);
    write(planFile(folder), plan);
    return study;
  }

  static Study open(Path folder) throws IOException {
    if (!Files.exists(planFile(folder))) {
      throw new IOException("found no plan in " + folder + "; make one with: trials prepare");
    }
    JsonNode plan = JSON.readTree(planFile(folder).toFile());
    if (plan.path("version").asInt() != Plan.VERSION) {
      throw new IOException(planFile(folder) + " is not a plan of version " + Plan.VERSION);
    }
    return new Study(folder.toRealPath(), JSON.treeToValue(plan, Plan.class));
  }

  static Path planFile(Path folder) {
    return folder.resolve("plan.json");
  }

  Path file(Trial trial, String ending) {
    return folder.resolve(trial.id() + "." + ending);
  }

  Optional<Outcome> outcome(Trial trial) throws IOException {
    Path file = file(trial, "outcome.json");
    return Files.exists(file)
        ? Optional.of(JSON.readValue(file.toFile(), Outcome.class))
        : Optional.empty();
  }

  /** The outcomes of the trials that have ended, in the plan's order. */
  Map<Trial, Outcome> outcomes() throws IOException {
    Map<Trial, Outcome> outcomes = new LinkedHashMap<>();
    for (Trial trial : plan.trials()) {
      outcome(trial).ifPresent(outcome -> outcomes.put(trial, outcome));
    }
    return outcomes;
  }

  /** Ends a trial, as a failure if what the agent ran or saw names a folder with answers in it. */
  void finish(Trial trial, Outcome outcome, String transcript) throws IOException {
    boolean peeked = names(transcript, folder.toString()) || names(transcript, plan.gold());
    write(
        file(trial, "outcome.json"),
        peeked ? outcome.failing("it reached a folder that holds answers") : outcome);
  }

  /** Keeps the events of an attempt that was stopped before its end, to be run afresh. */
  void setAsideStoppedAttempt(Trial trial) throws IOException {
    Path events = file(trial, "events.jsonl");
    if (Files.exists(events)) {
      Files.move(events, file(trial, (stoppedAttempts() + 1) + STOPPED));
    }
  }

  long stoppedAttempts() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(STOPPED)).count();
    }
  }

  private static boolean names(String text, String path) {
    return Pattern.compile(Pattern.quote(path) + "(?![\\w-])").matcher(text).find();
  }

  /** A stop leaves the whole file or none. */
  private static void write(Path file, Object value) throws IOException {
    Path draft = file.resolveSibling(file.getFileName() + ".draft");
    JSON.writerWithDefaultPrettyPrinter().writeValue(draft.toFile(), value);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
