package dev.hookd.builder;

import dev.hookd.builder.change.Rewind;
import dev.hookd.builder.graphify.GraphImport;
import dev.hookd.builder.intake.ParseGuard;
import dev.hookd.builder.intake.Reparsing;
import dev.hookd.builder.store.Store;
import dev.hookd.builder.workspace.Draft;
import dev.hookd.builder.workspace.Workspace;
import dev.hookd.bytes.DamagedIndexException;
import dev.hookd.control.BuildException;
import dev.hookd.control.EarlierFiles;
import dev.hookd.control.ProgressListener;
import dev.hookd.control.UpdateRequest;
import dev.hookd.control.UpdateSummary;
import dev.hookd.index.format.Header;
import dev.hookd.index.format.Transaction;
import dev.hookd.model.Changes;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lmdbjava.LmdbException;

/**
 * Updates indexes in this process, keeping the last few repositories warm. A parser can abort the
 * process, so outside tests it is used through {@link dev.hookd.control.BuilderProcess}.
 */
public final class Indexer {
  private static final int MOST_WARM = 4;
  private static final int MOST_ATTEMPTS = 4;

  /** By index folder, the least recently updated first. */
  private final Map<Path, Workspace> warm = new LinkedHashMap<>();

  public UpdateSummary update(UpdateRequest request) throws BuildException {
    return update(request, ProgressListener.NONE, ParseGuard.NONE);
  }

  synchronized UpdateSummary update(
      UpdateRequest request, ProgressListener progress, ParseGuard guard) throws BuildException {
    requireOpenFolder(request.root());
    Workspace previous = warm.remove(request.indexDir());
    warm.values().forEach(other -> other.facts.clear());
    try (Store store = Store.lock(request.indexDir())) {
      var job = new Job(request, store, progress, guard);
      EarlierFiles earlier = request.earlier();
      if (earlier != null) {
        return job.since(earlier, previous);
      }
      Path graph = request.graphFile();
      return graph == null ? job.fromSource(previous) : job.fromGraph(graph);
    } catch (BuildException e) {
      throw e;
    } catch (Reparsing.Overtaken e) {
      throw new BuildException(e.getMessage() + "; try again", e);
    } catch (IOException | LmdbException | DamagedIndexException e) {
      throw new BuildException("cannot write the index in " + request.indexDir() + ": " + e, e);
    }
  }

  @SuppressWarnings("StreamResourceLeak") // It is closed at once.
  private static void requireOpenFolder(Path root) throws BuildException {
    try {
      Files.newDirectoryStream(root.resolve(".")).close();
    } catch (AccessDeniedException e) {
      throw new BuildException(root + ": permission denied", e);
    } catch (IOException e) {
      throw BuildException.missing(root);
    }
  }

  /** One request, under its index's lock. */
  private final class Job {
    private final long start = System.nanoTime();
    private final UpdateRequest request;
    private final Store store;
    private final ProgressListener progress;
    private final ParseGuard guard;

    Job(UpdateRequest request, Store store, ProgressListener progress, ParseGuard guard) {
      this.request = request;
      this.store = store;
      this.progress = progress;
      this.guard = guard;
    }

    UpdateSummary fromGraph(Path graph) throws IOException, BuildException {
      Header header = GraphImport.run(request.root(), graph, store, progress);
      return summary(header, header.files(), 0, 0, true, Changes.NONE);
    }

    UpdateSummary since(EarlierFiles earlier, @Nullable Workspace previous) throws IOException {
      Header header = usableHeader();
      if (header == null) {
        throw new BuildException("the index of " + request.root() + " is not built from its files");
      }
      Workspace workspace = workspaceOf(header, previous);
      Changes changes = new Rewind(store, workspace, progress, guard).run(request.root(), earlier);
      keepWarm(workspace);
      return summary(header, 0, 0, 0, false, changes);
    }

    private Workspace workspaceOf(Header header, @Nullable Workspace previous) {
      return previous != null && header.equals(previous.stored)
          ? previous
          : Workspace.load(store, header);
    }

    private void keepWarm(Workspace workspace) {
      warm.put(request.indexDir(), workspace);
      if (warm.size() > MOST_WARM) {
        warm.remove(warm.keySet().iterator().next());
      }
    }

    UpdateSummary fromSource(@Nullable Workspace previous) throws IOException {
      if (!request.rebuild()) {
        try {
          Header header = usableHeader();
          if (header != null) {
            boolean isCopy = !header.root().equals(request.root().toString());
            return buildOn(header, previous, isCopy ? null : request.changedPaths());
          }
        } catch (DamagedIndexException | LmdbException damaged) {
          System.err.println("rebuilding " + request.indexDir() + ": " + damaged.getMessage());
        }
      }
      return run(new Workspace(), null);
    }

    /** A file that had to be parsed again may turn out changed. A sweep then takes that in too. */
    private UpdateSummary buildOn(
        Header header, @Nullable Workspace previous, @Nullable Collection<String> changed)
        throws IOException {
      for (int attempt = 1; ; attempt++) {
        try {
          return attempt == 1
              ? run(workspaceOf(header, previous), changed)
              : run(Workspace.load(store, header), null);
        } catch (Reparsing.Overtaken overtaken) {
          if (attempt == MOST_ATTEMPTS) {
            throw overtaken;
          }
        }
      }
    }

    /** Null if there is nothing to build on. */
    private @Nullable Header usableHeader() throws IOException {
      Path seed = request.seedIndexDir();
      boolean seeded = seed != null && store.header().isEmpty();
      if (seed != null && seeded) {
        store.copyFrom(seed);
      }
      Header header = store.header().orElse(null);
      if (header == null
          || header.builder() != BuilderIdentity.VALUE
          || !header.importedFrom().isEmpty()) {
        return null;
      }
      if (request.verify() || seeded) {
        try (Transaction transaction = store.read()) {
          transaction.verify();
        }
      }
      return header;
    }

    private UpdateSummary run(Workspace workspace, @Nullable Collection<String> changed)
        throws IOException {
      boolean whole = workspace.stored == null;
      Draft draft = new Update(request.root(), store, workspace, progress, guard).run(changed);
      keepWarm(workspace);
      Header header = Objects.requireNonNull(workspace.stored);
      return summary(
          header,
          draft.fresh.size(),
          draft.bound.size(),
          draft.removed.size(),
          whole,
          draft.changes);
    }

    private UpdateSummary summary(
        Header header, int read, int bound, int removed, boolean whole, Changes changes)
        throws IOException {
      return new UpdateSummary(
          header.files(),
          header.skipped().size(),
          read,
          bound,
          removed,
          whole,
          store.bytesOnDisk(),
          Duration.ofNanos(System.nanoTime() - start),
          changes);
    }
  }
}
