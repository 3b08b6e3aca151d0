package dev.hookd.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.home.Disk;
import dev.hookd.home.Home;
import dev.hookd.home.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CrashesTest {
  @Test
  void aKillCostsNothingACrashAVerificationAndASecondTheIndex(@TempDir Path scratch)
      throws IOException {
    Home home = Home.under(scratch);
    var log = new Log(home.log());
    Path index = Files.createDirectories(home.indexOf(Path.of("/shop")));
    Path seal = Files.createFile(index.resolve("seal"));
    Path reports = Files.createDirectories(Crashes.folder(home));

    Crashes.recover(home, log);
    assertTrue(Files.exists(seal));

    Files.createFile(reports.resolve("hs_err_pid1.log"));
    Crashes.recover(home, log);
    assertFalse(Files.exists(seal));
    assertTrue(Files.exists(index));

    Files.createFile(reports.resolve("hs_err_pid2.log"));
    Crashes.recover(home, log);
    assertFalse(Files.exists(index));
    assertEquals(List.of(Crashes.lastReport(home)), Disk.list(reports));
  }
}
