package dev.hookd.shell;

/** The command is no valid shell, or passes a limit. The message says which, and quotes nothing. */
public final class UnreadableCommandException extends RuntimeException {
  UnreadableCommandException(String message) {
    super(message, null, false, false);
  }
}
