package dev.hookd.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where a command's standard input comes from, or its standard output goes. */
public sealed interface Channel {
  /** No input; output that reaches the agent. */
  record Terminal() implements Channel {}

  /** Output that goes to a file or into a substitution. */
  record Captured() implements Channel {}

  /** Input from a file. */
  record File(String path) implements Channel {}

  /** Input from a here-document or here-string. */
  record Text(String text) implements Channel {}

  /** A pipe; a loop or a group puts several commands at one end. */
  final class Pipe implements Channel {
    final List<Command> writers = new ArrayList<>();
    final List<Command> readers = new ArrayList<>();

    /** The last command that writes into the pipe. */
    public Optional<Command> writer() {
      return writers.isEmpty() ? Optional.empty() : Optional.of(writers.get(writers.size() - 1));
    }

    /** The first command that reads from the pipe. */
    public Optional<Command> reader() {
      return readers.isEmpty() ? Optional.empty() : Optional.of(readers.get(0));
    }
  }
}
