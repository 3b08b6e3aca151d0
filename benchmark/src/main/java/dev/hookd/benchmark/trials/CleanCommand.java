package dev.hookd.benchmark.trials;

import java.io.IOException;
import picocli.CommandLine.Command;

/** Frees what a study holds outside its folder. */
@Command(
    name = "clean",
    description = "Stop the study's daemon and delete its copies. The results stay.")
final class CleanCommand extends StudyCommand {
  @Override
  int run() throws IOException {
    new Workspace(Study.open(folder).plan()).product().close();
    return 0;
  }
}
