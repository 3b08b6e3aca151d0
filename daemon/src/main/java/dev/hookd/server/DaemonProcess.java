package dev.hookd.server;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.hookd.client.Detached;
import dev.hookd.client.Endpoint;
import dev.hookd.client.Exchange;
import dev.hookd.home.Failure;
import dev.hookd.home.Home;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.nio.channels.FileChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The daemon as another process sees it: to connect to, to start and to stop. */
public final class DaemonProcess {
  private static final int START_SECONDS = 30;
  private static final int POLL_MILLIS = 5;
  private static final int TURN_MILLIS = 10_000;

  private DaemonProcess() {}

  /**
   * Empty if no daemon listens.
   *
   * @throws IOException if the socket is closed to this process, as in an agent's sandbox
   */
  static Optional<SocketChannel> connect(Home home) throws IOException {
    if (!Endpoint.isPrivate(home.runtime())
        || Files.notExists(home.socket(), LinkOption.NOFOLLOW_LINKS)) {
      return Optional.empty();
    }
    try {
      return Optional.of(home.endpoint().connect());
    } catch (ConnectException deadSocket) {
      return Optional.empty();
    } catch (IOException e) {
      if (Files.notExists(home.socket())) {
        return Optional.empty();
      }
      throw e;
    }
  }

  /** Racing callers take turns, so only the first starts a JVM. */
  static synchronized SocketChannel connectOrStart(Home home)
      throws IOException, InterruptedException {
    Optional<SocketChannel> running = connect(home);
    if (running.isPresent()) {
      return running.get();
    }
    home.create();
    try (var turn = FileChannel.open(home.runtime().resolve("start.lock"), CREATE, WRITE)) {
      // One that is suspended keeps its turn. A second daemon would only find the first and leave.
      for (int waited = 0; turn.tryLock() == null && waited < TURN_MILLIS; waited += POLL_MILLIS) {
        Thread.sleep(POLL_MILLIS);
      }
      running = connect(home);
      return running.isPresent() ? running.get() : start(home);
    }
  }

  private static SocketChannel start(Home home) throws IOException, InterruptedException {
    ProcessBuilder command = Detached.command(List.of(Exchange.launcher(), "serve"));
    // A JVM leaves its crash report in its working directory.
    command.directory(Files.createDirectories(Crashes.folder(home)).toFile());
    command
        .environment()
        .computeIfPresent(
            "HOOKD_HOME",
            (name, value) -> value.isEmpty() ? value : Path.of(value).toAbsolutePath().toString());
    Process daemon = command.start();
    long deadline = System.nanoTime() + SECONDS.toNanos(START_SECONDS);
    while (true) {
      boolean ended = daemon.waitFor(POLL_MILLIS, MILLISECONDS);
      Optional<SocketChannel> channel = connect(home);
      if (channel.isPresent()) {
        return channel.get();
      }
      if (ended || System.nanoTime() - deadline > 0) {
        throw new IOException("the daemon did not start; see " + home.log());
      }
    }
  }

  /** Returns once the daemon has exited, and whether there was one. A stuck one is killed. */
  public static boolean stop(Home home) throws IOException, InterruptedException {
    if (!DaemonLock.isHeld(home)) {
      return false;
    }
    Optional<ProcessHandle> process = DaemonLock.holder(home);
    if (!process.map(ProcessHandle::destroy).orElse(false)) {
      // No socket is left if it is already on its way out.
      connect(home).ifPresent(DaemonProcess::askToStop);
    }
    if (!awaitExit(home, process)) {
      process.ifPresent(DaemonProcess::kill);
      if (!awaitExit(home, process)) {
        throw new Failure("the daemon does not stop; see " + home.log());
      }
    }
    return true;
  }

  /** One of another installation may keep its indexes in another format. */
  public static void stopIfForeign(Home home) throws IOException, InterruptedException {
    Optional<String> own = ProcessHandle.current().info().command();
    if (DaemonLock.holder(home).filter(it -> !it.info().command().equals(own)).isPresent()) {
      stop(home);
    }
  }

  private static void askToStop(SocketChannel channel) {
    new Exchange(channel, Exchange.SILENCE_MILLIS)
        .send("/", List.of("stop"), InputStream.nullInputStream())
        .receive(OutputStream.nullOutputStream());
  }

  private static void kill(ProcessHandle daemon) {
    List<ProcessHandle> builders = daemon.descendants().toList();
    daemon.destroyForcibly();
    builders.forEach(ProcessHandle::destroyForcibly);
  }

  private static boolean awaitExit(Home home, Optional<ProcessHandle> process)
      throws IOException, InterruptedException {
    long deadline = System.nanoTime() + SECONDS.toNanos(5);
    // A hook may start the next daemon at once, so a held lock need not be this one's.
    while (DaemonLock.isHeld(home) && DaemonLock.holder(home).equals(process)) {
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      Thread.sleep(POLL_MILLIS);
    }
    // The process lingers until it is reaped, which in a container may be never.
    for (int i = 0; i < 100 && process.filter(ProcessHandle::isAlive).isPresent(); i++) {
      Thread.sleep(POLL_MILLIS);
    }
    return true;
  }
}
