package dev.hookd.install;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;

/**
 * What a settings file itself cannot tell uninstall: which things were there, though empty, before
 * install filled them. With no receipt, as in a teammate's clone, whatever is left empty goes. It
 * holds none of the user's values, since settings files hold keys.
 */
final class Receipt {
  /** The key of a blank file's text. Other keys of texts are JSON pointers. */
  static final String BLANK_FILE = "file";

  /** The key of the empty folder that the file, or its folders, were made in. */
  static final String EMPTY_FOLDER = "folder";

  private static final int VERSION = 1;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Map<String, String> before = new TreeMap<>();

  static Path fileFor(Path settings, Places places) {
    var name = UUID.nameUUIDFromBytes(settings.toString().getBytes(UTF_8));
    return places.receipts().resolve(name + ".json");
  }

  /** A receipt that is missing or damaged is an empty one. */
  static Receipt read(Path file) {
    var receipt = new Receipt();
    JsonNode stored;
    try {
      stored = JSON.readTree(Files.readAllBytes(file));
    } catch (IOException e) {
      return receipt;
    }
    for (var fact : stored.path("before").properties()) {
      receipt.record(fact.getKey(), fact.getValue().asText());
    }
    return receipt;
  }

  void write(Path file) throws IOException {
    if (before.isEmpty()) {
      Files.deleteIfExists(file);
    } else {
      var stored = JSON.createObjectNode().put("version", VERSION).putPOJO("before", before);
      AtomicFile.write(file, JSON.writeValueAsBytes(stored));
    }
  }

  void record(String key, String value) {
    before.put(key, value);
  }

  void forget(String key) {
    before.remove(key);
  }

  /** A fact, which is then forgotten: it has been used to put things back. */
  Optional<String> take(String key) {
    return Optional.ofNullable(before.remove(key));
  }
}
