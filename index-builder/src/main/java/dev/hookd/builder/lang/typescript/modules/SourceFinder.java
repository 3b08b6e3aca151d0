package dev.hookd.builder.lang.typescript.modules;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.model.RepoPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the source file at a path, trying endings, {@code index} files and a package's entries. */
final class SourceFinder {
  private static final List<String> TYPED_FIRST =
      List.of(".ts", ".tsx", ".d.ts", ".js", ".jsx", ".mts", ".cts", ".mjs", ".cjs", ".vue");
  private static final List<String> SCRIPTS_FIRST =
      List.of(".js", ".jsx", ".ts", ".tsx", ".mjs", ".cjs", ".mts", ".cts", ".d.ts", ".vue");
  private static final Pattern EXTENSION = Pattern.compile("(?:\\.d)?\\.[cm]?[jt]sx?$");
  private static final List<String> ENTRY_FIELDS =
      List.of("source", "types", "typings", "module", "main");

  private final Project project;
  private final Manifests manifests;
  private final Configurations configurations;
  private final List<String> suffixes;
  private final Set<String> conditions;
  private final boolean fromScript;

  SourceFinder(
      Project project, Manifests manifests, Configurations configurations, Importer importer) {
    this.project = project;
    this.manifests = manifests;
    this.configurations = configurations;
    CompilerOptions options = configurations.in(importer.configuration());
    suffixes = options.moduleSuffixes();
    conditions = options.conditions(importer.requires());
    fromScript = importer.isScript();
  }

  /** By the {@code imports} of a package. */
  @Nullable FileFacts imported(String home, String specifier) {
    JsonNode imports = manifests.packageIn(home).path("imports");
    return firstEntry(home, Manifests.lookUp(imports, specifier, this::selected));
  }

  private List<String> selected(JsonNode targets) {
    return Manifests.strings(targets, conditions);
  }

  @Nullable FileFacts inPackage(String home, String subpath) {
    JsonNode manifest = manifests.packageIn(home);
    JsonNode exports = manifest.path("exports");
    var entries = new ArrayList<>(Manifests.lookUp(exports, subpath, this::selected));
    if (subpath.equals(".")) {
      if (exports.properties().stream().noneMatch(entry -> entry.getKey().startsWith("."))) {
        entries.addAll(selected(exports));
      }
      ENTRY_FIELDS.forEach(field -> entries.addAll(Manifests.strings(manifest.path(field))));
    }
    entries.add(subpath);
    entries.add("src/" + subpath);
    return firstEntry(home, entries);
  }

  /** Code comes before a declaration file, which only describes it. */
  @Nullable FileFacts firstEntry(String home, List<String> entries) {
    FileFacts declarations = null;
    for (String entry : entries) {
      String path = RepoPaths.resolve(home, entry);
      FileFacts file = path == null ? null : sourceOf(home, path);
      file = file == null && path != null ? fileOrIndex(path) : file;
      if (file != null && !Mod.AMBIENT.on(file.module())) {
        return file;
      }
      declarations = declarations == null ? file : declarations;
    }
    return declarations;
  }

  /** The source from which a build makes a file such as {@code dist/esm/index.js}. */
  @Nullable FileFacts sourceOf(String home, String output) {
    String stem = EXTENSION.matcher(output).replaceFirst("");
    for (CompilerOptions each : configurations.around(home)) {
      String outDir = each.path("outDir");
      String rootDir = each.path("rootDir");
      if (outDir != null && rootDir != null && stem.startsWith(outDir + "/")) {
        FileFacts file = fileOrIndex(RepoPaths.join(rootDir, stem.substring(outDir.length() + 1)));
        if (file != null) {
          return file;
        }
      }
    }
    if (!RepoPaths.isWithin(stem, home) || (project.exists(output) && !output.contains("dist/"))) {
      return null;
    }
    int slash = stem.indexOf('/', home.length() + 1);
    for (; slash >= 0 && !isSource(stem); slash = stem.indexOf('/', slash + 1)) {
      FileFacts file = fileOrIndex(RepoPaths.join(home, "src" + stem.substring(slash)));
      if (file != null) {
        return file;
      }
    }
    return null;
  }

  private boolean isSource(String stem) {
    return !stem.contains("dist/") && fileOrIndex(stem) != null;
  }

  @Nullable FileFacts at(@Nullable String path, String specifier) {
    if (path == null) {
      return null;
    }
    boolean namesFolder = specifier.endsWith("/") || specifier.endsWith(".");
    FileFacts file = namesFolder ? null : file(path);
    if (file == null && project.exists(RepoPaths.join(path, "package.json"))) {
      file = inPackage(path, ".");
    }
    return file == null ? file(RepoPaths.join(path, "index")) : file;
  }

  private @Nullable FileFacts fileOrIndex(String path) {
    FileFacts file = file(path);
    return file == null ? file(RepoPaths.join(path, "index")) : file;
  }

  private @Nullable FileFacts file(String path) {
    Matcher extension = EXTENSION.matcher(path);
    if (!extension.find()) {
      FileFacts component =
          path.lastIndexOf('.') > path.lastIndexOf('/') ? project.file(path) : null;
      return component != null
          ? component
          : withEnding(path, fromScript ? SCRIPTS_FIRST : TYPED_FIRST);
    }
    // TypeScript names a file by what it is compiled to.
    String written = extension.group();
    String typed = written.replace('j', 't');
    List<String> endings =
        fromScript
            ? List.of(written, typed, typed + "x", ".d" + typed)
            : List.of(typed, typed + "x", ".d" + typed, written);
    FileFacts file = withEnding(path.substring(0, extension.start()), endings);
    return file == null ? withEnding(path, TYPED_FIRST) : file;
  }

  private @Nullable FileFacts withEnding(String stem, List<String> endings) {
    for (String ending : endings) {
      for (String suffix : suffixes) {
        FileFacts file = project.file(stem + suffix + ending);
        if (file != null) {
          return file;
        }
      }
    }
    return null;
  }
}
