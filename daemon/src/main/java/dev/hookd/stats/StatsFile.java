package dev.hookd.stats;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.home.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** {@code stats.json}: a tally for each of the last days on which the hook ran. */
final class StatsFile {
  static final int MAX_DAYS = 90;
  private static final int VERSION = 1;
  private static final ObjectMapper JSON = new ObjectMapper();

  private static final class DamagedException extends IOException {
    DamagedException(Path file) {
      super(file + " is damaged; the next hook call sets it aside, or run `hookd stats --reset`");
    }
  }

  private final Path file;

  StatsFile(Path stateFolder) {
    file = stateFolder.resolve("stats.json");
  }

  NavigableMap<LocalDate, Tally> read() throws IOException {
    NavigableMap<LocalDate, Tally> days = new TreeMap<>();
    if (!Files.exists(file)) {
      return days;
    }
    try {
      JsonNode json = JSON.readTree(Files.readAllBytes(file));
      if (json.path("version").asInt() > VERSION) {
        throw new IOException(file + " was written by a later hookd; upgrade to read it");
      }
      if (json.path("version").asInt() != VERSION || !json.path("days").isObject()) {
        throw new DamagedException(file);
      }
      json.path("days")
          .forEachEntry((day, tally) -> days.put(LocalDate.parse(day), Tally.fromJson(tally)));
      return days;
    } catch (JacksonException | DateTimeParseException e) {
      throw new DamagedException(file);
    }
  }

  /** Adds to what the file holds now, so that a reset is not undone by a running daemon. */
  void add(Map<LocalDate, Tally> more) throws IOException {
    NavigableMap<LocalDate, Tally> days = readOrSetAside();
    more.forEach((day, tally) -> days.merge(day, tally, Tally::add));
    while (days.size() > MAX_DAYS) {
      days.pollFirstEntry();
    }
    ObjectNode json = JSON.createObjectNode().put("version", VERSION);
    ObjectNode byDay = json.putObject("days");
    days.forEach((day, tally) -> byDay.set(day.toString(), tally.toJson()));
    Disk.replace(file, JSON.writeValueAsBytes(json));
  }

  private NavigableMap<LocalDate, Tally> readOrSetAside() throws IOException {
    try {
      return read();
    } catch (DamagedException e) {
      Files.move(file, file.resolveSibling("stats.json.damaged"), REPLACE_EXISTING);
      return new TreeMap<>();
    }
  }

  void delete() throws IOException {
    Files.deleteIfExists(file);
  }
}
