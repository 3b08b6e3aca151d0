package dev.hookd.index;

import dev.hookd.index.format.FileRecord;
import dev.hookd.index.format.StoredOutline;
import dev.hookd.model.Definition;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The definitions of files, by the files' numbers, as one view has them. */
final class Outlines {
  private static final Comparator<Definition> BY_LINE = Comparator.comparingInt(Definition::line);
  private static final int MOST_IN_VIEW = 1_000;

  /** What earlier views have decoded. An outline outlives the updates that leave it as it is. */
  static final class Shared {
    /** Keeps an idle daemon small. */
    private static final int MOST_DEFINITIONS = 12_000;

    private static final int PARTS = 8;

    private record Known(long generation, StoredOutline outline) {}

    private final Map<Integer, Known> known = new HashMap<>();
    private int definitions;
    private int nextPart;

    private synchronized @Nullable Known find(int file) {
      return known.get(file);
    }

    private synchronized void keep(int file, Known outline) {
      definitions += weightOf(outline) - weightOf(known.put(file, outline));
      while (definitions > MOST_DEFINITIONS && known.size() > 1) {
        dropNextPart(file);
      }
    }

    /** Dropping all, or the oldest, would leave nothing for a query that reads a little more. */
    private void dropNextPart(int spared) {
      nextPart = (nextPart + 1) % PARTS;
      known.keySet().removeIf(file -> file % PARTS == nextPart && file != spared);
      definitions = known.values().stream().mapToInt(Shared::weightOf).sum();
    }

    private static int weightOf(@Nullable Known file) {
      return file == null ? 0 : file.outline.size() + 1;
    }
  }

  private final Shared shared;
  private final long generation;
  private final IntFunction<byte[]> rowOf;
  private final IntFunction<FileRecord> recordOf;
  private final Map<Integer, StoredOutline> inView = new HashMap<>();

  Outlines(
      Shared shared, long generation, IntFunction<byte[]> rowOf, IntFunction<FileRecord> recordOf) {
    this.shared = shared;
    this.generation = generation;
    this.rowOf = rowOf;
    this.recordOf = recordOf;
  }

  List<Definition> all(int file) {
    List<Definition> all = of(file).all();
    all.sort(BY_LINE);
    return all;
  }

  List<Definition> named(int file, String name) {
    List<Definition> named = of(file).named(name);
    named.sort(BY_LINE);
    return named;
  }

  Optional<Definition> find(int file, int key) {
    return Optional.ofNullable(of(file).find(key));
  }

  StoredOutline of(int file) {
    StoredOutline outline = inView.get(file);
    if (outline == null) {
      if (inView.size() > MOST_IN_VIEW) {
        inView.clear();
      }
      outline = sharedOrRead(file);
      inView.put(file, outline);
    }
    return outline;
  }

  private StoredOutline sharedOrRead(int file) {
    Shared.Known known = shared.find(file);
    if (known != null && known.generation == generation) {
      return known.outline;
    }
    byte[] row = rowOf.apply(file);
    FileRecord record = recordOf.apply(file);
    boolean isSame = known != null && known.outline.isOf(row, record);
    StoredOutline outline =
        known != null && isSame ? known.outline : new StoredOutline(row, record);
    shared.keep(file, new Shared.Known(generation, outline));
    return outline;
  }
}
