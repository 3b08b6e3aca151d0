package dev.hookd.builder.bind;

import dev.hookd.builder.facts.Reads;
import dev.hookd.builder.facts.Reads.Question;
import dev.hookd.model.RepoPaths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which files a repository has and what they publish, without their facts. It is changed by one
 * thread between rounds of binding, and remembers which answers those changes altered.
 */
public final class Catalog {
  /**
   * One file.
   *
   * @param language null unless it has facts
   * @param published the keys under which it publishes, without repeats
   * @param manifest its text, if it is a manifest
   */
  public record Entry(
      String path,
      @Nullable Language language,
      List<String> published,
      @Nullable String manifest) {}

  private final Map<String, Entry> entries = new HashMap<>();
  private final Map<String, List<String>> filesByFolder = new HashMap<>();
  private final Map<String, List<String>> foldersByFolder = new HashMap<>();
  private final Map<String, List<String>> filesByName = new HashMap<>();
  private final Map<Language, Map<String, List<String>>> publishers = new HashMap<>();
  private Set<Long> changes = new HashSet<>();

  public void put(Entry entry) {
    Entry old = entries.put(entry.path(), entry);
    if (old == null) {
      list(entry.path());
    }
    replace(entry.path(), old, entry);
  }

  public void remove(String path) {
    Entry old = entries.remove(path);
    if (old != null) {
      unlist(path);
      replace(path, old, null);
    }
  }

  /** The reads whose answers have changed since the last call, apart from changes in facts. */
  public Set<Long> takeChanges() {
    Set<Long> taken = changes;
    changes = new HashSet<>();
    return taken;
  }

  @Nullable Entry entry(String path) {
    return entries.get(path);
  }

  boolean isFolder(String path) {
    return filesByFolder.containsKey(path) || foldersByFolder.containsKey(path);
  }

  List<String> filesIn(String folder) {
    return view(filesByFolder, folder);
  }

  List<String> foldersIn(String folder) {
    return view(foldersByFolder, folder);
  }

  List<String> filesNamed(String fileName) {
    return view(filesByName, fileName);
  }

  List<String> publishers(Language language, String key) {
    return view(publishers.getOrDefault(language, Map.of()), key);
  }

  private void list(String path) {
    changed(Question.FILE, path);
    changed(Question.FILES_NAMED, RepoPaths.fileName(path));
    insert(filesByName, RepoPaths.fileName(path), path);
    enter(filesByFolder, path);
  }

  private void enter(Map<String, List<String>> table, String path) {
    String folder = RepoPaths.parent(path);
    boolean isNew = !isFolder(folder);
    insert(table, folder, path);
    changed(Question.FOLDER_ENTRIES, folder);
    if (isNew) {
      changed(Question.FOLDER_EXISTS, folder);
      if (!folder.isEmpty()) {
        enter(foldersByFolder, folder);
      }
    }
  }

  private void unlist(String path) {
    changed(Question.FILE, path);
    changed(Question.FILES_NAMED, RepoPaths.fileName(path));
    delete(filesByName, RepoPaths.fileName(path), path);
    leave(filesByFolder, path);
  }

  private void leave(Map<String, List<String>> table, String path) {
    String folder = RepoPaths.parent(path);
    delete(table, folder, path);
    changed(Question.FOLDER_ENTRIES, folder);
    if (!isFolder(folder)) {
      changed(Question.FOLDER_EXISTS, folder);
      if (!folder.isEmpty()) {
        leave(foldersByFolder, folder);
      }
    }
  }

  private void replace(String path, @Nullable Entry old, @Nullable Entry now) {
    if ((old != null && old.manifest() != null) || (now != null && now.manifest() != null)) {
      changed(Question.MANIFEST, path);
    }
    for (String key : keysOnlyOf(now, old)) {
      notePresence(publishersFor(now), key);
      insert(publishersFor(now), key, path);
    }
    for (String key : keysOnlyOf(old, now)) {
      delete(publishersFor(old), key, path);
      notePresence(publishersFor(old), key);
    }
  }

  private Map<String, List<String>> publishersFor(@Nullable Entry entry) {
    Language language = Objects.requireNonNull(entry).language();
    return publishers.computeIfAbsent(language, unused -> new HashMap<>());
  }

  /** Called while the file in question is not among the publishers. */
  private void notePresence(Map<String, List<String>> table, String key) {
    if (!table.containsKey(key)) {
      changed(Question.IS_PUBLISHED, key);
    }
  }

  private static Collection<String> keysOnlyOf(@Nullable Entry entry, @Nullable Entry other) {
    if (entry == null || entry.language() == null) {
      return List.of();
    }
    if (other == null || !entry.language().equals(other.language())) {
      return entry.published();
    }
    var keys = new HashSet<>(entry.published());
    other.published().forEach(keys::remove);
    return keys;
  }

  private void changed(Question question, String argument) {
    changes.add(Reads.project(question, argument));
  }

  private static List<String> view(Map<String, List<String>> table, String key) {
    List<String> values = table.get(key);
    return values == null ? List.of() : Collections.unmodifiableList(values);
  }

  private static void insert(Map<String, List<String>> table, String key, String value) {
    List<String> values = table.computeIfAbsent(key, unused -> new ArrayList<>(1));
    values.add(-Collections.binarySearch(values, value) - 1, value);
  }

  private static void delete(Map<String, List<String>> table, String key, String value) {
    List<String> values = table.get(key);
    if (values != null && values.remove(value) && values.isEmpty()) {
      table.remove(key);
    }
  }
}
