package dev.hookd.repo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import dev.hookd.index.Graph;
import dev.hookd.model.Definition;
import dev.hookd.model.FileKind;
import dev.hookd.model.FileKinds;
import dev.hookd.model.Occurrence;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import dev.hookd.model.WordForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * For one request, the repositories around a root, and any other that is open and depends on it:
 * one whose manifest names the root's folder, or that imports the name and cannot find it.
 */
final class NearbyRoots implements OtherRoots {
  private final Path root;
  private final Graph own;
  private final Roots roots;
  private final Repositories repositories;
  private final Patience patience;
  private final List<String> unread = new ArrayList<>();

  /** Each with whether it is known to depend on the root. */
  private @Nullable Map<Repository, Boolean> others;

  NearbyRoots(Path root, Graph own, Roots roots, Repositories repositories, Patience patience) {
    this.root = root;
    this.own = own;
    this.roots = roots;
    this.repositories = repositories;
    this.patience = patience;
  }

  @Override
  public List<Occurrence> naming(Definition definition) {
    var found = new ArrayList<Occurrence>();
    others()
        .forEach(
            (other, depends) ->
                other
                    .peek(
                        graph ->
                            root.startsWith(other.root())
                                ? linesIn(graph, definition, depends)
                                : linesBeside(graph, definition, depends))
                    .orElse(List.of())
                    .forEach(there -> found.add(fromRoot(other, there))));
    return found;
  }

  @Override
  public List<String> unread() {
    others();
    return unread;
  }

  /** Text alone counts only beside code that could make the call. */
  private static List<Occurrence> linesBeside(Graph graph, Definition definition, boolean depends) {
    List<Occurrence> lines =
        isClone(graph, definition) ? List.of() : linesIn(graph, definition, depends);
    boolean mayCall =
        lines.isEmpty()
            || lines.stream()
                .anyMatch(it -> it.form().isIdentifier() || it.family().equals(definition.family()))
            || hasCodeOf(graph, definition.family());
    return mayCall ? lines : List.of();
  }

  /** A second clone of the project means its own copy of the definition. */
  private static boolean isClone(Graph graph, Definition definition) {
    return graph.definitionsIn(definition.path()).stream()
        .anyMatch(one -> one.qualifiedName().equals(definition.qualifiedName()));
  }

  private static boolean hasCodeOf(Graph graph, String family) {
    Map<String, List<String>> byLanguage =
        graph.paths().stream().collect(groupingBy(path -> FileKinds.of(path).language()));
    return byLanguage.values().stream()
        .flatMap(
            paths -> paths.stream().flatMap(path -> graph.definitionsIn(path).stream()).limit(1))
        .anyMatch(first -> first.family().equals(family));
  }

  private static List<Occurrence> linesIn(Graph graph, Definition definition, boolean depends) {
    List<Site> undecided = graph.undecidedSitesNamed(definition.name(), definition.family());
    if (!depends && undecided.stream().noneMatch(site -> site.kind() == SiteKind.IMPORT)) {
      return List.of();
    }
    Stream<Occurrence> sites =
        undecided.stream()
            .map(site -> new Occurrence(site.path(), "", WordForm.NAME, List.of(site.line())));
    Stream<Occurrence> words =
        graph.occurrencesOf(definition.name()).stream()
            .filter(
                word -> !word.form().isIdentifier() || word.family().equals(definition.family()));
    return Stream.concat(sites, words).toList();
  }

  private Occurrence fromRoot(Repository other, Occurrence there) {
    String path = root.relativize(other.root()) + "/" + there.path();
    return new Occurrence(path, there.family(), there.form(), there.lines());
  }

  private Map<Repository, Boolean> others() {
    if (others == null) {
      others = new LinkedHashMap<>();
      addOuter(others);
      addOpen(others);
    }
    return others;
  }

  private void addOuter(Map<Repository, Boolean> found) {
    for (Path outer : roots.around(root)) {
      Repository served = roots.served(outer).map(repositories::open).orElse(null);
      if (served != null) {
        found.put(served, true);
      }
      if (served == null || !served.isCurrentWithin(patience)) {
        unread.add(root.relativize(outer).toString());
      }
    }
  }

  private void addOpen(Map<Repository, Boolean> found) {
    for (Repository other : repositories.apartFromCheckoutsOf(root)) {
      found.computeIfAbsent(
          other, unused -> other.peek(graph -> dependsOnRoot(other.root(), graph)).orElse(false));
    }
  }

  /** A folder such as {@code app} or {@code repo} need not be named after its project. */
  private boolean dependsOnRoot(Path other, Graph graph) {
    List<String> manifests = manifestsNamingRoot(graph);
    return !manifests.isEmpty()
        && (!manifestsNamingRoot(own).isEmpty()
            || own.paths().stream().noneMatch(path -> isManifest(own, path))
            || manifests.stream().map(other::resolve).anyMatch(this::hasPathToRoot));
  }

  private List<String> manifestsNamingRoot(Graph graph) {
    return graph.occurrencesOf(String.valueOf(root.getFileName())).stream()
        .map(Occurrence::path)
        .filter(path -> graph.file(path).isPresent() && isManifest(graph, path))
        .toList();
  }

  /** Of the files without code or definitions, the graph lists only manifests. */
  private static boolean isManifest(Graph graph, String path) {
    return FileKinds.of(path).role() != FileKind.Role.SOURCE && graph.definitionsIn(path).isEmpty();
  }

  private boolean hasPathToRoot(Path manifest) {
    try {
      String text = new String(Files.readAllBytes(manifest), UTF_8);
      return text.contains(manifest.resolveSibling("").relativize(root).toString())
          || text.contains(root.toString());
    } catch (IOException unreadable) {
      return true;
    }
  }
}
