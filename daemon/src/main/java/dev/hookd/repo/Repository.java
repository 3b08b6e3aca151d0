package dev.hookd.repo;

import dev.hookd.bytes.DamagedIndexException;
import dev.hookd.control.BuilderProcess;
import dev.hookd.control.ProgressListener;
import dev.hookd.control.UpdateSummary;
import dev.hookd.home.Failure;
import dev.hookd.home.Home;
import dev.hookd.home.Log;
import dev.hookd.index.Graph;
import dev.hookd.repo.Backlog.Batch;
import dev.hookd.repo.Backlog.Chore;
import dev.hookd.withheld.Asker;
import dev.hookd.withheld.Survey;
import dev.hookd.withheld.Withheld;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;

/** One root that the daemon has open. A worker of its own keeps its index current. */
public final class Repository {
  private final Home home;
  private final Path root;
  private final Log log;
  private final Builders builders;
  private final Repositories all;
  private final StoredIndex stored;
  private final IndexReader reader;
  private final Backlog backlog = new Backlog();
  private final Journal journal = new Journal();
  private final Delay delay = new Delay();
  private final PlainFolders plainFolders = new PlainFolders();
  private final Watch watch;
  private final Thread worker;
  private final Path mainCheckout;
  private volatile long lastUsedAt = System.nanoTime();

  Repository(Home home, Path root, Log log, Builders builders, Repositories all) {
    this.all = all;
    this.home = home;
    this.root = root;
    this.log = log;
    this.builders = builders;
    stored = new StoredIndex(home, root);
    reader = new IndexReader(stored);
    watch = new Watch(root, Repositories.cookies(home), backlog, log);
    mainCheckout = Roots.mainCheckoutOf(root);
    worker = new Thread(this::work, "index " + root);
    worker.setDaemon(true);
  }

  /** Nobody watched the tree until now, so the work begins with a sweep. */
  void start() {
    backlog.add(Chore.SWEEP);
    worker.start();
  }

  public Path root() {
    return root;
  }

  /**
   * Runs a reader on an index that holds every write that ended before this call, or on one that
   * says what it lacks once patience has run out. A damaged index is rebuilt and read again.
   *
   * @return empty if there was no index to read in time
   */
  public <T> Optional<T> read(Asker asker, Patience patience, Function<RepositoryView, T> use)
      throws InterruptedException {
    Supplier<Survey> rules =
        new EarlyRead<>(
            () -> Survey.take(root, mainCheckout, home, asker), all.surveyors(), System::nanoTime);
    for (int attempt = 0; attempt < 3; attempt++) {
      // Asked before the graph is read, so that it errs towards doubt.
      long ticket = catchUp(patience);
      Unchecked behind = backlog.unchecked(ticket);
      try (Graph graph = reader.read().orElse(null)) {
        if (graph != null) {
          return Optional.of(use.apply(viewOf(graph, ticket, behind, rules, patience)));
        }
      } catch (DamagedIndexException | InternalError e) { // The latter is a fault in mapped memory.
        // A sweep under way may be rebuilding it already, as after an upgrade.
        if (behind.wholeIndex().isEmpty()) {
          log.add("the index of " + root + " is damaged: " + e.getMessage());
          backlog.addUnlessRunning(Chore.REBUILD);
        }
      }
      if (!behind.isEmpty()) {
        break;
      }
    }
    return Optional.empty();
  }

  private RepositoryView viewOf(
      Graph graph, long ticket, Unchecked behind, Supplier<Survey> rules, Patience patience) {
    Set<String> plain =
        behind.isEmpty() && !stored.isImported() ? plainFolders.asOf(ticket) : new HashSet<>();
    return new CheckedView(
            root, graph, behind, () -> new Withheld(rules.get(), plain), backlog::changed)
        .with(
            new BuilderHistory(
                root, home.indexOf(root), stored, builders, journal, System.nanoTime()),
            new NearbyRoots(root, graph, new Roots(home), all, patience));
  }

  /** Reads the index as it is, for another root's request; empty if there is none to trust. */
  <T> Optional<T> peek(Function<Graph, T> use) {
    try (Graph graph = reader.read().orElse(null)) {
      return Optional.ofNullable(graph).map(use);
    } catch (DamagedIndexException | InternalError e) {
      return Optional.empty();
    }
  }

