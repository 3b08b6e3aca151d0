package dev.hookd.builder.facts;

/** A file needs far more than any real code does, and is given up. The message names the limit. */
public final class LimitException extends RuntimeException {
  public LimitException(String reason) {
    super(reason);
  }
}
