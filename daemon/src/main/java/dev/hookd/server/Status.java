package dev.hookd.server;

import dev.hookd.home.Failure;
import dev.hookd.home.Home;
import dev.hookd.home.Registry;
import dev.hookd.repo.RepositoryStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The daemon and every repository that is registered or open. Asking starts nothing.
 *
 * @param daemon empty if none runs or it cannot be reached
 * @param unreachable why it cannot be reached, or empty
 */
public record Status(
    Optional<Activity> daemon, String unreachable, List<RepositoryStatus> repositories) {

  public static Status of(Home home) throws IOException, InterruptedException {
    Optional<Activity> daemon = Optional.empty();
    String unreachable = "";
    try {
      daemon = Activity.ask(home);
    } catch (IOException e) {
      unreachable = Failure.describe(e);
    }
    var byRoot = new TreeMap<String, RepositoryStatus>();
    daemon.ifPresent(it -> it.repositories().forEach(open -> byRoot.put(open.root(), open)));
    for (Path root : new Registry(home).roots()) {
      if (!byRoot.containsKey(root.toString())) {
        byRoot.put(root.toString(), RepositoryStatus.onDisk(home, root));
      }
    }
    return new Status(daemon, unreachable, List.copyOf(byRoot.values()));
  }
}
