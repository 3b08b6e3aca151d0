package dev.hookd.builder.lang.typescript.modules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.model.RepoPaths;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Files of which a build takes one: {@code a.ios.ts} or {@code a.ts}, or a package's conditional
 * entries.
 */
final class Twins {
  private static final Pattern FORMAT =
      Pattern.compile("[/.](?:dist|build|lib|src|es|esm|cjs|mjs|umd|commonjs|min)(?=[/.]|$)");

  private final Project project;
  private final Manifests manifests;
  private final Function<String, SourceFinder> finders;
  private final Memo<String, String> homes;
  private final Memo<String, List<Set<FileFacts>>> groupsByHome;

  Twins(
      Project project,
      Manifests manifests,
      Packages packages,
      Function<String, SourceFinder> finders) {
    this.project = project;
    this.manifests = manifests;
    this.finders = finders;
    homes = project.memo("", packages::homeOf);
    groupsByHome = project.memo(List.of(), this::findGroups);
  }

  List<FileFacts> of(FileFacts file) {
    var twins = new LinkedHashSet<FileFacts>();
    String home = homes.get(RepoPaths.parent(file.path()));
    if (project.isPublished(Syntax.ANY_PLATFORM_KEY)) {
      project
          .published(Syntax.platformKey(file.path()))
          .forEach(module -> twins.add(module.file()));
      if (Syntax.isForPlatform(file.path())) {
        twins.add(finders.apply(home).at(Syntax.withoutPlatform(file.path()), ""));
      }
    }
    groupsByHome.get(home).stream().filter(group -> group.contains(file)).forEach(twins::addAll);
    twins.add(acrossTheCompiler(file.path(), home));
    twins.removeIf(twin -> twin == null || twin == file);
    return List.copyOf(twins);
  }

  /** Where the compiler's output is checked in: the source of a script, or its script beside it. */
  private @Nullable FileFacts acrossTheCompiler(String path, String home) {
    int ending = path.lastIndexOf('.') + 1;
    String stem = path.substring(0, ending);
    if (!path.endsWith("js")) {
      return project.file(stem + path.substring(ending).replace("tsx", "ts").replace('t', 'j'));
    }
    FileFacts beside = project.file(stem + path.substring(ending).replace('j', 't'));
    beside = beside != null ? beside : project.file(stem + "tsx");
    return beside != null ? beside : finders.apply(home).sourceOf(home, path);
  }

  private List<Set<FileFacts>> findGroups(String home) {
    JsonNode manifest = manifests.packageIn(home);
    var entries = new ArrayList<List<String>>();
    addConditional(manifest.path("imports"), entries);
    addConditional(manifest.path("exports"), entries);
    for (String field : List.of("browser", "react-native")) {
      JsonNode replacements = manifest.path(field);
      if (replacements.isTextual()) {
        entries.add(List.of(manifest.path("main").asText("index"), replacements.asText()));
      }
      replacements
          .properties()
          .forEach(each -> entries.add(List.of(each.getKey(), each.getValue().asText())));
    }
    SourceFinder finder = finders.apply(home);
    var groups = new ArrayList<Set<FileFacts>>();
    for (List<String> targets : entries) {
      var group = new LinkedHashSet<FileFacts>();
      targets.forEach(target -> group.add(finder.firstEntry(home, List.of(target))));
      group.remove(null);
      if (group.size() > 1) {
        groups.add(group);
      }
    }
    return groups;
  }

  /** Adds the targets of each entry that has a choice beyond its types. */
  private static void addConditional(JsonNode table, List<List<String>> entries) {
    boolean hasSubpaths =
        table.properties().stream().anyMatch(each -> each.getKey().matches("[.#].*"));
    for (JsonNode entry : hasSubpaths ? table : List.of(table)) {
      List<String> targets =
          Manifests.strings(entry).stream().filter(each -> !each.contains(".d.")).toList();
      if (targets.stream().map(Twins::withoutFormat).distinct().count() > 1) {
        entries.add(targets);
      }
    }
  }

  /** Builds of one source in several formats are no choice. */
  private static String withoutFormat(String target) {
    return FORMAT.matcher(Syntax.stemOf(target)).replaceAll("");
  }
}
