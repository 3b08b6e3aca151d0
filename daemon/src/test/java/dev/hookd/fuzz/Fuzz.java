package dev.hookd.fuzz;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "fuzz",
    mixinStandardHelpOptions = true,
    showDefaultValues = true,
    description = "Saves each input that throws, crashes, stalls or takes super-linear time.")
final class Fuzz implements Callable<Integer> {
  /** A worker that dies loses no more than this; each new one draws other sources. */
  private static final long SLICE_SECONDS = 60;

  @Option(names = "--seconds", description = "CPU time, shared evenly by the targets.")
  private long seconds = 60;

  @Option(names = "--seed")
  private long seed = 1;

  @Option(names = "--targets", split = ",")
  private List<String> targets = Targets.NAMES;

  @Option(names = "--out", description = "The folder for findings.")
  private Path out = Path.of("target/fuzz");

  @Parameters(paramLabel = "SOURCES", description = "Folders of source files to mutate.")
  private List<String> sources = List.of();

  public static void main(String[] args) {
    System.exit(new CommandLine(new Fuzz()).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Files.createDirectories(out);
    for (String target : targets) {
      long nextSeed = seed;
      for (long left = seconds / targets.size(); left > 0; left -= SLICE_SECONDS) {
        runWorker(target, nextSeed++, Math.min(left, SLICE_SECONDS));
      }
    }
    try (Stream<Path> files = Files.list(out)) {
      long findings = files.filter(file -> file.toString().endsWith(".input")).count();
      System.out.println(findings + " findings in " + out);
      return findings == 0 ? 0 : 1;
    }
  }

  private void runWorker(String target, long workerSeed, long cpuSeconds)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(List.of("-Xmx512m", "-XX:-OmitStackTraceInFastThrow"));
    command.add("-XX:ErrorFile=" + out.resolve("crash-%p.log"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Worker.class.getName()));
    command.addAll(List.of(target, "" + workerSeed, "" + cpuSeconds, out.toString()));
    command.addAll(sources);
    int exit = new ProcessBuilder(command).inheritIO().start().waitFor();
    Path current = out.resolve(Worker.CURRENT);
    if (exit == 0) {
      Files.delete(current);
    } else if (Files.exists(current)) {
      String fault = exit == Worker.STALLED ? "stall" : "crash";
      Path saved = out.resolve(target + "-" + fault + "-" + workerSeed + ".input");
      System.out.println(Files.move(current, saved, REPLACE_EXISTING) + ": exit code " + exit);
    } else {
      throw new IOException("the worker for " + target + " did not start");
    }
  }
}
