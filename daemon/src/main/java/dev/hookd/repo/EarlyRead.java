package dev.hookd.repo;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Something that is read while a request waits, and again if the wait was long enough to matter.
 */
final class EarlyRead<T> implements Supplier<T> {
  /** Nobody changes a rule and expects it to hold for a request within this time. */
  static final Duration GOOD_FOR = Duration.ofMillis(50);

  private final Supplier<T> read;
  private final LongSupplier nanos;
  private final long startedAt;
  private final CompletableFuture<T> early;

  EarlyRead(Supplier<T> read, Executor executor, LongSupplier nanos) {
    this.read = read;
    this.nanos = nanos;
    startedAt = nanos.getAsLong();
    early = CompletableFuture.supplyAsync(read, executor);
  }

  @Override
  public T get() {
    return nanos.getAsLong() - startedAt <= GOOD_FOR.toNanos() ? early.join() : read.get();
  }
}
