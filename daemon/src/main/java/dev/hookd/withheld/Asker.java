package dev.hookd.withheld;

import java.nio.file.Path;
import java.util.Map;

/**
 * Whom an answer is for. One daemon serves sessions whose hosts keep their settings in different
 * places.
 *
 * @param environment the client's variables that say where settings are
 * @param process the client's, or {@link #NO_PROCESS}
 * @param namespace the one in which that id holds; empty for this process's own
 * @param host the id of the one whose payload this is; empty for a query
 */
public record Asker(
    Path cwd, Map<String, String> environment, long process, String namespace, String host) {
  public static final long NO_PROCESS = -1;

  public Asker(Path cwd, Map<String, String> environment, long process, String namespace) {
    this(cwd, environment, process, namespace, "");
  }

  /** This process, at work in a folder. */
  public static Asker self(Path cwd) {
    return new Asker(cwd, System.getenv(), ProcessHandle.current().pid(), "");
  }

  /** As a hook's payload describes it. */
  public Asker as(String sender, Path folder) {
    return new Asker(folder, environment, process, namespace, sender);
  }
}
