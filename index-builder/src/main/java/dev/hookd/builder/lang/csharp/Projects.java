package dev.hookd.builder.lang.csharp;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.typed.Dialect;
import dev.hookd.model.RepoPaths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code .csproj} files: which project a file is in, and which others it can name. */
final class Projects {
  private static final String SHARED = "Directory.Build.props";
  private static final Pattern COMMENT = Pattern.compile("<!--.*?(-->|\\z)", Pattern.DOTALL);
  private static final Pattern ITEM =
      Pattern.compile(
          "<(ProjectReference|Compile|Using|Import)\\s[^<>]*?(?:Include|Project)\\s*=\\s*\"([^\"]*)\"([^<>]*)");

  /** Where a project takes files or references in a way that is not followed. */
  private static final int SOMEWHERE = 1_000;

  private record Unit(List<String> references, List<String> usings, boolean isOpen, String text) {}

  private final Project project;
  private final Memo<String, String> byConvention;
  private final Memo<String, String> byListing;
  private final Memo<String, Unit> units;
  private final Memo<String, Map<String, Integer>> distances;

  Projects(Project project) {
    this.project = project;
    byConvention = project.memo("", this::findByConvention);
    byListing = project.memo("", this::findByListing);
    units = project.memo(new Unit(List.of(), List.of(), true, ""), this::read);
    distances = project.memo(Map.of(), this::walk);
  }

  static boolean isManifest(String fileName) {
    return fileName.endsWith(".csproj") || fileName.equals(SHARED);
  }

  /** The number of references between two files' projects. */
  int distance(String fromFile, String toFile) {
    String from = projectOf(fromFile);
    String to = projectOf(toFile);
    if (from.equals(to)) {
      return 0;
    }
    if (from.isEmpty() || to.isEmpty()) {
      return SOMEWHERE;
    }
    Map<String, Integer> reach = distances.get(from);
    return reach.getOrDefault(to, reach.getOrDefault("", Dialect.OUT_OF_SIGHT));
  }

  /** The namespaces that a file's project imports into all its files. */
  List<String> usings(String file) {
    String path = projectOf(file);
    return path.isEmpty() ? List.of() : units.get(path).usings;
  }

  /** Whether a file has a project, and neither that nor any that it refers to holds a word. */
  boolean neverMention(String file, String word) {
    String path = projectOf(file);
    String wanted = word.toLowerCase(Locale.ROOT);
    return !path.isEmpty()
        && distances.get(path).keySet().stream()
            .noneMatch(it -> !it.isEmpty() && units.get(it).text.contains(wanted));
  }

  /** A folder's listing changes with each new file, so it is read only where a guess fails. */
  private String projectOf(String file) {
    String found = byConvention.get(RepoPaths.parent(file));
    return found.isEmpty() ? byListing.get(RepoPaths.parent(file)) : found;
  }

  private String findByConvention(String folder) {
    if (folder.isEmpty()) {
      return "";
    }
    String guess = RepoPaths.join(folder, RepoPaths.fileName(folder) + ".csproj");
    return project.exists(guess) ? guess : byConvention.get(RepoPaths.parent(folder));
  }

  private String findByListing(String folder) {
    for (String path : project.filesIn(folder)) {
      if (path.endsWith(".csproj")) {
        return path;
      }
    }
    return folder.isEmpty() ? "" : byListing.get(RepoPaths.parent(folder));
  }

  /** The empty key stands for all the projects that are not listed. */
  private Map<String, Integer> walk(String start) {
    var reach = new HashMap<>(Map.of(start, 0));
    var queue = new ArrayDeque<>(List.of(start));
    for (String path = queue.poll(); path != null; path = queue.poll()) {
      Unit unit = units.get(path);
      int next = reach.getOrDefault(path, 0) + 1;
      if (unit.isOpen) {
        reach.put("", SOMEWHERE);
      }
      unit.references.stream()
          .filter(it -> reach.putIfAbsent(it, next) == null)
          .forEach(queue::add);
    }
    return reach;
  }

  private Unit read(String path) {
    String folder = RepoPaths.parent(path);
    var references = new ArrayList<String>();
    var usings = new ArrayList<String>();
    String own = Objects.requireNonNullElse(project.manifest(path), "");
    boolean isOpen = !own.contains("</Project>");
    String text = COMMENT.matcher(own + sharedBy(folder)).replaceAll("");
    Matcher item = ITEM.matcher(text);
    while (item.find()) {
      String value = item.group(2).replace('\\', '/');
      switch (item.group(1)) {
        case "Using" -> usings.addAll(item.group(3).contains("Alias") ? List.of() : List.of(value));
        case "ProjectReference" -> {
          List<String> namesakes = project.filesNamed(RepoPaths.fileName(value));
          String exact = RepoPaths.resolve(folder, value);
          List<String> meant =
              exact != null && namesakes.contains(exact) ? List.of(exact) : namesakes;
          meant.forEach(each -> references.add(projectOf(each)));
          isOpen |= meant.isEmpty();
        }
        case "Compile" -> isOpen |= value.contains("..") || value.contains("$(");
        default -> isOpen |= !value.startsWith("$(MSBuild");
      }
    }
    references.removeIf(String::isEmpty);
    return new Unit(
        references, usings, isOpen || own.contains("<HintPath"), text.toLowerCase(Locale.ROOT));
  }

  private String sharedBy(String folder) {
    String text = Objects.requireNonNullElse(project.manifest(RepoPaths.join(folder, SHARED)), "");
    return folder.isEmpty() ? text : text + sharedBy(RepoPaths.parent(folder));
  }
}
