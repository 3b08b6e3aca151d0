package dev.hookd.builder.commit;

import dev.hookd.builder.store.FileRows;
import dev.hookd.builder.store.Patch;
import dev.hookd.builder.store.Store;
import dev.hookd.builder.workspace.Draft;
import dev.hookd.builder.workspace.Workspace;
import dev.hookd.control.ProgressListener;
import dev.hookd.control.ProgressListener.Phase;
import dev.hookd.index.format.Header;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a draft: a first build aside and then swapped in, an update as one transaction. */
public final class Commit {
  private final Draft draft;
  private final Workspace workspace;
  private final Store store;

  public Commit(Draft draft, Store store) {
    this.draft = draft;
    this.store = store;
    workspace = draft.workspace;
  }

  /** Writes nothing if nothing changed. */
  public void run(Path root, long builder, ProgressListener progress) throws IOException {
    Header before = workspace.stored;
    boolean sameRoot = before != null && before.root().equals(root.toString());
    if (sameRoot && draft.rows.isEmpty() && draft.removed.isEmpty() && draft.restamped.isEmpty()) {
      return;
    }
    progress.progress(Phase.STORE, 0, 0);
    // Random, so that no other index or earlier build of this one has had it.
    Header header = workspace.header(root, ThreadLocalRandom.current().nextLong(), builder);
    List<FileRows> rows =
        draft.rows.stream().sorted(Comparator.comparing(FileRows::number)).toList();
    if (draft.isFirstBuild) {
      replace(header, rows);
    } else {
      patch(header, rows);
      store.repackIfLoose(workspace.allowance());
    }
    workspace.stored = header;
  }

  private void replace(Header header, List<FileRows> rows) throws IOException {
    if (!workspace.facts.isSmall()) {
      workspace.facts.release();
    }
    store.replace(header, rows, workspace.sharedReads.takeChanges(), workspace.allowance());
  }

  private void patch(Header header, List<FileRows> rows) {
    try (Patch patch = store.patch()) {
      draft.removed.forEach(file -> patch.remove(file.number(), file.path()));
      draft.restamped.forEach(file -> patch.putState(file.number(), draft.stateOf(file)));
      rows.forEach(patch::put);
      workspace.sharedReads.takeChanges().forEach(patch::putSharedReads);
      patch.commit(header);
    }
  }
}
