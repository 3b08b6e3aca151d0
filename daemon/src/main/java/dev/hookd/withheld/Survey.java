package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.home.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Gathers the rules that are in force for one request. Each host's class adds its own. */
public final class Survey {
  /** A file's settings, and the folder that its patterns start from. */
  record Settings(JsonNode content, Path anchor) {}

  /** A file that rules are asked about, by its absolute path. */
  static final class Subject {
    private final String path;
    private String folded = "";

    Subject(String path) {
      this.path = path;
    }

    String path() {
      return path;
    }

    /** Most users have no rule that needs it. */
    String folded() {
      if (folded.isEmpty()) {
        folded = PathRule.fold(path);
      }
      return folded;
    }
  }

  private static final List<Consumer<Survey>> HOSTS =
      List.of(
          ClaudeRules::addTo,
          CodexRules::addTo,
          CopilotRules::addTo,
          CursorRules::addTo,
          GeminiRules::addTo,
          OpenCodeRules::addTo,
          QwenRules::addTo,
          IgnoreFiles::addTo);

  private static final RuleFiles FILES = new RuleFiles();

  final Places places;
  final CommandLines options;
  private final Map<Path, RuleFiles.Folder> folders = new HashMap<>();
  private final List<Predicate<Subject>> rules = new ArrayList<>();
  private final Set<String> broken = new TreeSet<>();

  private Survey(Places places, CommandLines options) {
    this.options = options;
    this.places = places;
  }

  /**
   * Reads all rules but those in folders below the root, which {@link Withheld} adds as it goes.
   */
  public static Survey take(Path root, Path mainCheckout, Path home, Asker asker) {
    var survey =
        new Survey(
            new Places(root, mainCheckout, home, asker), CommandLines.above(asker.process()));
    HOSTS.forEach(host -> host.accept(survey));
    return survey;
  }

  /** The settings in files of these names: in the given folders, and in each project's own. */
  List<Settings> settings(List<Path> userFolders, String projectFolder, String... names) {
    var anchors = new LinkedHashMap<Path, Path>();
    userFolders.forEach(folder -> anchors.put(folder, folder));
    String top = projectFolder.split("/", 2)[0];
    for (Places.Project project : places.projects()) {
      if (projectFolder.isEmpty() || holds(project.settings(), top)) {
        anchors.putIfAbsent(project.settings().resolve(projectFolder), project.anchor());
      }
    }
    var found = new ArrayList<Settings>();
    anchors.forEach(
        (folder, anchor) -> {
          for (String name : names) {
            if (holds(folder, name)) {
              read(folder.resolve(name)).ifPresent(it -> found.add(new Settings(it, anchor)));
            }
          }
        });
    return found;
  }

  /**
   * The system's settings and defaults, where the variables of Gemini CLI or Qwen Code put them.
   */
  List<Settings> movedSystemSettings(String prefix) {
    Optional<Path> settings = places.named(prefix + "_SYSTEM_SETTINGS_PATH");
    Optional<Path> defaults =
        places
            .named(prefix + "_SYSTEM_DEFAULTS_PATH")
            .or(() -> settings.map(file -> file.resolveSibling("system-defaults.json")));
    return Stream.of(settings, defaults)
        .flatMap(it -> it.flatMap(this::settingsAt).stream())
        .toList();
  }

  /** The settings in every file of a folder that has this ending. */
  List<Settings> settingsIn(Path folder, String ending) {
    try {
      List<Path> entries = folder.toFile().canRead() ? Disk.list(folder) : List.of();
      return entries.stream()
          .filter(file -> file.toString().endsWith(ending))
          .flatMap(file -> settingsAt(file).stream())
          .toList();
    } catch (IOException | UncheckedIOException e) {
      broken.add(places.show(folder));
      return List.of();
    }
  }

  Optional<Settings> settingsAt(Path file) {
    return read(file).map(content -> new Settings(content, file.resolveSibling("")));
  }

  /** The JSON that an environment variable holds. */
  Optional<JsonNode> settingsInVariable(String name) {
    return parse(places.variable(name), RuleFiles::parseJson, "$" + name);
  }

  /** Settings that are in no file, and so go by {@code name} if they do not parse. */
  Optional<JsonNode> parse(String text, RuleFiles.Format<JsonNode> format, String name) {
    try {
      return text.isBlank() ? Optional.empty() : Optional.of(format.parse(text));
    } catch (IOException e) {
      broken.add(name);
      return Optional.empty();
    }
  }

  private Optional<JsonNode> read(Path file) {
    String name = file.toString();
    return read(
        name.endsWith(".toml") ? FILES.toml : name.endsWith(".md") ? FILES.frontMatter : FILES.json,
        file);
  }

  private <T> Optional<T> read(RuleFiles.Parsed<T> format, Path file) {
    try {
      return format.read(file);
    } catch (IOException e) {
      broken.add(places.show(file));
      return Optional.empty();
    }
  }

  boolean holds(Path folder, String name) {
    return folder(folder).holds(name);
  }

  RuleFiles.Folder folder(Path path) {
    RuleFiles.Folder folder = folders.get(path);
    if (folder == null) {
      folder = FILES.folder(path);
      folders.put(path, folder);
    }
    return folder;
  }

  /** A list's strings, or a lone string that was written for one. */
  static List<String> texts(JsonNode list) {
    return list.isTextual()
        ? List.of(list.asText())
        : list.valueStream().filter(JsonNode::isTextual).map(JsonNode::asText).toList();
  }

  void withhold(Predicate<Subject> rule) {
    rules.add(rule);
  }

  void withhold(String pattern, Path anchor) {
    for (PathRule rule : PathRule.readings(pattern, anchor, places)) {
      withhold(file -> rule.covers(file.folded()));
    }
  }

  /** What a file in gitignore's syntax lists, if there is such a file. */
  void withholdListed(Path list, Path anchor) {
    String start = anchor.getParent() == null ? "/" : anchor + "/";
    read(FILES.ignore, list)
        .ifPresent(
            rules ->
                withhold(
                    file ->
                        file.path().startsWith(start)
                            && rules.covers(file.path().substring(start.length()))));
  }

  boolean withholds(String file) {
    var subject = new Subject(file);
    for (Predicate<Subject> rule : rules) {
      if (rule.test(subject)) {
        return true;
      }
    }
    return !broken.isEmpty();
  }

  List<String> brokenFiles() {
    return List.copyOf(broken);
  }
}
