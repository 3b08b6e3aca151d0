package dev.hookd.client;

import java.io.File;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;

/** Runs a program that must outlive its caller, and the signals sent to the caller's group. */
public final class Detached {
  /** The JDK cannot start a session. macOS has no setsid, but its sh can start a process group. */
  private static final String SCRIPT =
      "trap '' HUP; if command -v setsid; then exec setsid \"$@\"; fi; set -m; \"$@\" & wait $!";

  private Detached() {}

  /** A host waits for every process that holds its hook's pipes, so the program gets none. */
  public static ProcessBuilder command(List<String> command) {
    var builder = new ProcessBuilder("/bin/sh", "-c", SCRIPT, "sh");
    builder.command().addAll(command);
    return builder
        .redirectInput(new File("/dev/null"))
        .redirectOutput(Redirect.DISCARD)
        .redirectError(Redirect.DISCARD);
  }
}
