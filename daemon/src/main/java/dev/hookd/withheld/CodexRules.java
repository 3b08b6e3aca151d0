package dev.hookd.withheld;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Codex: the file system rules of every permission profile, and a managed {@code deny_read}. */
final class CodexRules {
  private static final Set<String> DENIALS = Set.of("deny", "none");
  private static final Set<String> WORKSPACE = Set.of(":workspace_roots", ":project_roots", ":cwd");

  /** The copy of what an organisation manages on the server. */
  private static final String BUNDLE = "cloud-config-bundle-cache.json";

  private CodexRules() {}

  static void addTo(Survey survey) {
    var folders = new ArrayList<>(survey.places.userFolders(".codex", "CODEX_HOME"));
    folders.add(Path.of("/etc/codex"));
    var all =
        new ArrayList<>(
            survey.settings(
                folders, ".codex", "config.toml", "managed_config.toml", "requirements.toml"));
    for (Path folder : folders) {
      all.addAll(survey.settingsIn(folder, ".config.toml"));
      if (survey.holds(folder, BUNDLE)) {
        survey
            .read(survey.files.codexBundle, folder.resolve(BUNDLE))
            .orElse(List.of())
            .forEach(toml -> all.add(new Survey.Settings(toml, folder, BUNDLE)));
      }
    }
    survey.managedPreferences("com.openai.codex").forEach(it -> all.addAll(decoded(it, survey)));
    survey.options.of("codex").values("-c", "--config").stream()
        .filter(setting -> setting.startsWith("permissions") && setting.contains("="))
        .map(CodexRules::asToml)
        .flatMap(setting -> survey.parse(setting, RuleFiles::parseToml, "--config").stream())
        .forEach(toml -> all.add(new Survey.Settings(toml, survey.places.root(), "--config")));
    for (Survey.Settings settings : all) {
      JsonNode permissions = settings.content().path("permissions");
      for (String pattern : Survey.texts(permissions.at("/filesystem/deny_read"))) {
        new SandboxRules(survey).deny(pattern, settings.anchor());
      }
      permissions.forEach(profile -> addProfile(profile, settings.anchor(), survey));
    }
  }

  static List<JsonNode> parseBundle(String text) throws IOException {
    var layers = new ArrayList<JsonNode>();
    for (String toml : RuleFiles.parseJson(text).findValuesAsText("contents")) {
      layers.add(RuleFiles.parseToml(toml));
    }
    return layers;
  }

  static List<Survey.Settings> decoded(Survey.Settings preferences, Survey survey) {
    return Stream.of("config_toml_base64", "requirements_toml_base64")
        .map(key -> preferences.content().path(key).asText())
        .flatMap(text -> survey.parse(text, CodexRules::parseEncoded, preferences.name()).stream())
        .map(preferences::with)
        .toList();
  }

  private static JsonNode parseEncoded(String base64) throws IOException {
    return RuleFiles.parseToml(new String(TextNode.valueOf(base64).binaryValue(), UTF_8));
  }

  /** An option's key is parted at each dot and knows no quotes; a bare word is a string. */
  private static String asToml(String setting) {
    String[] sides = setting.split("=", 2);
    String key = "'" + sides[0].strip().replace(".", "'.'") + "'";
    return key + "=" + sides[1].strip().replaceFirst("^[\\w:-]+$", "'$0'");
  }

  private static void addProfile(JsonNode profile, Path anchor, Survey survey) {
    var sandbox = new SandboxRules(survey);
    if (profile.has("extends")) {
      sandbox.allow(".");
    }
    for (var entry : profile.path("filesystem").properties()) {
      String base = pathOf(entry.getKey());
      add(base, entry.getValue(), anchor, sandbox);
      for (var below : entry.getValue().properties()) {
        add(base + "/" + below.getKey(), below.getValue(), anchor, sandbox);
      }
    }
  }

  private static String pathOf(String key) {
    return WORKSPACE.contains(key) ? "." : key.equals(":root") ? "/" : key;
  }

  private static void add(String path, JsonNode access, Path anchor, SandboxRules sandbox) {
    if (DENIALS.contains(access.asText())) {
      sandbox.deny(path, anchor);
    } else if (access.isTextual()) {
      sandbox.allow(path);
    }
  }
}
