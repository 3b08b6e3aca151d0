package dev.hookd.builder.rebind;

import dev.hookd.builder.bind.BoundFile;
import dev.hookd.builder.bind.Session;
import dev.hookd.builder.facts.LimitException;
import dev.hookd.builder.facts.ReadSet;
import dev.hookd.builder.intake.ParseGuard;
import dev.hookd.builder.lang.Languages;
import dev.hookd.builder.work.Failures;
import dev.hookd.builder.work.Workers;
import dev.hookd.builder.workspace.Draft;
import dev.hookd.builder.workspace.FileState;
import dev.hookd.builder.workspace.Workspace;
import dev.hookd.bytes.DamagedIndexException;
import dev.hookd.control.ProgressListener;
import dev.hookd.control.ProgressListener.Phase;
import dev.hookd.model.CallCount;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Binds the files whose content is new, and each that read something which they changed. */
public final class Rebinding {
  private final Draft draft;
  private final Workspace workspace;
  private final ParseGuard guard;

  public Rebinding(Draft draft, ParseGuard guard) {
    this.guard = guard;
    this.draft = draft;
    workspace = draft.workspace;
  }

  /** Works in rounds, between which unpacked facts and memos are dropped if they fill the heap. */
  public void run(ProgressListener progress) {
    List<FileState> files = filesToBind();
    var done = new AtomicInteger();
    for (String suspect : guard.suspects()) {
      List<FileState> alone = files.stream().filter(file -> taskOf(file).equals(suspect)).toList();
      files.removeAll(alone);
      Workers.forEach(alone, file -> draft.bound.add(bind(file, newSession())));
    }
    while (done.get() < files.size()) {
      if (!workspace.facts.hasRoom()) {
        workspace.facts.release();
      }
      round(files, done, progress);
    }
    draft.bound.forEach(workspace::refresh);
  }

  private void round(List<FileState> files, AtomicInteger done, ProgressListener progress) {
    Session session = newSession();
    Workers.forEachWhile(
        files.subList(done.get(), files.size()),
        workspace.facts::hasRoom,
        file -> {
          workspace.facts.keepWhatIsNeededBy(() -> draft.bound.add(bind(file, session)));
          progress.progress(Phase.BIND, done.incrementAndGet(), files.size());
        });
  }

  private Session newSession() {
    return new Session(workspace.catalog, Languages.ALL, draft::factsOf);
  }

  private List<FileState> filesToBind() {
    var changes = new ReadSet.Changes(draft.isFirstBuild ? List.of() : draft.changedReads);
    var fresh = new HashSet<>(draft.fresh.keySet());
    Collection<FileState> candidates =
        draft.isFirstBuild || draft.changedReads.isEmpty()
            ? draft.fresh.keySet().stream().map(workspace::get).toList()
            : workspace.files();
    var files = new ArrayList<FileState>();
    for (FileState file : candidates) {
      if (file.hasFacts() && (fresh.contains(file.path()) || changes.affect(file.reads()))) {
        files.add(file);
      }
    }
    return files;
  }

  private FileState bind(FileState file, Session session) {
    BoundFile result = guarded(file, session);
    Throwable failure = result.failure();
    if (failure instanceof DamagedIndexException damaged) {
      throw damaged;
    }
    String reason = failure == null ? "" : Failures.report("binding", file.path(), failure);
    ReadSet reads = workspace.sharedReads.share(result.reads(), workspace.files().size());
    FileState bound =
        file.bound(result.isTest(), reason, reads, CallCount.of(result.graph().sites()));
    draft.addRows(bound, result.graph());
    return bound;
  }

  /** The supervisor's bound, for a binder that fills the heap or loops without taking steps. */
  private BoundFile guarded(FileState file, Session session) {
    String task = taskOf(file);
    if (!guard.refusal(task).isEmpty()) {
      var reason = new LimitException("binding stalled or crashed the builder");
      return BoundFile.failed(draft.factsOf(file.path()), file.language(), ReadSet.EMPTY, reason);
    }
    guard.enter(task, (int) file.record().file().size());
    BoundFile result = session.bind(file.path(), file.language());
    guard.leave(task);
    return result;
  }

  /** No path starts with a slash, so a refusal to bind is not taken for one to parse. */
  private static String taskOf(FileState file) {
    return "/bind/" + file.path();
  }
}
