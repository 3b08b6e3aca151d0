package dev.hookd.shell;

import java.util.List;

/**
 * What a shell command would run.
 *
 * @param commands in the order run, with loops over known values unrolled
 * @param finalDirectory where the shell ends, in the form of {@link Command#directory}
 */
public record Script(List<Command> commands, String finalDirectory) {
  /** Stands in an argument or a directory for text that only running the command would give. */
  public static final char UNKNOWN = '\0';

  /** Starts a path that lies under the top folder of the enclosing repository. */
  public static final char REPOSITORY_ROOT = '\1';

  /** Starts a path that lies under the folder where the script started, whatever it did since. */
  public static final char START = '\2';

  /** The longest command that is read, in characters. */
  public static final int MAX_LENGTH = 1_000_000;

  /**
   * Reads a command.
   *
   * @param home what {@code ~} and {@code $HOME} stand for
   * @throws UnreadableCommandException if it is no valid shell, or passes a limit
   */
  public static Script read(String command, String home) {
    if (command.length() > MAX_LENGTH) {
      throw new UnreadableCommandException("it is longer than " + MAX_LENGTH + " characters");
    }
    return new Evaluator(home).run(Parser.parse(command, 0));
  }

  /** A path as seen from a directory; both, and the result, as in {@link Command#directory}. */
  public static String resolve(String directory, String path) {
    if (path.isEmpty() || path.equals(".")) {
      return directory;
    }
    char first = path.charAt(0);
    if (first == START) {
      return path.substring(path.startsWith("/", 1) ? 2 : 1);
    }
    boolean absolute = first == '/' || first == REPOSITORY_ROOT;
    return absolute || directory.isEmpty() ? path : directory + "/" + path;
  }
}
