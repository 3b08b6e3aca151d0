package dev.hookd.builder.workspace;

import dev.hookd.builder.bind.Catalog;
import dev.hookd.builder.facts.FactsCodec;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.ReadSet;
import dev.hookd.builder.store.FileRows;
import dev.hookd.builder.store.Spool.Held;
import dev.hookd.builder.store.Store;
import dev.hookd.index.format.FileRecord;
import dev.hookd.model.Changes;
import dev.hookd.model.FileGraph;
import dev.hookd.model.IndexedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one update has found and made so far. The passes hand it on; several threads may add. */
public final class Draft {
  /** A file whose content is new, with its facts packed, or else its mentions and words. */
  public record Fresh(
      FileRecord record, long stamp, Catalog.Entry entry, Held facts, FileGraph unbound) {}

  /** How many syntax errors a file has in the store, and in this draft. */
  public record Flaws(int stored, int drafted) {}

  public final Workspace workspace;
  public final boolean isFirstBuild;

  public final Map<String, Fresh> fresh = new ConcurrentSkipListMap<>();
  public final Set<String> gone = ConcurrentHashMap.newKeySet();

  /** For each file that is fresh or gone, unless this is a first build. */
  public final Map<String, Flaws> flaws = new ConcurrentHashMap<>();

  /** Files that were touched, but hold what they held. */
  public final Queue<FileState> restamped = new ConcurrentLinkedQueue<>();

  /** The reads whose answers the new contents change. */
  public final Set<Long> changedReads = ConcurrentHashMap.newKeySet();

  public final List<FileState> removed = new ArrayList<>();
  public final Queue<FileState> bound = new ConcurrentLinkedQueue<>();
  public final Queue<FileRows> rows = new ConcurrentLinkedQueue<>();

  /** What committing it changes. */
  public Changes changes = Changes.NONE;

  private final Store store;
  private final Function<IndexedFile, FileFacts> parseAgain;

  /** Takes a way to get the facts of a file that is stored without them. */
  public Draft(Workspace workspace, Store store, Function<IndexedFile, FileFacts> parseAgain) {
    this.parseAgain = parseAgain;
    this.workspace = workspace;
    this.store = store;
    isFirstBuild = workspace.stored == null;
  }

  /** Makes the workspace list the files as they now are. */
  public void applyToWorkspace() {
    restamped.forEach(workspace::refresh);
    for (String path : gone) {
      removed.add(workspace.get(path));
      workspace.remove(path);
    }
    fresh.forEach(
        (path, file) ->
            workspace.put(
                new FileState(
                    workspace.numberFor(path),
                    file.record,
                    file.stamp,
                    file.entry,
                    ReadSet.EMPTY)));
    changedReads.addAll(workspace.catalog.takeChanges());
    fresh.forEach(
        (path, file) -> {
          if (file.entry.language() == null) {
            addRows(workspace.get(path), file.unbound);
          }
        });
  }

  /** Encodes a file's share of the graph, to wait for the commit. */
  public void addRows(FileState file, FileGraph graph) {
    Fresh content = fresh.get(file.path());
    Held facts = content == null ? null : content.facts;
    rows.add(
        FileRows.of(
            file.record(),
            graph,
            stateOf(file),
            facts,
            path -> workspace.get(path).number(),
            store.spool));
  }

  public byte[] stateOf(FileState file) {
    return file.toBytes(workspace.files().size());
  }

  public Held hold(byte[] packedFacts) {
    return store.spool.hold(packedFacts);
  }

  public FileFacts factsOf(String path) {
    return workspace.facts.get(path, this::unpack);
  }

  /** The facts of a file as it is stored, or null if it has changed and they are nowhere kept. */
  public @Nullable FileFacts keptFactsOf(FileState old) {
    boolean isKept =
        workspace.facts.has(old.path()) || !FactsCodec.isStub(store.facts(old.number()));
    return isKept ? factsOf(old.path()) : null;
  }

  /** How many syntax errors a file with facts has in the store. */
  public int storedFlawsOf(FileState old) {
    return FactsCodec.flawsIn(store.facts(old.number()));
  }

  private FileFacts unpack(String path) {
    FileState file = workspace.get(path);
    Fresh content = fresh.get(path);
    byte[] packed = content == null ? store.facts(file.number()) : content.facts.bytes();
    return FactsCodec.isStub(packed)
        ? parseAgain.apply(file.record().file())
        : FactsCodec.decode(path, packed, file.language().ops());
  }
}
