package dev.hookd.benchmark.stress;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hookd.benchmark.Corpora;
import dev.hookd.benchmark.Product;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/** A served repository, the hook that asks about it, and the score so far. */
final class Rig {
  private static final ObjectMapper JSON = new ObjectMapper();

  /** The hook's own deadline, and a second for starting it. */
  private static final Duration DEADLINE = Duration.ofSeconds(4);

  private final Product product;
  private final Path repo;
  private final Map<Verdict, Integer> verdicts = new TreeMap<>();
  private final List<Long> nanos = new ArrayList<>();
  private int faults;

  Rig(Product product, Optional<String> corpus) throws IOException, InterruptedException {
    this.product = product;
    Path folder = product.scratch().resolve("repo");
    repo =
        corpus.isPresent()
            ? Corpora.copy(Corpora.find(corpus.get()), folder)
            : Files.createDirectory(folder);
    git("init", "-q");
  }

  Product product() {
    return product;
  }

  Path repo() {
    return repo;
  }

  void serve() throws IOException, InterruptedException {
    product.hookd(repo, "start", "--wait");
  }

  /** The daemon of the scratch home, which the benchmark itself had started. */
  Optional<ProcessHandle> daemon() throws IOException, InterruptedException {
    long pid = product.status().path("pid").asLong();
    return pid == 0 ? Optional.empty() : ProcessHandle.of(pid);
  }

  void git(String... arguments) throws IOException, InterruptedException {
    var git =
        new ProcessBuilder("git", "-c", "user.name=stress", "-c", "user.email=s@example.invalid");
    git.command().addAll(List.of(arguments));
    git.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
    product.output(git.directory(repo.toFile()));
  }

  /** Runs the hook after a lane's search, and scores all that it did. */
  Verdict search(Lane lane, String after) throws IOException, InterruptedException {
    byte[] payload =
        Product.shellPayload(
            UUID.randomUUID().toString(), repo, lane.search(), lane.searchOutput());
    ProcessBuilder command = product.command(repo, "hook-client", "hook").redirectErrorStream(true);
    long start = System.nanoTime();
    Process hook = command.start();
    try (var in = hook.getOutputStream()) {
      in.write(payload);
    } catch (IOException leftWithoutReading) {
      hook.waitFor();
    }
    byte[] reply = hook.getInputStream().readAllBytes();
    int code = hook.waitFor();
    long took = System.nanoTime() - start;
    if (code != 0 || took > DEADLINE.toNanos()) {
      fault("after " + after + " the hook exited " + code + " in " + took / 1_000_000 + " ms");
    }
    String note = JSON.readTree(reply).at("/hookSpecificOutput/additionalContext").asText();
    Verdict verdict = lane.judge(note);
    if (verdict == Verdict.WRONG) {
      fault("after " + after + " this note:\n" + note + "\nbut on disk: " + lane.contents());
    }
    count(verdict, took);
    return verdict;
  }

  private synchronized void count(Verdict verdict, long took) {
    verdicts.merge(verdict, 1, Integer::sum);
    nanos.add(took);
  }

  synchronized void fault(String what) {
    faults++;
    System.out.println("FAULT: " + what);
  }

  /** Prints the score, and gives the exit code. */
  synchronized int report() throws IOException {
    int right = verdicts.getOrDefault(Verdict.RIGHT, 0);
    if (right == 0) {
      fault("no note was right");
    }
    List<Long> sorted = nanos.stream().sorted().toList();
    System.out.printf(
        "%d hooks: %s; median %.1f ms, slowest %.0f ms; %d faults%n",
        sorted.size(),
        verdicts,
        sorted.get(sorted.size() / 2) / 1e6,
        sorted.get(sorted.size() - 1) / 1e6,
        faults);
    if (faults > 0) {
      System.out.print(Files.readString(product.home().resolve("state/daemon.log")));
    }
    return faults == 0 ? 0 : 1;
  }
}
