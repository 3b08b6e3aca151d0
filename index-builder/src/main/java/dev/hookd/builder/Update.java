package dev.hookd.builder;

import dev.hookd.builder.change.Comparison;
import dev.hookd.builder.commit.Commit;
import dev.hookd.builder.intake.ParseGuard;
import dev.hookd.builder.intake.Reading;
import dev.hookd.builder.intake.Reparsing;
import dev.hookd.builder.rebind.Rebinding;
import dev.hookd.builder.scan.ChangeScan;
import dev.hookd.builder.store.Store;
import dev.hookd.builder.work.Workers;
import dev.hookd.builder.workspace.Draft;
import dev.hookd.builder.workspace.Workspace;
import dev.hookd.control.ProgressListener;
import dev.hookd.control.ProgressListener.Phase;
import dev.hookd.index.format.Database;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Brings one index up to date. A first build is the same, with every file new. If it fails, the
 * workspace is half changed and must be dropped.
 */
record Update(
    Path root, Store store, Workspace workspace, ProgressListener progress, ParseGuard guard) {

  /** Runs the passes, and gives what they did. */
  Draft run(@Nullable Collection<String> changed) throws IOException {
    var draft = new Draft(workspace, store, new Reparsing(root, guard));
    progress.progress(Phase.SCAN, 0, 0);
    ChangeScan scan = Workers.beside(Database::load, () -> ChangeScan.of(root, changed, workspace));
    var reading = new Reading(root, draft, guard);
    reading.run(scan.present(), scan.named(), scan.gone(), progress);
    scan.unseen().forEach(reading::noteUnseen);
    draft.applyToWorkspace();
    new Rebinding(draft, guard).run(progress);
    draft.changes = Comparison.toDraft(draft, store);
    new Commit(draft, store).run(root, BuilderIdentity.VALUE, progress);
    return draft;
  }
}
