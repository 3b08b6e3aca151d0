package dev.hookd.builder.lang.dart;

import dev.hookd.builder.bind.Memo;
import dev.hookd.builder.bind.Project;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Node;
import dev.hookd.model.RepoPaths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of the repository's top-level names a file's imports bring it. */
final class Libraries {
  static final String MANIFEST = "pubspec.yaml";
  static final String IMPORT = "#import";
  static final String EXPORT = "#export";
  static final String PART = "#part";
  static final String PART_OF = "#part of";
  static final Pattern URI = Pattern.compile("['\"]([^'\"]*)['\"]");

  private static final Pattern NAME = Pattern.compile("(?m)^name:\\s*['\"]?(\\w+)");

  private final Project project;
  private final Memo<String, List<String>> packages;
  private final Memo<Decl, List<FileFacts>> targets;
  private final Memo<FileFacts, List<FileFacts>> owners;
  private final Memo<Decl, Set<FileFacts>> exporters;

  Libraries(Project project) {
    this.project = project;
    packages = project.memo(List.of(), this::findPackages);
    targets = project.memo(List.of(), this::findTargets);
    owners = project.memo(List.of(), this::findOwner);
    exporters = project.memo(Set.of(), this::findExporters);
  }

  /** The key under which the exports of files of this name are published. */
  static String exportKey(String uri) {
    return EXPORT + " " + RepoPaths.fileName(uri);
  }

  /** The file that a part belongs to, or else the file itself. */
  FileFacts libraryOf(FileFacts file) {
    List<FileFacts> found = owners.get(file);
    return found.isEmpty() ? file : found.get(0);
  }

  /** Whether an import with this prefix, empty for none, brings a declaration. */
  boolean imports(FileFacts from, String prefix, Decl decl) {
    // An extension is imported under its own name.
    Decl owner = decl.owner();
    Decl top = (owner != null && owner.kind().isType()) ? owner : decl;
    return !decl.name().startsWith("_")
        && libraryOf(from).module().members(IMPORT).stream()
            .anyMatch(each -> (top != decl || each.label().equals(prefix)) && brings(each, top));
  }

  boolean isOfOtherPackage(Decl directive) {
    return targets.get(directive).isEmpty()
        && directive.annotations().stream().anyMatch(it -> !it.name().startsWith("dart:"));
  }

  /** Whether an import with this prefix names neither a file nor a stated dependency. */
  boolean isLost(FileFacts from, String prefix) {
    return libraryOf(from).module().members(IMPORT).stream()
        .filter(each -> each.label().equals(prefix) && isOfOtherPackage(each))
        .flatMap(each -> each.annotations().stream())
        .anyMatch(uri -> !isOfDependency(uri.name()));
  }

  private boolean isOfDependency(String uri) {
    String[] parts = uri.split("[:/]", 3);
    return parts[0].equals("package")
        && parts.length == 3
        && packages.get(parts[1]).isEmpty()
        && project.filesNamed(MANIFEST).stream()
            .map(project::manifest)
            .anyMatch(it -> it != null && it.contains(" " + parts[1] + ":"));
  }

  private boolean brings(Decl directive, Decl decl) {
    return admits(directive, decl)
        && !Collections.disjoint(exporters.get(decl), targets.get(directive));
  }

  /** Whether a directive's {@code show} and {@code hide} let a declaration through. */
  private static boolean admits(Decl directive, Decl decl) {
    if (directive.supertypes().isEmpty()) {
      return true;
    }
    List<String> listed = directive.supertypes().stream().map(Node::name).toList();
    boolean showsOthers =
        listed.stream().anyMatch(it -> !it.startsWith("-")) && !listed.contains(decl.name());
    return !showsOthers && !listed.contains("-" + decl.name());
  }

  /** It climbs from the declaration, so that a wide barrel costs each of its users a few reads. */
  private Set<FileFacts> findExporters(Decl decl) {
    var found = new HashSet<>(List.of(libraryOf(decl.file())));
    var pending = new ArrayDeque<>(found);
    for (FileFacts library = pending.poll(); library != null; library = pending.poll()) {
      for (Decl export : project.published(exportKey(library.path()))) {
        if (targets.get(export).contains(library)
            && admits(export, decl)
            && found.add(export.file())) {
          pending.add(export.file());
        }
      }
    }
    return found;
  }

  /** A part that names its library by no URI is looked for in its folder and the one above. */
  private List<FileFacts> findOwner(FileFacts file) {
    List<Decl> directives = file.module().members(PART_OF);
    if (directives.isEmpty() || !targets.get(directives.get(0)).isEmpty()) {
      return directives.isEmpty() ? List.of() : targets.get(directives.get(0));
    }
    String folder = RepoPaths.parent(file.path());
    return Stream.of(folder, RepoPaths.parent(folder))
        .flatMap(each -> project.filesIn(each).stream())
        .map(project::file)
        .filter(
            it ->
                it != null
                    && it.module().members(PART).stream()
                        .anyMatch(part -> targets.get(part).contains(file)))
        .toList();
  }

  private List<FileFacts> findTargets(Decl directive) {
    var paths = new ArrayList<@Nullable String>();
    for (Node written : directive.annotations()) {
      String[] parts = written.name().split("[:/]", 3);
      if (parts[0].equals("package") && parts.length == 3) {
        nearest(packages.get(parts[1]), directive.file().path())
            .ifPresent(root -> paths.add(RepoPaths.join(root, "lib/" + parts[2])));
      } else {
        paths.add(RepoPaths.resolve(RepoPaths.parent(directive.file().path()), written.name()));
      }
    }
    return paths.stream()
        .filter(Objects::nonNull)
        .map(project::file)
        .filter(Objects::nonNull)
        .toList();
  }

  private static Optional<String> nearest(List<String> roots, String from) {
    return roots.stream()
        .max(Comparator.comparingInt(root -> RepoPaths.sharedDepth(root + "/", from)));
  }

  private List<String> findPackages(String name) {
    return project.filesNamed(MANIFEST).stream()
        .filter(
            path ->
                NAME.matcher(Objects.requireNonNullElse(project.manifest(path), ""))
                    .results()
                    .anyMatch(it -> it.group(1).equals(name)))
        .map(RepoPaths::parent)
        .toList();
  }
}
