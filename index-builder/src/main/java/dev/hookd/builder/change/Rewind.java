package dev.hookd.builder.change;

import dev.hookd.builder.intake.ParseGuard;
import dev.hookd.builder.intake.Reading;
import dev.hookd.builder.intake.Reparsing;
import dev.hookd.builder.rebind.Rebinding;
import dev.hookd.builder.store.Store;
import dev.hookd.builder.workspace.Draft;
import dev.hookd.builder.workspace.FileState;
import dev.hookd.builder.workspace.Workspace;
import dev.hookd.control.EarlierFiles;
import dev.hookd.control.ProgressListener;
import dev.hookd.model.Changes;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * An update backwards, which is never committed: the earlier texts are bound in the workspace, and
 * then taken out of it again. If it fails, the workspace is half changed and must be dropped.
 */
public record Rewind(
    Store store, Workspace workspace, ProgressListener progress, ParseGuard guard) {
  /** What has changed since the files were so. */
  public Changes run(Path root, EarlierFiles earlier) {
    var present = new HashMap<String, FileState>();
    workspace.files().forEach(file -> present.put(file.path(), file));
    var draft = new Draft(workspace, store, new Reparsing(root, guard));
    new Reading(root, draft, guard).suppose(earlier.texts(), earlier.absent());
    draft.applyToWorkspace();
    new Rebinding(draft, guard).run(progress);
    Changes changes = Comparison.fromDraft(draft, store);
    restore(draft, present);
    return changes;
  }

  private void restore(Draft draft, Map<String, FileState> present) {
    draft.fresh.keySet().forEach(workspace::remove);
    for (FileState file : present.values()) {
      if (workspace.find(file.path()) == null) {
        workspace.put(file);
      } else {
        workspace.refresh(file);
      }
    }
    workspace.catalog.takeChanges();
  }
}
