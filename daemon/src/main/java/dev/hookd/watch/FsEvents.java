package dev.hookd.watch;

import java.nio.file.Path;
import java.util.List;

/** Turns the events of an FSEvents stream into a listener's terms. Flags are from FSEvents.h. */
final class FsEvents {
  static final int MUST_SCAN_SUBFOLDERS = 0x1;
  static final int ROOT_CHANGED = 0x20;
  static final int CREATED = 0x100;
  static final int REMOVED = 0x200;
  static final int RENAMED = 0x800;
  static final int IS_FOLDER = 0x20000;

  private final Path root;
  private final Cookies cookies;
  private final Scope scope;
  private final TreeWatcher.Listener listener;

  FsEvents(Path root, Cookies cookies, Scope scope, TreeWatcher.Listener listener) {
    this.root = root;
    this.cookies = cookies;
    this.scope = scope;
    this.listener = listener;
  }

  /** Events within one batch may be out of order, so its cookies are counted last. */
  void accept(String[] paths, int[] flags) {
    List<String> perhapsDropped = cookies.awaited();
    for (int i = 0; i < paths.length; i++) {
      report(Path.of(paths[i]), flags[i]);
    }
    for (int i = 0; i < paths.length; i++) {
      Path path = Path.of(paths[i]);
      if ((flags[i] & MUST_SCAN_SUBFOLDERS) != 0) {
        perhapsDropped.forEach(cookies::seen);
      } else if (cookies.folder().equals(path.getParent())) {
        cookies.seen(path.getFileName().toString());
      }
    }
  }

  private void report(Path file, int flags) {
    if ((flags & (MUST_SCAN_SUBFOLDERS | ROOT_CHANGED)) != 0) {
      loseTrack();
      return;
    }
    boolean isFolder = (flags & IS_FOLDER) != 0;
    boolean cameOrWent = (flags & (CREATED | REMOVED | RENAMED)) != 0;
    if (!file.startsWith(root) || file.equals(root) || (isFolder && !cameOrWent)) {
      return;
    }
    String path = root.relativize(file).toString();
    String name = file.getFileName().toString();
    String parent = path.substring(0, Math.max(0, path.lastIndexOf('/')));
    if (("/" + path).contains("/.git/") || !(parent.isEmpty() || scope.covers(parent, true))) {
      return;
    }
    if (name.equals(".git") ? cameOrWent : scope.isRuleFile(name)) {
      loseTrack();
    } else if (!name.equals(".git") && scope.covers(path, isFolder)) {
      listener.changed(path);
    }
  }

  private void loseTrack() {
    scope.reload();
    listener.lostTrack();
  }
}
