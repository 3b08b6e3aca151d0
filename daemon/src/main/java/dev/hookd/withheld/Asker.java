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
 */
public record Asker(Path cwd, Map<String, String> environment, long process, String namespace) {
  public static final long NO_PROCESS = -1;

  /** This process, at work in a folder. */
  public static Asker self(Path cwd) {
    return new Asker(cwd, System.getenv(), ProcessHandle.current().pid(), "");
  }

  public Asker in(Path folder) {
    return new Asker(folder, environment, process, namespace);
  }
}
