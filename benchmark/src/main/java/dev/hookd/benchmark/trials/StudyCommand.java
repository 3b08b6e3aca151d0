package dev.hookd.benchmark.trials;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Parameters;

/** A command on a study's folder, whose errors are one line each. */
abstract class StudyCommand implements Callable<Integer> {
  @Parameters(paramLabel = "STUDY", description = "The folder for the plan and the results.")
  Path folder = Path.of("");

  abstract int run() throws IOException, InterruptedException;

  @Override
  public final Integer call() throws InterruptedException {
    try {
      return run();
    } catch (IllegalArgumentException e) {
      System.err.println("trials: " + e.getMessage());
      return 2;
    } catch (IOException e) {
      System.err.println(
          "trials: " + (e.getClass() == IOException.class ? e.getMessage() : e.toString()));
      return 1;
    }
  }
}
