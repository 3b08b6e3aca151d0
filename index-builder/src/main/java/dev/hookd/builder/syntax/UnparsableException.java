package dev.hookd.builder.syntax;

/** A file passed one of the parser's limits; the message names the limit. */
public final class UnparsableException extends Exception {
  UnparsableException(String reason) {
    super(reason);
  }
}
