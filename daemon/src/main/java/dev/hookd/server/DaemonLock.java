package dev.hookd.server;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.hookd.home.Disk;
import dev.hookd.home.Home;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Makes the daemon the only one. The system frees the lock when the process ends, however it ends.
 * It also does so when the holder closes any descriptor of the file, so the daemon itself must not
 * call the static methods.
 */
final class DaemonLock {
  private final FileChannel channel;

  DaemonLock(Home home) throws IOException {
    channel = FileChannel.open(fileOf(home), CREATE, WRITE);
  }

  boolean tryAcquire() throws IOException {
    if (channel.tryLock() == null) {
      return false;
    }
    String pid = Long.toString(ProcessHandle.current().pid());
    channel.truncate(0).write(ByteBuffer.wrap(pid.getBytes(US_ASCII)));
    return true;
  }

  static boolean isHeld(Home home) throws IOException {
    try (var channel = FileChannel.open(fileOf(home), READ)) {
      return channel.tryLock(0, Long.MAX_VALUE, true) == null;
    } catch (NoSuchFileException neverStarted) {
      return false;
    }
  }

  /** Empty also if the number is from another container, where it means another process. */
  static Optional<ProcessHandle> holder(Home home) throws IOException {
    String pid = Disk.read(fileOf(home));
    if (!pid.matches("\\d{1,18}") || !isHeld(home)) {
      return Optional.empty();
    }
    return ProcessHandle.of(Long.parseLong(pid)).filter(DaemonLock::isDaemon);
  }

  private static boolean isDaemon(ProcessHandle process) {
    List<String> words = List.of(process.info().arguments().orElse(new String[0]));
    return words.contains("serve") && words.stream().anyMatch(word -> word.contains("dev.hookd."));
  }

  private static Path fileOf(Home home) {
    return home.runtime().resolve("daemon.lock");
  }
}
