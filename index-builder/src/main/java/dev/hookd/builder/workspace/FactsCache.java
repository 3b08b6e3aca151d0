package dev.hookd.builder.workspace;

import dev.hookd.builder.facts.FileFacts;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/**
 * Facts as objects, which take some twenty times the room of their packed form. Memos point into
 * them, so they are dropped all at once, between rounds of binding.
 */
public final class FactsCache {
  /** Heap for each node, with its share of memos and of everything else that the builder holds. */
  private static final int BYTES_PER_NODE = 420;

  private static final long MOST_NODES = Runtime.getRuntime().maxMemory() / BYTES_PER_NODE;

  private final Map<String, FileFacts> facts = new ConcurrentHashMap<>();
  private final AtomicLong nodes = new AtomicLong();
  private volatile long room = MOST_NODES;

  public FileFacts get(String path, Function<String, FileFacts> unpack) {
    FileFacts known = facts.get(path);
    return known != null ? known : facts.computeIfAbsent(path, p -> counted(unpack.apply(p)));
  }

  boolean has(String path) {
    return facts.containsKey(path);
  }

  /** Keeps fresh facts while that leaves room for binding. */
  public void offer(FileFacts file) {
    if (isSmall()) {
      facts.put(file.path(), counted(file));
    }
  }

  public void forget(String path) {
    FileFacts old = facts.remove(path);
    if (old != null) {
      nodes.addAndGet(-old.nodeCount());
    }
  }

  public boolean hasRoom() {
    return nodes.get() < room;
  }

  /**
   * Binds one file. If that alone unpacks much of what fits, the next is likely to need the same,
   * and dropping it would have each file unpack it again.
   */
  public void keepWhatIsNeededBy(Runnable binding) {
    long before = nodes.get();
    binding.run();
    long after = nodes.get();
    if (after - before > MOST_NODES / 2) {
      room = Math.max(room, after + MOST_NODES / 4);
    }
  }

  public boolean isSmall() {
    return nodes.get() < MOST_NODES / 2;
  }

  public void clear() {
    facts.clear();
    nodes.set(0);
    room = MOST_NODES;
  }

  /** Clears, and collects now that little is alive, so that what follows takes the same pages. */
  public void release() {
    clear();
    System.gc();
  }

  private FileFacts counted(FileFacts file) {
    nodes.addAndGet(file.nodeCount());
    return file;
  }
}
