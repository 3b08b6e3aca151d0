package dev.hookd.watch;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/** Watches one tree. */
public interface TreeWatcher extends Closeable {
  /** Called on the watcher's thread, so it must not block. */
  interface Listener {
    /** A file or a whole folder was written, made, moved or deleted. */
    void changed(String path);

    /** Anything may have changed: events were dropped, or the rules of the scope are new. */
    void lostTrack();
  }

  /**
   * Starts to watch; writes from now on are reported.
   *
   * @param cookies a private folder outside the tree, for this watcher alone
   * @throws IOException if the system cannot watch all of the tree; the message says why
   */
  static TreeWatcher start(Path root, Path cookies, Scope scope, Listener listener)
      throws IOException {
    return System.getProperty("os.name").startsWith("Mac")
        ? FsEventsWatcher.start(root, cookies, scope, listener)
        : InotifyWatcher.start(root, cookies, scope, listener);
  }

  /**
   * Waits until each write that ended before this call has been reported.
   *
   * @param deadline on the clock of {@link System#nanoTime}
   * @return false if that could not be made sure of
   */
  boolean sync(long deadline) throws InterruptedException;

  /** Why changes go unseen from now on, or empty. */
  String problem();
}
