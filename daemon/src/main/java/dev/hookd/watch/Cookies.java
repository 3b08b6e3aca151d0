package dev.hookd.watch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  /**
   * The cookies now awaited. When events are dropped, these count as seen once the listener has
   * been told; a later one may follow a write that its sweep has already passed.
   */
  List<String> awaited() {
    return List.copyOf(awaited.keySet());
  }

  void close() {
    folder.toFile().delete();
  }
}
