package dev.hookd.builder.lang.typescript.modules;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.model.RepoPaths;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves specifiers as TypeScript, Node and bundlers do. A package of the repository stands for
 * its sources, even where its manifest names what a build would make of them.
 */
public final class ModuleResolver {
  /** Besides the compiler's configurations. */
  public static final Set<String> MANIFESTS =
      Set.of("package.json", "pnpm-workspace.yaml", "lerna.json", "rush.json");

  private static final Pattern ASSET =
      Pattern.compile(
          "\\.(?:json|ya?ml|css|scss|sass|less|styl|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|mp[34]|txt|wasm|node)$|\\?");
  private static final Set<String> NODE_MODULES =
      Set.of(
          ("assert async_hooks buffer child_process cluster console constants crypto dgram dns"
                  + " domain events fs http http2 https inspector module net os path perf_hooks"
                  + " process querystring readline stream string_decoder timers tls tty url util"
                  + " v8 vm worker_threads zlib")
              .split(" "));

  /**
   * Where a specifier leads.
   *
   * @param isExternal with no file: whether it is known to leave the repository's code
   */
  public record Target(@Nullable FileFacts file, boolean isExternal) {
    static final Target EXTERNAL = new Target(null, true);
    static final Target UNKNOWN = new Target(null, false);
  }

  private record Request(Importer importer, String specifier) {}

  private final Project project;
  private final Manifests manifests;
  private final Configurations configurations;
  private final Packages packages;
  private final Aliases aliases;
  private final Memo<String, String> configurationOf;
  private final Memo<Request, Target> targets;
  private final Memo<String, String> homes;
  private final Twins twins;

  public ModuleResolver(Project project) {
    this.project = project;
    manifests = new Manifests(project);
    configurations = new Configurations(project, manifests);
    packages = new Packages(project, manifests);
    aliases = new Aliases(project, packages);
    configurationOf = project.memo("", configurations::fileCompiling);
    targets = project.memo(Target.UNKNOWN, this::find);
    homes = project.memo("", packages::homeOf);
    twins =
        new Twins(
            project, manifests, packages, home -> finder(new Importer(home, "", false, false)));
  }

  /** Why a manifest's text cannot be read, or empty. */
  public static String problemIn(String json) {
    return Manifests.problemIn(json);
  }

  /** For a MODULE_REF. */
  public Target resolve(Node reference) {
    FileFacts file = reference.file();
    var importer =
        new Importer(
            RepoPaths.parent(file.path()),
            configurationOf.get(file.path()),
            Mod.JAVASCRIPT.on(file.module()),
            Mod.REQUIRED.on(reference));
    return targets.get(new Request(importer, reference.name()));
  }

  /** Whether Angular's compiler checks the types in a file's templates. */
  public boolean hasStrictTemplates(String path) {
    return configurations.around(RepoPaths.parent(path)).stream()
        .map(options -> options.settings().get("strictTemplates"))
        .filter(Objects::nonNull)
        .findFirst()
        .map(setting -> setting.value().asBoolean())
        .orElse(false);
  }

  /** The folder of the package that a file is in. */
  public String homeOf(String path) {
    return homes.get(RepoPaths.parent(path));
  }

  /** Whether the package in a folder, or one around it, depends on another. */
  public boolean isDependency(String name, String folder) {
    return packages.isDependency(name, folder);
  }

  /** Whether a specifier's path names a file that has no facts, as one that is too large. */
  public boolean hasFileAt(String path) {
    return project.exists(path)
        || Stream.of(
                ".ts", ".tsx", ".js", ".jsx", ".vue", ".coffee", ".mdx", "/index.ts", "/index.js")
            .anyMatch(ending -> project.exists(Syntax.stemOf(path) + ending));
  }

  /** The files that stand in for this one on another platform, or under other conditions. */
  public List<FileFacts> twinsOf(FileFacts file) {
    return twins.of(file);
  }

