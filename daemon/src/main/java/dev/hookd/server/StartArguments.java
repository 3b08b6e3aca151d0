package dev.hookd.server;

import java.util.List;
import java.util.Optional;

/**
 * The arguments of {@code hookd start}. A session waits for that command, so its usual forms are
 * read here, without the half second that picocli takes to load.
 */
public record StartArguments(Optional<String> directory, boolean waits) {
  /** Empty for anything unusual, such as {@code --help}. */
  public static Optional<StartArguments> parse(List<String> arguments) {
    Optional<String> directory = Optional.empty();
    boolean waits = false;
    for (String argument : arguments) {
      if (argument.equals("--wait")) {
        waits = true;
      } else if (argument.startsWith("-") || directory.isPresent()) {
        return Optional.empty();
      } else {
        directory = Optional.of(argument);
      }
    }
    return Optional.of(new StartArguments(directory, waits));
  }
}
