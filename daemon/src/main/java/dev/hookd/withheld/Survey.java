package dev.hookd.withheld;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.home.Home;
import dev.hookd.settings.Part;
import dev.hookd.settings.SettingsFile;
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
  /** Settings, the folder that their patterns start from, and what a reader knows them by. */
  record Settings(JsonNode content, Path anchor, String name) {
    Settings with(JsonNode part) {
      return new Settings(part, anchor, name);
    }
  }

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
          SecretFiles::addTo,
          IgnoreFiles::addTo);

  private static final RuleFiles FILES = new RuleFiles(Path.of("/"));
  private static final int DEEPEST_FOLDER = 4;

  final Places places;
  final CommandLines options;
  final RuleFiles files;
  private final Map<Path, RuleFiles.Folder> folders = new HashMap<>();
  private final List<Predicate<Subject>> rules = new ArrayList<>();
  private final Set<String> broken = new TreeSet<>();
  private final Set<String> unseen = new TreeSet<>();

  private Survey(Places places, CommandLines options, RuleFiles files) {
    this.options = options;
    this.places = places;
    this.files = files;
  }

  /**
   * Reads all rules but those in folders below the root, which {@link Withheld} adds as it goes.
   *
   * @param mainCheckout the root, or the checkout that it is a worktree of
   */
  public static Survey take(Path root, Path mainCheckout, Home home, Asker asker) {
    Optional<ClientProcess> client = ClientProcess.of(asker);
    var places = new Places(root, mainCheckout, home.user(), asker);
    var options = CommandLines.above(client.map(ClientProcess::id).orElse(Asker.NO_PROCESS));
    Survey survey = take(places, options, FILES);
    if (client.isEmpty()) {
      survey.cannotSee("the options of a host outside the daemon's container");
    }
    // The host may be inside the client's container, or outside its sandbox.
    client
        .flatMap(ClientProcess::separateFiles)
        .ifPresent(top -> survey.addAll(take(places, options, new RuleFiles(top))));
    if (!survey.unseen.isEmpty()
        && new SettingsFile(home.config()).get().has(Part.QUOTES_DESPITE_UNSEEN_RULES)) {
      survey.unseen.clear();
    }
    return survey;
  }

  static Survey take(Places places, CommandLines options, RuleFiles files) {
    var survey = new Survey(places, options, files);
    HOSTS.forEach(host -> host.accept(survey));
    return survey;
  }

  private void addAll(Survey other) {
    rules.addAll(other.rules);
    broken.addAll(other.broken);
    unseen.addAll(other.unseen);
  }

  /** A host's folders: the given ones, and those of this name that projects have. */
  List<Path> folders(List<Path> userFolders, String projectFolder) {
    return List.copyOf(anchors(userFolders, projectFolder).keySet());
  }

  private Map<Path, Path> anchors(List<Path> userFolders, String projectFolder) {
    var anchors = new LinkedHashMap<Path, Path>();
    userFolders.forEach(folder -> anchors.put(folder, folder));
    String top = projectFolder.split("/", 2)[0];
    for (Places.Project project : places.projects()) {
      if (projectFolder.isEmpty() || holds(project.settings(), top)) {
        anchors.putIfAbsent(project.settings().resolve(projectFolder), project.anchor());
      }
    }
    return anchors;
  }

  /** The settings in files of these names: in the given folders, and in each project's own. */
  List<Settings> settings(List<Path> userFolders, String projectFolder, String... names) {
    var found = new ArrayList<Settings>();
    anchors(userFolders, projectFolder)
        .forEach(
            (folder, anchor) -> {
              for (String name : names) {
                if (holds(folder, name)) {
                  settingsAt(folder.resolve(name), anchor).ifPresent(found::add);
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
    return filesIn(folder, ending, 0).flatMap(file -> settingsAt(file).stream()).toList();
  }

  /** The files with this ending in a folder, and in the folders below it. */
  List<Path> filesBelow(Path folder, String ending) {
    return filesIn(folder, ending, DEEPEST_FOLDER).toList();
  }

  private Stream<Path> filesIn(Path folder, String ending, int depth) {
    return entries(folder).stream()
        .flatMap(
            entry ->
                entry.toString().endsWith(ending)
                    ? Stream.of(entry)
                    : depth > 0 ? filesIn(entry, ending, depth - 1) : Stream.empty());
  }

  List<Path> entries(Path folder) {
    try {
      return folder(folder).names().stream().map(folder::resolve).toList();
    } catch (IOException | UncheckedIOException e) {
      broken.add(places.show(folder));
      return List.of();
    }
  }

  Optional<Settings> settingsAt(Path file) {
    return settingsAt(file, file.resolveSibling(""));
  }

  Optional<Settings> settingsAt(Path file, Path anchor) {
    return read(files.settingsLike(file), file)
        .map(content -> new Settings(content, anchor, places.show(file)));
  }

  /** What a device's management sets for a program on macOS, for all users or for this one. */
  List<Settings> managedPreferences(String domain) {
    Path folder = Path.of("/Library/Managed Preferences");
    return folder(folder).modified() == 0
        ? List.of()
        : Stream.of(folder, folder.resolve(System.getProperty("user.name")))
            .flatMap(it -> settingsAt(it.resolve(domain + ".plist")).stream())
            .toList();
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

  <T> Optional<T> read(RuleFiles.Parsed<T> format, Path file) {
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
      folder = files.folder(path);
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

  void withholdOutside(List<Path> workingFolders) {
    List<PathRule> open = workingFolders.stream().map(it -> PathRule.of(it, "")).toList();
    withhold(file -> open.stream().noneMatch(folder -> folder.covers(file.folded())));
  }

  /** What a file in gitignore's syntax lists, if there is such a file. */
  void withholdListed(Path list, Path anchor) {
    read(files.ignore, list).ifPresent(rules -> withholdBelow(anchor, rules::covers));
  }

  /** The rule is given paths from the anchor. */
  void withholdBelow(Path anchor, Predicate<String> rule) {
    String start = anchor.getParent() == null ? "/" : anchor + "/";
    withhold(
        file -> file.path().startsWith(start) && rule.test(file.path().substring(start.length())));
  }

  /** Rules that only the host can know may withhold any file. Takes the place that they are in. */
  void cannotSee(String place) {
    unseen.add(place);
  }

  /** By the rules that are known, or do not parse. */
  boolean withholds(String file) {
    var subject = new Subject(file);
    for (Predicate<Subject> rule : rules) {
      if (rule.test(subject)) {
        return true;
      }
    }
    return !broken.isEmpty();
  }

  boolean hasUnseenRules() {
    return !unseen.isEmpty();
  }

  List<String> brokenFiles() {
    return List.copyOf(broken);
  }

  List<String> unseenRules() {
    return List.copyOf(unseen);
  }
}