  boolean isCurrentWithin(Patience patience) {
    try {
      return read(Asker.self(root), patience, view -> view.unchecked().isEmpty()).orElse(false);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  Path mainCheckout() {
    return mainCheckout;
  }

  /** Fails unless the index comes to hold every write that ended before this call. */
  public void awaitCurrent(Patience patience) throws InterruptedException {
    if (!read(Asker.self(root), patience, view -> view.unchecked().isEmpty()).orElse(false)) {
      throw cannotIndex();
    }
  }

  public Failure cannotIndex() {
    String failure = backlog.failure();
    return new Failure(
        "cannot index " + root + ": " + (failure.isEmpty() ? "see " + home.log() : failure));
  }

  private long catchUp(Patience patience) throws InterruptedException {
    long ticket = takeStock(patience.deadline());
    reader.openEarly();
    boolean ended = backlog.await(ticket, patience.deadline());
    while (!ended && patience.extend()) {
      ended = backlog.await(ticket, patience.deadline());
    }
    return ticket;
  }

  /** Makes sure that the backlog holds all that the index lacks, and gives a ticket for it. */
  private long takeStock(long deadline) throws InterruptedException {
    boolean hasHeardAll = stored.isImported() || watch.sync(deadline);
    if (!hasHeardAll || !stored.isSound()) {
      backlog.add(Chore.SWEEP);
    }
    return backlog.ticket();
  }

  /** A sweep leaves the builder ready for the first edit. */
  public void wakeBuilder() {
    if (!builders.isWarm() && backlog.isCurrent()) {
      backlog.add(Chore.SWEEP);
    }
  }

  /** Whether there is an index to read, however old. */
  public boolean hasIndex() {
    return peek(graph -> true).isPresent();
  }

  /** For how long the update under way has run; 0 if there is none. */
  public long updateRunningNanos() {
    return backlog.runningNanos();
  }

  /** Why the update under way stands still, as a clause; empty if it does not. */
  public String delay() {
    return delay.reason;
  }

  private void work() {
    try (watch) {
      while (true) {
        String failure = attempt(backlog.take());
        delay.reason = "";
        backlog.finish(failure);
      }
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns why it failed, or nothing. */
  private String attempt(Batch batch) throws InterruptedException {
    try {
      if (stored.isImported()) {
        watch.close();
      } else if (!batch.chores().isEmpty()) {
        watch.renew();
      }
      builders.run(builder -> update(builder, batch));
      reader.dropIfReplaced();
      return "";
    } catch (IOException e) {
      log.add("cannot update " + root + ": " + Failure.describe(e));
      return Failure.describe(e);
    } catch (RuntimeException | VirtualMachineError e) {
      log.add("cannot update " + root, e);
      return Failure.describe(e);
    }
  }

  private void update(BuilderProcess builder, Batch batch) throws IOException {
    if (batch.chores().contains(Chore.REBUILD)) {
      record(stored.repair(builder, delay));
      return;
    }
    if (batch.chores().contains(Chore.SWEEP)) {
      stored.update(builder, null, delay).ifPresent(this::record);
    }
    // A sweep goes by time stamps, so paths known to have changed are read all the same.
    if (!batch.paths().isEmpty()) {
      stored.update(builder, batch.paths(), delay).ifPresent(this::record);
    }
  }

  private void record(UpdateSummary summary) {
    journal.add(summary);
    if (summary.rebuilt() || summary.took().toMillis() > 1000) {
      log.add(
          "%s %s: parsed %d of %d files in %d ms"
              .formatted(
                  summary.rebuilt() ? "built" : "updated",
                  root,
                  summary.parsed(),
                  summary.files(),
                  summary.took().toMillis()));
    }
  }

  RepositoryStatus status() throws InterruptedException {
    if (backlog.isCurrent() && watch.problem().isEmpty()) {
      takeStock(System.nanoTime() + Duration.ofSeconds(1).toNanos());
    }
    String failure = backlog.failure();
    String state =
        !failure.isEmpty()
            ? RepositoryStatus.FAILED
            : backlog.isCurrent() ? RepositoryStatus.CURRENT : RepositoryStatus.INDEXING;
    String unwatched = watch.problem().isEmpty() ? "" : "not watched: " + watch.problem();
    String problem = !failure.isEmpty() ? failure : delay().isEmpty() ? unwatched : delay();
    return RepositoryStatus.of(home, root, state, RepositoryStatus.infoOf(reader), problem);
  }

  void markUsed() {
    lastUsedAt = System.nanoTime();
  }

  Duration unusedFor() {
    return Duration.ofNanos(System.nanoTime() - lastUsedAt);
  }

  /** Ends the worker, and an update under way. */
  void stop() {
    backlog.close();
    worker.interrupt();
  }

  void close() throws InterruptedException {
    stop();
    worker.join();
    reader.close();
  }

  private static final class Delay implements ProgressListener {
    private volatile String reason = "";

    @Override
    public void progress(Phase phase, int done, int total) {
      reason = "";
    }

    @Override
    public void waiting(String why) {
      reason = why;
    }
  }
}
