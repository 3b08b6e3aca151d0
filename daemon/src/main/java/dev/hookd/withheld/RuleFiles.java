package dev.hookd.withheld;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.hookd.home.Disk;
import dev.hookd.model.RepoPaths;
import dev.hookd.text.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Reads files of rules, and remembers each for as long as it is unchanged. */
final class RuleFiles {
  /** Makes something of a file's text, or throws. */
  interface Format<T> {
    T parse(String text) throws IOException;
  }

  private interface Reader<T> {
    T read(Path file) throws IOException;
  }

  /** What a folder was found to hold. Its time moves whenever an entry comes or goes. */
  record Folder(
      Path path,
      long modified,
      Map<String, Boolean> entries,
      List<String> ignoreFiles,
      AtomicReference<@Nullable List<Path>> listing) {
    static Folder at(Path path, long modified) {
      List<String> ignoreFiles =
          IgnoreFiles.NAMES.stream().filter(name -> modified != 0 && isIn(path, name)).toList();
      return new Folder(
          path, modified, new ConcurrentHashMap<>(), ignoreFiles, new AtomicReference<>());
    }

    List<Path> names() throws IOException {
      List<Path> names = listing.get();
      if (names == null) {
        List<Path> all = modified != 0 && path.toFile().canRead() ? Disk.list(path) : List.of();
        names = all.stream().map(Path::getFileName).toList();
        listing.set(names);
      }
      return names;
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

  private static final int MOST_FOLDERS = 20_000;

  private final Map<Path, Folder> folders = new ConcurrentHashMap<>();
  private final Path top;
  private final Parsed<JsonNode> json = ofText(RuleFiles::parseJson);
  private final Parsed<JsonNode> toml = ofText(RuleFiles::parseToml);
  private final Parsed<JsonNode> frontMatter = ofText(FrontMatter::permissions);
  private final Parsed<JsonNode> propertyList = new Parsed<>(RuleFiles::readPropertyList);
  final Parsed<IgnoreFile> ignore = ofText(IgnoreFile::new);
  final Parsed<List<String>> disallowedTools = ofText(FrontMatter::disallowedTools);
  final Parsed<List<JsonNode>> codexBundle = ofText(CodexRules::parseBundle);
  final Parsed<IgnoreFile> cursorList = ofText(CursorRules::parseGlobalList);
  final Parsed<Boolean> openCodeGuard = ofText(OpenCodeRules::mayRefuseTools);

  /** Takes the top of the file system that all paths are meant in. */
  RuleFiles(Path top) {
    this.top = top;
  }

  private Path located(Path path) {
    return top.getParent() == null ? path : top.resolve(Path.of("/").relativize(path));
  }

  /** The format of a file of settings, by its name. */
  Parsed<JsonNode> settingsLike(Path file) {
    return switch (RepoPaths.extension(file.toString())) {
      case "toml" -> toml;
      case "md" -> frontMatter;
      case "plist" -> propertyList;
      default -> json;
    };
  }

  /** For a file that may hold a prompt. */
  Parsed<JsonNode> jsonNeverKept() {
    return ofText(RuleFiles::parseJson);
  }

  private <T> Parsed<T> ofText(Format<T> format) {
    return new Parsed<>(
        file -> {
          if (Files.size(file) > SourceText.MAX_BYTES) {
            throw new IOException(file + " is too large");
          }
          return format.parse(SourceText.decode(Files.readAllBytes(file)));
        });
  }

  static JsonNode parseJson(String text) throws IOException {
    return Mappers.JSON.readTree(text);
  }

  /** Most such files hold no rules, and may be in a later TOML than the parser knows. */
  static JsonNode parseToml(String text) throws IOException {
    boolean mayHoldRules = text.contains("permissions") || text.contains("rule");
    return mayHoldRules ? Mappers.TOML.readTree(text) : MissingNode.getInstance();
  }

  /** These are mostly binary, and only macOS has them. */
  private static JsonNode readPropertyList(Path file) throws IOException {
    Process plutil =
        new ProcessBuilder("/usr/bin/plutil", "-convert", "json", "-o", "-", file.toString())
            .redirectErrorStream(true)
            .start();
    try (var out = plutil.getInputStream()) {
      // Its complaints are no JSON, so they throw.
      return parseJson(new String(out.readAllBytes(), UTF_8));
    }
  }

  Folder folder(Path meant) {
    Path path = located(meant);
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
  final class Parsed<T> {
    private record Known<T>(String stamp, T content) {}

    private final Reader<T> reader;
    private final Map<Path, Known<T>> known = new ConcurrentHashMap<>();

    private Parsed(Reader<T> reader) {
      this.reader = reader;
    }

    /** Empty if there is no such file; throws if there is one that cannot be understood. */
    Optional<T> read(Path meant) throws IOException {
      Path file = located(meant);
      String stamp = Disk.stamp(file);
      Known<T> last = known.get(file);
      if (last != null && last.stamp().equals(stamp)) {
        return Optional.of(last.content());
      }
      // Sandboxes put /dev/null in the place of such files, and a pipe would block for ever.
      if (stamp.isEmpty() || !Files.isRegularFile(file)) {
        return Optional.empty();
      }
      T content = reader.read(file);
      if (isSettled(file.toFile().lastModified())) {
        known.put(file, new Known<>(stamp, content));
      }
      return Optional.of(content);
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
