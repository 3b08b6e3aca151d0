package dev.hookd.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.home.Disk;
import dev.hookd.home.Home;
import dev.hookd.home.Log;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** The hook must stay silent on a payload that it cannot read, so it leaves word for the doctor. */
public final class UnknownPayloads {
  private static final Duration REPORTED_FOR = Duration.ofDays(1);

  private final Home home;
  private final Path file;

  public UnknownPayloads(Home home) {
    this.home = home;
    file = home.state().resolve("unknown-payload");
  }

  void note(String reason) {
    try {
      Disk.replace(file, reason.getBytes(UTF_8));
    } catch (IOException e) {
      new Log(home.log()).add("cannot note an unknown payload", e);
    }
  }

  /** When the last one came and what was wrong with it, unless that was long ago. */
  public Optional<String> last() {
    Instant at = Instant.ofEpochMilli(file.toFile().lastModified());
    return at.plus(REPORTED_FOR).isAfter(Instant.now())
        ? Optional.of("at " + at.truncatedTo(ChronoUnit.SECONDS) + ": " + Disk.read(file))
        : Optional.empty();
  }
}
