package dev.hookd.cli;

import java.time.Duration;
import java.util.Locale;

/** Numbers as the commands print them, the same in every locale. */
final class Amounts {
  private Amounts() {}

  static String files(int count) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "file" : "files");
  }

  static String bytes(long bytes) {
    return bytes < 1_000_000
        ? (bytes + 999) / 1000 + " kB"
        : String.format(Locale.ROOT, "%,.1f MB", bytes / 1e6);
  }

  static String time(Duration time) {
    return String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1e3);
  }
}
