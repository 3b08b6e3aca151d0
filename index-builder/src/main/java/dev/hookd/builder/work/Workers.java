package dev.hookd.builder.work;

import dev.hookd.builder.facts.Reads;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One thread for each core, with stacks deep enough for the deepest tree that is parsed. */
public final class Workers {
  public static final int COUNT = Math.min(16, Runtime.getRuntime().availableProcessors());

  /** Address space only: a stack takes memory as far as it is used. */
  private static final long STACK_BYTES = 256L << 20;

  private static final ExecutorService POOL =
      Executors.newFixedThreadPool(
          COUNT,
          task -> {
            var thread = new Reads.Reader(task, "worker", STACK_BYTES);
            thread.setDaemon(true);
            return thread;
          });

  private Workers() {}

  public static <T> void forEach(List<T> items, Consumer<T> action) {
    forEachWhile(items, () -> true, action);
  }

  /** Takes items in order while the condition holds, but at least one; returns how many. */
  public static <T> int forEachWhile(List<T> items, BooleanSupplier goOn, Consumer<T> action) {
    var next = new AtomicInteger();
    // A pool's thread holds its task a moment longer, and must not keep what the action holds
    // alive.
    var lent = new AtomicReference<>(action);
    Runnable worker =
        () -> {
          try {
            for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
              Objects.requireNonNull(lent.get()).accept(items.get(i));
              if (!goOn.getAsBoolean()) {
                break;
              }
            }
          } catch (RuntimeException | Error e) {
            next.set(items.size());
            throw e;
          }
        };
    var running = new ArrayList<Future<?>>();
    for (int i = 0; i < Math.min(COUNT, items.size()); i++) {
      running.add(POOL.submit(worker));
    }
    awaitAll(running);
    lent.set(null);
    return Math.min(next.get(), items.size());
  }

  /** Gives a task's result, and has a worker do a chore at the same time. */
  public static <T> T beside(Runnable chore, Supplier<T> task) {
    Future<?> running = POOL.submit(chore);
    T result = task.get();
    awaitAll(List.of(running));
    return result;
  }

  private static void awaitAll(List<Future<?>> running) {
    Throwable failure = null;
    for (Future<?> each : running) {
      try {
        each.get();
      } catch (ExecutionException e) {
        failure = e.getCause();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        failure = e;
      }
    }
    if (failure instanceof Error error) {
      throw error;
    }
    if (failure != null) {
      throw failure instanceof RuntimeException e ? e : new IllegalStateException(failure);
    }
  }
}
