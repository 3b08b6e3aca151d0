package dev.hookd.server;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.hookd.home.Disk;
import dev.hookd.home.Home;
import dev.hookd.home.Log;
import dev.hookd.repo.IndexFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;

/**
 * Recovers from a daemon that died in native code, as a damaged index can make it. Such a JVM
 * leaves a report and a killed one leaves none, so a plain kill costs nothing.
 */
public final class Crashes {
  private static final Duration IN_A_ROW = Duration.ofMinutes(10);

  private Crashes() {}

  /** The daemon's working directory. */
  static Path folder(Home home) {
    return home.state().resolve("crashes");
  }

  /** The report of the last crash, if there was one. */
  public static Path lastReport(Home home) {
    return folder(home).resolve("last.log");
  }

  /** After one crash each index is verified before its next use; after two, those in use go. */
  static void recover(Home home, Log log) throws IOException {
    for (Path report : Disk.list(folder(home))) {
      if (report.getFileName().toString().startsWith("hs_err_pid")) {
        Instant recently = Files.getLastModifiedTime(report).toInstant().minus(IN_A_ROW);
        boolean again = lastReport(home).toFile().lastModified() > recently.toEpochMilli();
        log.add("the last daemon crashed; its report is " + lastReport(home));
        for (IndexFolder index : IndexFolder.all(home)) {
          index.distrust();
          if (again && index.lastUsed().isAfter(recently)) {
            index.delete();
          }
        }
        Files.move(report, lastReport(home), REPLACE_EXISTING);
      }
    }
  }
}