  /** The source files that a MODULE_GLOB matches. */
  public List<FileFacts> matching(Node glob) {
    String path = glob.file().path();
    String folder = RepoPaths.parent(path);
    var places = new ArrayList<String>();
    if (glob.name().startsWith(".")) {
      places.add(RepoPaths.resolve(folder, glob.name()));
    } else if (glob.name().startsWith("/")) {
      places.add(RepoPaths.resolve(packages.homeOf(folder), "." + glob.name()));
    } else {
      places.addAll(configurations.in(configurationOf.get(path)).placesOf(glob.name()));
      places.addAll(aliases.placesOf(glob.name(), folder));
    }
    return places.stream()
        .filter(Objects::nonNull)
        .flatMap(place -> Globs.sources(project, place).stream())
        .toList();
  }

  private Target find(Request request) {
    String specifier = request.specifier;
    Importer importer = request.importer;
    FileFacts file = specifier.startsWith(".") ? relative(request) : mapped(request);
    if (file != null) {
      return new Target(file, false);
    }
    String name = Manifests.packageName(specifier);
    // A build's plugin makes a virtual module, and may fill it from the repository's files.
    boolean hasScheme = specifier.contains(":") && !specifier.startsWith("virtual:");
    if (ASSET.matcher(specifier).find() || hasScheme || NODE_MODULES.contains(name)) {
      return Target.EXTERNAL;
    }
    if (specifier.startsWith(".")) {
      return Target.UNKNOWN;
    }
    Packages.Origin origin = packages.originOf(name, importer.folder());
    if (origin instanceof Packages.InFolder local) {
      return new Target(
          finder(importer).inPackage(local.home(), "." + specifier.substring(name.length())),
          false);
    }
    if (origin == Packages.Elsewhere.UNKNOWN) {
      return new Target(aliased(request), false);
    }
    // A bundler may put our own code in a dependency's place, for some builds or for tests.
    boolean mayBeOurs =
        aliased(request) != null || configurations.in(importer.configuration()).isBroken();
    return mayBeOurs ? Target.UNKNOWN : Target.EXTERNAL;
  }

  private @Nullable FileFacts relative(Request request) {
    String path = RepoPaths.resolve(request.importer.folder(), request.specifier);
    if (path == null) {
      return null;
    }
    var places = new ArrayList<>(List.of(path));
    places.addAll(configurations.in(request.importer.configuration()).mirrorsOf(path));
    return firstAt(places, request);
  }

  /** By a configuration's {@code paths} and {@code baseUrl}, or a package's {@code imports}. */
  private @Nullable FileFacts mapped(Request request) {
    Importer importer = request.importer;
    CompilerOptions own = configurations.in(importer.configuration());
    boolean decides = own.mapsSpecifiers() || own.isBroken();
    var places = new ArrayList<String>();
    for (CompilerOptions each : decides ? List.of(own) : configurations.around(importer.folder())) {
      places.addAll(each.placesOf(request.specifier));
    }
    FileFacts file = firstAt(places, request);
    return file == null && request.specifier.startsWith("#")
        ? finder(importer).imported(packages.homeOf(importer.folder()), request.specifier)
        : file;
  }

  /** Null unless all the configurations that have the alias agree. */
  private @Nullable FileFacts aliased(Request request) {
    SourceFinder finder = finder(request.importer);
    List<FileFacts> files =
        aliases.placesOf(request.specifier, request.importer.folder()).stream()
            .map(place -> finder.at(place, request.specifier))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    return files.size() == 1 ? files.get(0) : null;
  }

  private @Nullable FileFacts firstAt(List<String> places, Request request) {
    SourceFinder finder = finder(request.importer);
    for (String place : places) {
      FileFacts file = finder.at(place, request.specifier);
      if (file != null) {
        return file;
      }
    }
    return null;
  }

  private SourceFinder finder(Importer importer) {
    return new SourceFinder(project, manifests, configurations, importer);
  }
}
