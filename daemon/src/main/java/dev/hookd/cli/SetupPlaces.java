package dev.hookd.cli;

import dev.hookd.home.Home;
import dev.hookd.install.Places;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells the settings editor where this process's installation, user and repository are. */
final class SetupPlaces {
  private SetupPlaces() {}

  static Places of(Home home, Path root) throws IOException {
    Path user = Files.exists(home.user()) ? home.user().toRealPath() : home.user();
    return new Places(root, user, bin(), home.state().resolve("receipts"), System.getenv());
  }

  /** The prefix's own bin folder, where that links to this launcher; else the launcher's. */
  private static Path bin() throws IOException {
    Path launcher = Path.of(System.getProperty("hookd.launcher", "hookd")).toAbsolutePath();
    Path link = launcher.resolveSibling("../../../bin/hookd").normalize();
    Path chosen = Files.exists(link) && Files.isSameFile(link, launcher) ? link : launcher;
    return chosen.resolve("..").normalize();
  }
}
