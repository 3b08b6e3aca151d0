package dev.hookd.control;

import dev.hookd.runtime.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line that starts the builder: this JVM and program, at low priority. */
final class BuilderCommand {
  private static final List<String> FLAGS =
      List.of(
          "-Xlog:disable",
          "-XX:+UseParallelGC",
          // What is alive at a collection is facts, which then live long: copy them only once.
          "-XX:MaxTenuringThreshold=0",
          "-XX:TieredStopAtLevel=1",
          "-XX:-UsePerfData",
          "-XX:+SuppressFatalErrorMessage",
          "-XX:-CreateCoredumpOnCrash",
          "-XX:MinHeapFreeRatio=50",
          "-XX:MaxHeapFreeRatio=100",
          "-Xmn64m",
          // The heap starts with room for a round of binding, since to grow it traces all that is
          // alive. Pages count only once used. Unlike -Xms, this gives way to a smaller -Xmx.
          "-XX:MaxRAM=1400m",
          "-XX:InitialRAMPercentage=65",
          "-Xmx1400m");

  private BuilderCommand() {}

  static List<String> of(Path temporary) {
    var command = new ArrayList<String>();
    // By its full path: a search of PATH could find a repository's own program.
    if (Files.isExecutable(Path.of("/usr/bin/nice"))) {
      command.addAll(List.of("/usr/bin/nice", "-n", "10"));
    }
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(FLAGS);
    if (System.getProperty("os.name").equals("Linux")) {
      command.add("-XX:+UseTransparentHugePages");
    }
    command.add("-Djava.io.tmpdir=" + temporary);

    String extra = System.getenv().getOrDefault("HOOKD_BUILDER_OPTS", "").strip();
    if (!extra.isEmpty()) {
      command.addAll(List.of(extra.split("\\s+")));
    }
    command.addAll(Program.launching("dev.hookd.builder.BuilderMain"));
    return command;
  }
}
