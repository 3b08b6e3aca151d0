package dev.hookd.repo;

import dev.hookd.bytes.DamagedIndexException;
import dev.hookd.control.BuilderProcess;
import dev.hookd.control.ProgressListener;
import dev.hookd.home.Failure;
import dev.hookd.home.Home;
import dev.hookd.index.Graph;
import dev.hookd.index.Index;
import dev.hookd.withheld.Asker;
import dev.hookd.withheld.Survey;
import dev.hookd.withheld.Withheld;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads an index without the daemon, whether or not one runs. The daemon itself must not. */
public final class Foreground {
  /** What is done with a view or a graph, which is closed when this returns. */
  public interface Use<V, T> {
    T apply(V view) throws IOException;
  }

  private Foreground() {}

  /** Brings a root's index up to date, building it if need be, and reads it as that host would. */
  public static <T> T readCurrent(
      Home home, Path root, String host, ProgressListener progress, Use<RepositoryView, T> use)
      throws IOException {
    return readWhole(
        home,
        root,
        progress,
        graph ->
            use.apply(
                viewOf(
                    root,
                    graph,
                    Unchecked.NOTHING,
                    rules(home, root, Asker.self(root).as(host, root)))));
  }

  /** As {@link #readCurrent}, but for the user, from whom nothing is withheld. */
  public static <T> T readWhole(Home home, Path root, ProgressListener progress, Use<Graph, T> use)
      throws IOException {
    var stored = new StoredIndex(home, root);
    try (var builder = new BuilderProcess(home.scratch())) {
      stored.update(builder, null, progress);
    }
    try {
      return read(home, root, use)
          .orElseThrow(() -> new Failure("the index of " + root + " was deleted; try again"));
    } catch (DamagedIndexException e) {
      try (var builder = new BuilderProcess(home.scratch())) {
        stored.repair(builder, progress);
      }
      throw new Failure("the index of " + root + " was damaged and is now rebuilt; try again");
    }
  }

  /**
   * Reads the index of the root around a folder and writes nothing, so a read-only cache will do.
   *
   * @param why why it is not brought up to date, as a clause
   * @return empty if there is no index
   */
  public static <T> Optional<T> readAsItIs(
      Home home, Path cwd, String why, Use<RepositoryView, T> use) throws IOException {
    Path root = new Roots(home).implied(cwd);
    var behind = new Unchecked(List.of(), why);
    return read(
        home,
        root,
        graph ->
            use.apply(
                viewOf(root, graph, behind, rules(home, root, Asker.self(cwd)).andWhatIsShut())));
  }

  private static <T> Optional<T> read(Home home, Path root, Use<Graph, T> use) throws IOException {
    Optional<Index> opened = new StoredIndex(home, root).open();
    if (opened.isEmpty()) {
      return Optional.empty();
    }
    try (Index index = opened.get();
        Graph graph = index.read()) {
      return Optional.of(use.apply(graph));
    }
  }

  private static Withheld rules(Home home, Path root, Asker asker) {
    return new Withheld(Survey.take(root, Roots.mainCheckoutOf(root), home, asker));
  }

  private static RepositoryView viewOf(Path root, Graph graph, Unchecked behind, Withheld rules) {
    return new CheckedView(root, graph, behind, () -> rules, stalePath -> {});
  }
}
