package dev.hookd.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The peer that hookd is measured beside, run with no network. It writes into the folder. */
public final class Codegraph {
  public static final String VERSION = "1.6.1";

  private final Path program;

  private Codegraph(Path program) {
    this.program = program;
  }

  /** Installs it from npm on first use, in the benchmark's target folder. */
  public static Codegraph install() throws IOException, InterruptedException {
    Path folder = Corpora.benchmarkFolder().resolve("target/codegraph");
    String platform = System.getProperty("os.arch").equals("amd64") ? "linux-x64" : "linux-arm64";
    Path program =
        folder.resolve("node_modules/@colbymchenry/codegraph-" + platform + "/bin/codegraph");
    if (!Files.exists(program)) {
      String release = "@colbymchenry/codegraph@" + VERSION;
      var npm =
          new ProcessBuilder("npm", "install", "--silent", "--prefix", folder.toString(), release);
      if (npm.inheritIO().start().waitFor() != 0) {
        throw new IOException("npm cannot install " + release);
      }
    }
    return new Codegraph(program);
  }

  public ProcessBuilder command(Path folder, String... arguments) {
    var builder =
        new ProcessBuilder("unshare", "-rn", program.toString()).directory(folder.toFile());
    builder.command().addAll(List.of(arguments));
    builder
        .environment()
        .putAll(
            Map.of(
                "DO_NOT_TRACK", "1",
                "CODEGRAPH_TELEMETRY", "0",
                "CODEGRAPH_NO_UPDATE_CHECK", "1",
                "CODEGRAPH_NO_DAEMON", "1"));
    return builder;
  }
}
