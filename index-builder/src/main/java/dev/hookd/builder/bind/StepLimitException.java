package dev.hookd.builder.bind;

/** Binding a file took far more work than any real code needs, and was given up. */
public final class StepLimitException extends RuntimeException {
  StepLimitException() {
    super("binding took too many steps");
  }
}
