package dev.hookd.server;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.hookd.client.Exchange;
import dev.hookd.client.Frame;
import dev.hookd.home.Home;
import dev.hookd.runtime.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Decides when the daemon exits, and says why. */
final class Lifetime {
  private static final Duration DEFAULT_IDLE_LIMIT = Duration.ofHours(3);

  /** A hook takes two seconds at most, unless damaged native memory or a bug has trapped it. */
  private static final Duration STUCK = Duration.ofSeconds(30);

  private final Path socket;
  private final Object socketIdentity;
  private final Path code;
  private final Object codeIdentity;
  private final Duration idleLimit;
  private final BlockingQueue<String> reason = new ArrayBlockingQueue<>(1);
  private final AtomicLong requests = new AtomicLong();
  private final Map<Thread, Long> hooksBegunAt = new ConcurrentHashMap<>();
  private volatile long lastRequestAt = System.nanoTime();

  Lifetime(Home home, Map<String, String> environment) {
    socket = home.socket();
    socketIdentity = identity(socket);
    code = Program.file();
    codeIdentity = identity(code);
    String seconds = environment.getOrDefault("HOOKD_IDLE_SECONDS", "");
    idleLimit =
        seconds.matches("\\d{1,9}")
            ? Duration.ofSeconds(Long.parseLong(seconds))
            : DEFAULT_IDLE_LIMIT;
  }

  private static Object identity(Path file) {
    try {
      var stat = Files.readAttributes(file, BasicFileAttributes.class);
      return List.of(stat.fileKey(), stat.size(), stat.lastModifiedTime());
    } catch (IOException gone) {
      return List.of();
    }
  }

  /** Counts a request. Returns false, and ends the daemon, if it is for a newer one to answer. */
  boolean admit(Request request) {
    requests.incrementAndGet();
    lastRequestAt = System.nanoTime();
    if (request.verb().equals("hook")) {
      hooksBegunAt.put(Thread.currentThread(), lastRequestAt);
    }
    if (request.version().compareTo(Frame.CURRENT_VERSION) > 0) {
      end("a client speaks a later version of the protocol");
    } else if (isReplaced()) {
      end("hookd was upgraded or removed");
    } else if (request.verb().equals("start") && isAnotherInstallation(request.launcher())) {
      end("a session began with " + request.launcher());
    } else {
      return true;
    }
    return false;
  }

  /** Called on the thread that called {@link #admit}. */
  void answered() {
    hooksBegunAt.remove(Thread.currentThread());
  }

  private Optional<String> stuckHook() {
    return hooksBegunAt.entrySet().stream()
        .filter(hook -> System.nanoTime() - hook.getValue() > STUCK.toNanos())
        .findFirst()
        .map(hook -> "a hook is stuck in " + Arrays.toString(hook.getKey().getStackTrace()));
  }

  private boolean isReplaced() {
    return !identity(code).equals(codeIdentity);
  }

  private static boolean isAnotherInstallation(String launcher) {
    try {
      return !Files.isSameFile(Path.of(launcher), Path.of(Exchange.launcher()));
    } catch (IOException cannotTell) {
      return false;
    }
  }

  /** The first reason stands. */
  void end(String why) {
    var unused = reason.offer(why);
  }

  /** Waits for up to one period, and gives the reason to exit if there is one by then. */
  Optional<String> awaitEnd(Duration period, BooleanSupplier isBusy) throws InterruptedException {
    String given = reason.poll(period.toNanos(), NANOSECONDS);
    if (given != null) {
      return Optional.of(given);
    } else if (!ownsSocket()) {
      return Optional.of("the socket was deleted");
    } else if (isReplaced()) {
      return Optional.of("hookd was upgraded or removed");
    } else if (idleFor().compareTo(idleLimit) > 0 && !isBusy.getAsBoolean()) {
      return Optional.of("idle for " + idleLimit.toSeconds() + " s");
    }
    return stuckHook();
  }

  boolean ownsSocket() {
    return identity(socket).equals(socketIdentity);
  }

  Duration idleFor() {
    return Duration.ofNanos(System.nanoTime() - lastRequestAt);
  }

  long requests() {
    return requests.get();
  }
}
