package dev.hookd.benchmark.trials;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A command on a study's folder, whose errors are one line each. */
abstract class StudyCommand implements Callable<Integer> {
  @Parameters(paramLabel = "STUDY", description = "The folder for the plan and the results.")
  Path folder = Path.of("");

  @Spec CommandSpec spec = CommandSpec.create();

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  PrintWriter err() {
    return spec.commandLine().getErr();
  }

  abstract int run() throws IOException, InterruptedException;

  @Override
  public final Integer call() {
    try {
      return run();
    } catch (IllegalArgumentException e) {
      err().println("trials: " + e.getMessage());
      return 2;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return 1;
    } catch (IOException e) {
      err()
          .println(
              "trials: " + (e.getClass() == IOException.class ? e.getMessage() : e.toString()));
      return 1;
    }
  }
}
