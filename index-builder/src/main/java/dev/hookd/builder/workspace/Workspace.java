package dev.hookd.builder.workspace;

import dev.hookd.builder.bind.Catalog;
import dev.hookd.builder.facts.ReadSet;
import dev.hookd.builder.facts.SharedReads;
import dev.hookd.builder.store.Allowance;
import dev.hookd.builder.store.Store;
import dev.hookd.bytes.ByteReader;
import dev.hookd.index.format.FileRecord;
import dev.hookd.index.format.Header;
import dev.hookd.index.format.Keys;
import dev.hookd.index.format.Table;
import dev.hookd.index.format.Transaction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One repository as of one generation of its index. Keeping it is what makes a builder warm. */
public final class Workspace {
  public final Catalog catalog = new Catalog();
  public final FactsCache facts = new FactsCache();
  public final SharedReads sharedReads = new SharedReads();

  private final NavigableMap<String, FileState> sorted = new TreeMap<>();
  private final Map<String, FileState> byPath = new HashMap<>();
  private int nextNumber;

  // Kept up as files come and go, so that an update does not pass over them all.
  private final Map<Integer, String> pathsByNumber = new HashMap<>();
  private final SortedMap<String, Integer> skipped = new TreeMap<>();
  private int sources;
  private long textBytes;

  /** Null until it is first stored. */
  public @Nullable Header stored;

  public static Workspace load(Store store, Header header) {
    var workspace = new Workspace();
    workspace.stored = header;
    try (Transaction transaction = store.read()) {
      transaction.scan(
          Table.SHARED_READS,
          new byte[0],
          (key, row) -> {
            workspace.sharedReads.load(new ByteReader(key).int32(), row);
            return true;
          });
      transaction.scan(
          Table.FILES,
          new byte[0],
          (key, row) -> {
            int number = new ByteReader(key).int32();
            byte[] state = transaction.require(Table.STATES, Keys.file(number));
            workspace.put(FileState.of(number, FileRecord.of(row), state, workspace.sharedReads));
            return true;
          });
    }
    workspace.catalog.takeChanges();
    return workspace;
  }

  public @Nullable FileState find(String path) {
    return byPath.get(path);
  }

  public FileState get(String path) {
    return Objects.requireNonNull(byPath.get(path), path);
  }

  public String pathOf(int number) {
    return Objects.requireNonNull(pathsByNumber.get(number));
  }

  /** In order of path. */
  public Collection<FileState> files() {
    return sorted.values();
  }

  /** The known files at a path or below it. */
  public List<String> pathsAt(String path) {
    if (path.isEmpty()) {
      return List.copyOf(sorted.keySet());
    }
    var paths = new ArrayList<>(sorted.subMap(path + '/', path + (char) ('/' + 1)).keySet());
    if (byPath.containsKey(path)) {
      paths.add(path);
    }
    return paths;
  }

  public int numberFor(String path) {
    FileState known = byPath.get(path);
    return known == null ? nextNumber : known.number();
  }

  /** For a file whose content is new. */
  public void put(FileState file) {
    refresh(file);
    if (file.record().onlyWords()) {
      catalog.remove(file.path());
    } else {
      catalog.put(file.entry());
    }
    nextNumber = Math.max(nextNumber, file.number() + 1);
  }

  /** For a file whose content is the same. */
  public void refresh(FileState file) {
    sorted.put(file.path(), file);
    uncount(byPath.put(file.path(), file));
    pathsByNumber.put(file.number(), file.path());
    sharedReads.count(file.reads(), 1);
    sources += file.isSource() ? 1 : 0;
    textBytes += textBytesOf(file);
    if (!file.record().file().skipReason().isEmpty()) {
      skipped.put(file.path(), file.number());
    }
  }

  public void remove(String path) {
    sorted.remove(path);
    uncount(byPath.remove(path));
    catalog.remove(path);
    facts.forget(path);
  }

  public Allowance allowance() {
    return new Allowance(textBytes, this::leastReadFirst);
  }

  private List<Integer> leastReadFirst() {
    List<FileState> files = files().stream().filter(FileState::hasFacts).toList();
    int[] readers =
        ReadSet.countReaders(
            files.stream().map(FileState::path).toList(),
            files.stream().map(FileState::reads).toList());
    return IntStream.range(0, files.size())
        .boxed()
        .sorted(Comparator.comparingInt(i -> readers[i]))
        .map(i -> files.get(i).number())
        .toList();
  }

  public Header header(Path root, long generation, long builder) {
    return new Header(
        root.toString(), generation, builder, "", sources, List.copyOf(skipped.values()));
  }

  private void uncount(@Nullable FileState file) {
    if (file != null) {
      pathsByNumber.remove(file.number());
      sharedReads.count(file.reads(), -1);
      sources -= file.isSource() ? 1 : 0;
      textBytes -= textBytesOf(file);
      skipped.remove(file.path());
    }
  }

  private static long textBytesOf(FileState file) {
    return file.record().unread() ? 0 : file.record().file().size();
  }
}
