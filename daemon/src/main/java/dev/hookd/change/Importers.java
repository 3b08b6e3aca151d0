package dev.hookd.change;

import static java.util.stream.Collectors.toSet;

import dev.hookd.calls.Code;
import dev.hookd.model.FileKinds;
import dev.hookd.model.IndexedFile;
import dev.hookd.model.RepoPaths;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The files that may import a deleted one by its path. The index keeps no such paths, so this reads
 * the sources, nearest first.
 */
final class Importers {
  private static final Set<String> IMPORTING_BY_PATH =
      Set.of("typescript", "go", "rust", "python", "c", "ruby", "dart");

  private final Map<String, Set<String>> byName = new HashMap<>();
  private int unread;

  Importers(Code code, List<String> deleted, long mostBytes) {
    Set<String> languages =
        deleted.stream()
            .map(path -> FileKinds.of(path).language())
            .filter(IMPORTING_BY_PATH::contains)
            .collect(toSet());
    if (languages.isEmpty()) {
      return;
    }
    Set<String> near = deleted.stream().flatMap(Importers::foldersOf).collect(toSet());
    var nearness = new HashMap<String, Long>();
    code.graph().index().paths().stream()
        .filter(path -> languages.contains(FileKinds.of(path).language()))
        .forEach(path -> nearness.put(path, foldersOf(path).filter(near::contains).count()));
    Comparator<String> nearestFirst =
        Comparator.<String, Long>comparing(nearness::get).reversed().thenComparing(path -> path);
    long left = mostBytes;
    for (String path : nearness.keySet().stream().sorted(nearestFirst).toList()) {
      if (left < 0) {
        unread++;
        continue;
      }
      Optional<IndexedFile> parsed =
          code.graph().file(path).filter(it -> it.skipReason().isEmpty());
      if (parsed.isPresent()) {
        left -= parsed.get().size();
        read(path, code.view().lines(path));
      }
    }
  }

  Set<String> of(DeletedFile file) {
    return byName.getOrDefault(file.name(), Set.of());
  }

  /** How many sources lay beyond the limit. */
  int unread() {
    return unread;
  }

  private void read(String path, List<String> lines) {
    String language = FileKinds.of(path).language();
    for (String line : lines) {
      DeletedFile.specifierIn(line, language)
          .map(specifier -> RepoPaths.fileName(DeletedFile.moduleSpelled(specifier, language)))
          .ifPresent(name -> byName.computeIfAbsent(name, unused -> new TreeSet<>()).add(path));
    }
  }

  private static Stream<String> foldersOf(String path) {
    return Stream.iterate(RepoPaths.parent(path), folder -> !folder.isEmpty(), RepoPaths::parent);
  }
}
