package dev.hookd.withheld;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.hookd.home.Disk;
import dev.hookd.text.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads files of rules, and remembers each for as long as it is unchanged. */
final class RuleFiles {
  /** Makes something of a file's text, or throws. */
  interface Format<T> {
    T parse(String text) throws IOException;
  }

  /** What a folder was found to hold. Its time moves whenever an entry comes or goes. */
  record Folder(Path path, long modified, Map<String, Boolean> entries, List<String> ignoreFiles) {
    static Folder at(Path path, long modified) {
      List<String> ignoreFiles =
          IgnoreFiles.NAMES.stream().filter(name -> modified != 0 && isIn(path, name)).toList();
      return new Folder(path, modified, new ConcurrentHashMap<>(), ignoreFiles);
    }

    boolean holds(String name) {
      if (modified == 0) {
        return false;
      }
      Boolean known = entries.get(name);
      return known != null ? known : entries.computeIfAbsent(name, it -> isIn(path, it));
    }

    private static boolean isIn(Path folder, String name) {
      return Files.exists(folder.resolve(name));
    }
  }

  /** Within one tick of the file system's clock, a second change would leave the same time. */
  private static final long SETTLED_MILLIS = 2_000;

  private static final Pattern PERMISSIONS =
      Pattern.compile("(?m)^permissions?:.*+(?:\\R(?![a-zA-Z]).*+)*+");

  private static final int MOST_FOLDERS = 20_000;

  private final Map<Path, Folder> folders = new ConcurrentHashMap<>();
  final Parsed<JsonNode> json = new Parsed<>(RuleFiles::parseJson);
  final Parsed<JsonNode> toml = new Parsed<>(RuleFiles::parseToml);
  final Parsed<JsonNode> frontMatter = new Parsed<>(RuleFiles::parseFrontMatter);
  final Parsed<IgnoreFile> ignore = new Parsed<>(IgnoreFile::new);

  static JsonNode parseJson(String text) throws IOException {
    return Mappers.JSON.readTree(text);
  }

  /** Most such files hold no rules, and may be in a later TOML than the parser knows. */
  static JsonNode parseToml(String text) throws IOException {
    boolean mayHoldRules = text.contains("permissions") || text.contains("rule");
    return mayHoldRules ? Mappers.TOML.readTree(text) : MissingNode.getInstance();
  }

  /** Only its permissions, since a description is often text that strict YAML refuses. */
  private static JsonNode parseFrontMatter(String text) throws IOException {
    String[] parts = text.split("(?m)^---\\s*$", 3);
    Matcher rules = PERMISSIONS.matcher(parts.length == 3 && parts[0].isBlank() ? parts[1] : "");
    return rules.find() ? new YAMLMapper().readTree(rules.group()) : MissingNode.getInstance();
  }

  Folder folder(Path path) {
    long modified = path.toFile().lastModified();
    Folder known = folders.get(path);
    if (known != null && known.modified() == modified) {
      return known;
    }
    var fresh = Folder.at(path, modified);
    if (folders.size() >= MOST_FOLDERS) {
      folders.clear();
    }
    if (isSettled(modified)) {
      folders.put(path, fresh);
    }
    return fresh;
  }

  private static boolean isSettled(long modified) {
    return Math.abs(System.currentTimeMillis() - modified) > SETTLED_MILLIS;
  }

  /** The files of one format. */
  static final class Parsed<T> {
    private record Known<T>(String stamp, T content) {}

    private final Format<T> format;
    private final Map<Path, Known<T>> known = new ConcurrentHashMap<>();

    private Parsed(Format<T> format) {
      this.format = format;
    }

    /** Empty if there is no such file; throws if there is one that cannot be understood. */
    Optional<T> read(Path file) throws IOException {
      String stamp = Disk.stamp(file);
      Known<T> last = known.get(file);
      if (last != null && last.stamp().equals(stamp)) {
        return Optional.of(last.content());
      }
      // Sandboxes put /dev/null in the place of such files, and a pipe would block for ever.
      if (stamp.isEmpty() || !Files.isRegularFile(file)) {
        return Optional.empty();
      }
      T content = format.parse(textOf(file));
      if (isSettled(file.toFile().lastModified())) {
        known.put(file, new Known<>(stamp, content));
      }
      return Optional.of(content);
    }

    private static String textOf(Path file) throws IOException {
      if (Files.size(file) > SourceText.MAX_BYTES) {
        throw new IOException(file + " is too large");
      }
      return SourceText.decode(Files.readAllBytes(file));
    }
  }

  /** Loaded only once there is a file to parse. */
  private static final class Mappers {
    static final ObjectMapper JSON =
        JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
    static final ObjectMapper TOML = new TomlMapper();
  }
}
