package dev.hookd.cli;

import dev.hookd.home.Home;
import dev.hookd.server.Daemon;
import dev.hookd.server.Relay;
import dev.hookd.server.StartArguments;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The commands that an agent waits for, which cannot afford to load picocli: {@code start}, and two
 * that only hookd's own programs run. {@code serve} is the daemon, and {@code relay} takes over a
 * request that {@code hook-client} could not get answered.
 */
final class Shortcuts {
  private Shortcuts() {}

  /** The exit code, or none if the words are for picocli. */
  static OptionalInt run(List<String> words) {
    String verb = words.isEmpty() ? "" : words.get(0);
    if (words.equals(List.of("serve"))) {
      return OptionalInt.of(Daemon.serve(Home.fromEnvironment()));
    }
    if (!verb.equals("start") && !verb.equals("relay")) {
      return OptionalInt.empty();
    }
    List<String> request = verb.equals("relay") ? words.subList(1, words.size()) : words;
    if (request.isEmpty() || !request.get(0).equals("start")) {
      return OptionalInt.of(relay().run(request, System.in));
    }
    Optional<StartArguments> start = StartArguments.parse(request.subList(1, request.size()));
    return OptionalInt.of(
        start.isPresent()
            ? relay().start(start.get())
            : Hookd.commandLine().execute(request.toArray(String[]::new)));
  }

  static Relay relay() {
    return new Relay(Home.fromEnvironment(), Hookd.workingDirectory(), System.out, System.err);
  }
}
