package dev.hookd.change;

import dev.hookd.calls.Code;
import dev.hookd.control.EarlierFiles;
import dev.hookd.control.Relevance;
import dev.hookd.git.Baseline;
import dev.hookd.model.Changes;
import dev.hookd.model.FileChange;
import dev.hookd.model.FileKind;
import dev.hookd.model.FileKinds;
import dev.hookd.tree.SourceTree;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * How the files on disk differ from a git revision.
 *
 * @param texts those that the revision has of the differing files that the index holds, or would
 * @param unindexed the other files that differ
 * @param uncompared what could not be compared at all
 */
public record Revision(
    Delta delta,
    Map<String, byte[]> texts,
    List<String> unindexed,
    List<Change.Untraced> uncompared) {
  private static final String NOT_FETCHED =
      "this partial clone has not fetched its earlier text, as `git diff` would";

  private static final String SUBMODULE =
      "a submodule that has changed, and has an index of its own: ask in its folder";

  public static Revision of(Code code, String name) {
    var baseline = Baseline.of(code.view().root(), name);
    SourceTree tree = SourceTree.of(code.view().root());
    var indexed = new ArrayList<String>();
    var unindexed = new ArrayList<String>();
    var uncompared = new LinkedHashSet<Change.Untraced>();
    for (String path : baseline.differing()) {
      Optional<String> submodule =
          baseline.submoduleOf(path).filter(folder -> code.graph().file(path).isEmpty());
      if (submodule.isPresent()) {
        uncompared.add(new Change.Untraced(submodule.get(), SUBMODULE));
      } else {
        (belongsInIndex(code, tree, path) ? indexed : unindexed).add(path);
      }
    }
    Map<String, byte[]> texts = baseline.contents(indexed);
    baseline.unreadable().forEach((path, why) -> uncompared.add(new Change.Untraced(path, why)));
    indexed.stream()
        .filter(path -> baseline.has(path) && !texts.containsKey(path))
        .forEach(path -> uncompared.add(new Change.Untraced(path, NOT_FETCHED)));
    List<String> absent = indexed.stream().filter(path -> !baseline.has(path)).toList();
    Changes changes = changesSince(code, new EarlierFiles(texts, absent));
    return new Revision(
        new Delta(code, changes, unindexed), texts, unindexed, List.copyOf(uncompared));
  }

  /** The index takes no ignored file, so it cannot tell who used these. */
  public List<Change.Untraced> deletedUnseen() {
    return unindexed.stream()
        .filter(path -> FileKinds.of(path).role() == FileKind.Role.SOURCE)
        .filter(path -> !Files.exists(delta.code().absolute(path), LinkOption.NOFOLLOW_LINKS))
        .map(path -> new Change.Untraced(path, "deleted and ignored, so it may be generated"))
        .toList();
  }

  private static Changes changesSince(Code code, EarlierFiles earlier) {
    if (earlier.texts().isEmpty() && earlier.absent().isEmpty()) {
      return Changes.NONE;
    }
    return code.info().importedFrom().isEmpty()
        ? code.view().history().since(earlier)
        : withUnknownPast(earlier);
  }

  /** An imported graph has no binder, so all that is known is which files were edited. */
  private static Changes withUnknownPast(EarlierFiles earlier) {
    var edited =
        new FileChange(new FileChange.Edit(List.of(), 0, 0), List.of(), List.of(), List.of());
    var files = new TreeMap<String, FileChange>();
    earlier.texts().keySet().forEach(path -> files.put(path, edited));
    earlier.absent().forEach(path -> files.put(path, edited));
    return new Changes(files);
  }

  private static boolean belongsInIndex(Code code, SourceTree tree, String path) {
    return code.graph().file(path).isPresent()
        || (!Files.exists(code.absolute(path))
            && Relevance.matters(path)
            && !SourceTree.isRuleFile(path)
            && !tree.isIgnored(path, false));
  }
}
