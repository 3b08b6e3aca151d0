package dev.hookd.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.hookd.fuzz.Campaign.Finding;
import dev.hookd.fuzz.Target.Input;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicLong;

/** The process that runs one target. A native parser may abort it, and a stall halts it. */
final class Worker {
  /** Holds the input being read: its context on the first line, then its text. */
  static final String CURRENT = "current-input";

  static final int STALLED = 3;
  private static final int STALL_CPU_SECONDS = 30;

  private Worker() {}

  /** Takes the target, seed, seconds of CPU, folder for findings, and folders of sources. */
  public static void main(String[] args) throws IOException {
    long seed = Long.parseLong(args[1]);
    long end = SECONDS.toNanos(Long.parseLong(args[2]));
    Path out = Path.of(args[3]);
    List<Path> sources = Arrays.stream(args).skip(4).map(Path::of).toList();
    Target target = Targets.named(args[0], sources, seed);
    AtomicLong trials = new AtomicLong();
    haltOnStall(trials);
    try (var current = new RandomAccessFile(out.resolve(CURRENT).toFile(), "rw")) {
      Campaign campaign = new Campaign(target, seed, input -> write(current, input));
      for (long check = 0; ; trials.incrementAndGet()) {
        Optional<Finding> finding = campaign.trial();
        if (finding.isPresent()) {
          save(out, target.name(), finding.get());
        }
        if (System.nanoTime() - check > 0 || check == 0) {
          check = System.nanoTime() + SECONDS.toNanos(1);
          if (cpuNanos() > end) {
            break;
          }
        }
      }
    }
    System.out.printf("%s: %d trials with seed %d%n", target.name(), trials.get(), seed);
    System.exit(0);
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }

  private static void haltOnStall(AtomicLong trials) {
    TimerTask watch =
        new TimerTask() {
          private long lastTrial = -1;
          private long since;

          @Override
          public void run() {
            if (trials.get() != lastTrial) {
              lastTrial = trials.get();
              since = cpuNanos();
            } else if (cpuNanos() - since > SECONDS.toNanos(STALL_CPU_SECONDS)) {
              Runtime.getRuntime().halt(STALLED);
            }
          }
        };
    new Timer(true).schedule(watch, 0, 1_000);
  }

  private static void write(RandomAccessFile file, Input input) {
    try {
      byte[] bytes = bytesOf(input);
      file.seek(0);
      file.write(bytes);
      file.setLength(bytes.length);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] bytesOf(Input input) {
    return (input.context() + "\n" + input.text()).getBytes(UTF_8);
  }

  /** Keeps the shortest input for each fault. */
  private static void save(Path out, String target, Finding finding) throws IOException {
    String name = target + "-" + HexFormat.of().toHexDigits(finding.signature().hashCode());
    Path file = out.resolve(name + ".input");
    byte[] bytes = bytesOf(finding.input());
    if (!Files.exists(file)) {
      System.out.println(file + ": " + finding.signature().lines().findFirst().orElse(""));
    } else if (Files.size(file) <= bytes.length) {
      return;
    }
    Files.write(file, bytes);
    Files.write(out.resolve(name + ".txt"), finding.detail().getBytes(UTF_8));
  }
}
