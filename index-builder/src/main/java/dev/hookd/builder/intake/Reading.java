package dev.hookd.builder.intake;

import dev.hookd.builder.facts.FactsCodec;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Surface;
import dev.hookd.builder.intake.FileIntake.Content;
import dev.hookd.builder.work.Workers;
import dev.hookd.builder.workspace.Draft;
import dev.hookd.builder.workspace.Draft.Fresh;
import dev.hookd.builder.workspace.FileStamp;
import dev.hookd.builder.workspace.FileState;
import dev.hookd.builder.workspace.Workspace;
import dev.hookd.bytes.ContentHash;
import dev.hookd.control.ProgressListener;
import dev.hookd.control.ProgressListener.Phase;
import dev.hookd.index.format.FileRecord;
import dev.hookd.tree.PathNames;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Reads the files that may have changed, and notes in the draft those that did. */
public final class Reading {
  private static final byte[] NO_FACTS = {};

  /** Worse than any number of syntax errors. */
  private static final int NOT_PARSED = Integer.MAX_VALUE;

  private final Path root;
  private final Draft draft;
  private final Workspace workspace;
  private final ParseGuard guard;

  public Reading(Path root, Draft draft, ParseGuard guard) {
    this.root = root;
    this.draft = draft;
    this.guard = guard;
    workspace = draft.workspace;
  }

  /**
   * Takes what the scan found.
   *
   * @param named the present files that are read whatever their stamp says
   */
  public void run(
      List<String> present, Set<String> named, Set<String> gone, ProgressListener progress) {
    draft.gone.addAll(gone);
    var rest = new ArrayList<>(present);
    for (String suspect : guard.suspects()) {
      if (rest.remove(suspect)) {
        Workers.forEach(List.of(suspect), path -> read(path, true));
      }
    }
    var done = new AtomicInteger();
    Workers.forEach(
        rest,
        path -> {
          read(path, named.contains(path));
          progress.progress(Phase.PARSE, done.incrementAndGet(), rest.size());
        });
    Workers.forEach(
        List.copyOf(draft.gone), path -> noteChanges(path, workspace.get(path), null, null));
  }

  /** Takes texts that are not the disk's, for a draft that is not to be committed. */
  public void suppose(Map<String, byte[]> texts, List<String> absent) {
    absent.stream().filter(path -> workspace.find(path) != null).forEach(draft.gone::add);
    draft.gone.forEach(path -> noteChanges(path, workspace.get(path), null, null));
    Workers.forEach(
        List.copyOf(texts.keySet()),
        path -> {
          byte[] bytes = Objects.requireNonNull(texts.get(path));
          var content = new Content(bytes, bytes.length, ContentHash.of(bytes), "");
          take(path, workspace.find(path), content, 0);
        });
  }

  /** Keeps a place that cannot be read in the index, so that no answer overlooks it. */
  public void noteUnseen(String path, String reason) {
    FileState old = workspace.find(path);
    var nothing = new Content(new byte[0], 0, -1, reason);
    if (old == null || !nothing.isSameAs(old.record().file())) {
      take(path, old, nothing, FileStamp.UNSURE);
    }
  }

  private void read(String path, boolean despiteStamp) {
    FileState old = workspace.find(path);
    FileStamp stamp = stampOf(path).orElse(null);
    if (stamp == null) {
      if (old != null) {
        draft.gone.add(path);
      }
      return;
    }
    if (old != null && !despiteStamp && stamp.matches(old.stamp())) {
      return;
    }
    Content content = Content.read(PathNames.resolve(root, path), stamp.size());
    // A read that failed may work the next time, though the file is the same.
    long value = content.problem().isEmpty() ? stamp.value() : FileStamp.UNSURE;
    if (old == null || !content.isSameAs(old.record().file())) {
      take(path, old, content, value);
    } else if (value != old.stamp()) {
      draft.restamped.add(old.withStamp(value));
    }
  }

  private void take(String path, @Nullable FileState old, Content content, long stamp) {
    FileIntake.Result result = FileIntake.of(path, content, guard);
    FileFacts facts = result.facts();
    noteChanges(path, old, result.record(), facts);
    workspace.facts.forget(path);
    if (facts != null) {
      workspace.facts.offer(facts);
    }
    byte[] packed = facts == null ? NO_FACTS : FactsCodec.encode(facts);
    draft.fresh.put(
        path,
        new Fresh(result.record(), stamp, result.entry(), draft.hold(packed), result.unbound()));
  }

  private static int flawsOf(@Nullable FileRecord record, @Nullable FileFacts facts) {
    if (facts != null) {
      return facts.flaws();
    }
    return record == null || record.file().language().isEmpty() ? 0 : NOT_PARSED;
  }

  private Optional<FileStamp> stampOf(String path) {
    try {
      return FileStamp.of(PathNames.resolve(root, path));
    } catch (InvalidPathException unnameable) {
      return Optional.empty();
    }
  }

  private void noteChanges(
      String path, @Nullable FileState old, @Nullable FileRecord record, @Nullable FileFacts now) {
    if (!draft.isFirstBuild) {
      FileFacts before = old != null && old.hasFacts() ? draft.keptFactsOf(old) : null;
      int flawsBefore = flawsOf(old == null ? null : old.record(), before);
      if (old != null && old.hasFacts() && before == null) {
        Surface.forEachAnswered(path, old.entry().published(), draft.changedReads::add);
        flawsBefore = draft.storedFlawsOf(old);
      }
      Surface.forEachChange(before, now, draft.changedReads::add);
      draft.flaws.put(path, new Draft.Flaws(flawsBefore, flawsOf(record, now)));
      if (old != null) {
        workspace.facts.forget(old.path());
      }
    }
  }
}
