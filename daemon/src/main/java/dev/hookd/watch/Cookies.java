package dev.hookd.watch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The barrier. Events arrive late but in order, so once a file that we made is reported, so is
 * every write before it.
 */
final class Cookies {
  private final Path folder;
  private final AtomicLong count = new AtomicLong();
  private final Map<String, CountDownLatch> awaited = new ConcurrentHashMap<>();

  Cookies(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder).toRealPath();
  }

  Path folder() {
    return folder;
  }

  boolean roundTrip(long deadline) throws InterruptedException {
    String name = Long.toString(count.incrementAndGet());
    File cookie = folder.resolve(name).toFile();
    var seen = new CountDownLatch(1);
    awaited.put(name, seen);
    try {
      return cookie.createNewFile()
          && seen.await(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
    } catch (IOException diskFullOrFolderGone) {
      return false;
    } finally {
      awaited.remove(name);
      cookie.delete();
    }
  }

  void seen(String name) {
    CountDownLatch waiter = awaited.get(name);
    if (waiter != null) {
      waiter.countDown();
    }
  }

  /** For when events were dropped, cookies perhaps among them, and the listener has been told. */
  void releaseAll() {
    awaited.values().forEach(CountDownLatch::countDown);
  }

  void close() {
    folder.toFile().delete();
  }
}
