package dev.hookd.repo;

import dev.hookd.home.Home;
import dev.hookd.home.Log;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** The repositories that the daemon has open. Each costs watches and threads, so they are few. */
public final class Repositories implements AutoCloseable {
  private static final int MOST_OPEN = 24;
  private static final Duration OPEN_FOR = Duration.ofHours(2);
  private static final Duration IN_USE_FOR = Duration.ofSeconds(5);

  private final Home home;
  private final Log log;
  private final Builders builders;
  private final Map<Path, Repository> open = new ConcurrentHashMap<>();
  private final ExecutorService surveyors = Executors.newCachedThreadPool();

  public Repositories(Home home, Log log) {
    this.home = home;
    this.log = log;
    builders = new Builders(home, log);
  }

  /** Where watchers put their cookies. */
  public static Path cookies(Home home) {
    return home.runtime().resolve("cookies");
  }

  /** Returns at once; the index catches up in the background. */
  public Repository open(Path root) {
    return open.compute(
        root,
        (key, known) -> {
          Repository repository = known;
          if (repository == null) {
            repository = new Repository(home, root, log, builders, this);
            repository.start();
          }
          repository.markUsed();
          return repository;
        });
  }

  /** Threads that read the hosts' rules while a request waits for the watcher. */
  Executor surveyors() {
    return surveyors;
  }

  public List<Path> openRoots() {
    return open.keySet().stream().sorted().toList();
  }

  /** The open repositories that are neither this root nor another working tree of its own. */
  List<Repository> apartFromCheckoutsOf(Path root) {
    Repository own = open.get(root);
    Path mainCheckout = own == null ? root : own.mainCheckout();
    return open.values().stream()
        .filter(other -> !other.mainCheckout().equals(mainCheckout))
        .sorted(Comparator.comparing(Repository::root))
        .toList();
  }

  public boolean isBusy() {
    return open.values().stream().anyMatch(repository -> repository.updateRunningNanos() > 0);
  }

  public List<RepositoryStatus> statuses() throws InterruptedException {
    var statuses = new ArrayList<RepositoryStatus>();
    for (Repository repository : open.values()) {
      if (Files.isDirectory(repository.root())) {
        statuses.add(repository.status());
      }
    }
    return statuses;
  }

  /** Lets go of deleted roots, of those not used for long, and of an idle builder. */
  public void tidy(Duration sinceLastRequest) {
    builders.rest(sinceLastRequest);
    List<Path> lastUsedFirst =
        open.values().stream()
            .map(repository -> Map.entry(repository.unusedFor(), repository.root()))
            .sorted(Comparator.comparing(Map.Entry::getKey))
            .map(Map.Entry::getValue)
            .toList();
    for (int rank = 0; rank < lastUsedFirst.size(); rank++) {
      Duration limit = rank < MOST_OPEN ? OPEN_FOR : IN_USE_FOR;
      // Inside the map's lock, so that the index is never open twice.
      open.computeIfPresent(lastUsedFirst.get(rank), (root, known) -> closeIfUnused(known, limit));
    }
  }

  private @Nullable Repository closeIfUnused(Repository repository, Duration limit) {
    boolean unused =
        repository.unusedFor().compareTo(limit) > 0 && repository.updateRunningNanos() == 0;
    if (!unused && Files.isDirectory(repository.root())) {
      return repository;
    }
    try {
      repository.close();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return null;
  }

  /** For the daemon's exit: indexes stay mapped, since a reader may not have finished. */
  @Override
  public void close() {
    open.values().forEach(Repository::stop);
    builders.close();
    surveyors.shutdown();
  }
}
