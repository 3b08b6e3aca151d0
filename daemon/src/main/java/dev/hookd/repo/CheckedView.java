package dev.hookd.repo;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.hookd.bytes.ContentHash;
import dev.hookd.index.Graph;
import dev.hookd.model.IndexedFile;
import dev.hookd.text.SourceText;
import dev.hookd.tree.PathNames;
import dev.hookd.tree.SourceTree;
import dev.hookd.withheld.MaskedGraph;
import dev.hookd.withheld.Withheld;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Every quoted line and every name passes through here, and is checked against the index and the
 * rules.
 */
final class CheckedView implements RepositoryView {
  private final Path root;
  private final MaskedGraph graph;
  private final Unchecked behind;
  private final Supplier<Withheld> rules;
  private final Consumer<String> onStale;
  private History history = History.NONE;
  private OtherRoots otherRoots = OtherRoots.NONE;
  private final Map<String, List<String>> files = new HashMap<>();
  private final Function<String, List<String>> reader = this::read;
  private final Set<String> stale = new TreeSet<>();
  private @Nullable Withheld withheld;
  private @Nullable SourceTree tree;
  private @Nullable Boolean imported;

  /** {@code onStale} hears of each file found to differ from the index. */
  CheckedView(
      Path root,
      Graph graph,
      Unchecked behind,
      Supplier<Withheld> rules,
      Consumer<String> onStale) {
    this.root = root;
    this.graph =
        new MaskedGraph(graph, this::isDenied, path -> withheld().coversNames(path), this::lines);
    this.behind = behind;
    this.rules = rules;
    this.onStale = onStale;
  }

  CheckedView with(History known, OtherRoots nearby) {
    history = new MaskedHistory(known, graph);
    otherRoots = nearby;
    return this;
  }

  @Override
  public OtherRoots otherRoots() {
    return otherRoots;
  }

  @Override
  public History history() {
    return history;
  }

  @Override
  public Path root() {
    return root;
  }

  @Override
  public Graph graph() {
    return graph;
  }

  @Override
  public Unchecked unchecked() {
    if (stale.isEmpty()) {
      return behind;
    }
    var paths = new TreeSet<>(stale);
    paths.addAll(behind.paths());
    return new Unchecked(List.copyOf(paths), behind.wholeIndex());
  }

  @Override
  public boolean isDenied(String path) {
    return withheld().covers(path);
  }

  @Override
  public List<String> brokenRules() {
    return withheld().brokenRules();
  }

  private Withheld withheld() {
    if (withheld == null) {
      withheld = rules.get();
    }
    return withheld;
  }

  @Override
  public List<String> lines(String path) {
    return files.computeIfAbsent(path, reader);
  }

  private List<String> read(String path) {
    Optional<IndexedFile> indexed = graph.anyFile(path);
    if (indexed.isEmpty() || isDenied(path) || !isInside(path) || isIgnored(path)) {
      return List.of();
    }
    Optional<byte[]> bytes = bytesOf(PathNames.resolve(root, path));
    boolean matches =
        isImported()
            || bytes.filter(b -> ContentHash.of(b) == indexed.get().contentHash()).isPresent();
    if (!matches && indexed.get().skipReason().isEmpty()) {
      stale.add(path);
      onStale.accept(path);
    }
    return matches && bytes.isPresent() ? new Lines(SourceText.toUtf8(bytes.get())) : List.of();
  }

  /** An imported graph can name any path at all. */
  private boolean isInside(String path) {
    Path file = root.resolve(path);
    return !path.startsWith("/") && file.equals(file.normalize()) && file.startsWith(root);
  }

  /** A current index that was built from source holds no ignored file. */
  private boolean isIgnored(String path) {
    if (behind.isEmpty() && !isImported()) {
      return false;
    }
    if (tree == null) {
      tree = SourceTree.of(root);
    }
    return tree.isIgnored(path, false);
  }

  private boolean isImported() {
    if (imported == null) {
      imported = !graph.info().importedFrom().isEmpty();
    }
    return imported;
  }

  /**
   * A link could lead out of the root or to a denied file. Behind a folder that has become one,
   * only the very text that was indexed passes its hash; an imported graph has no hashes.
   */
  private Optional<byte[]> bytesOf(Path file) {
    try {
      if (!Files.isRegularFile(file, NOFOLLOW_LINKS)
          || (isImported() && !file.toRealPath().equals(file))) {
        return Optional.empty();
      }
      try (InputStream in = Files.newInputStream(file, NOFOLLOW_LINKS)) {
        byte[] bytes = new byte[Math.min(in.available(), SourceText.MAX_BYTES)];
        boolean whole = in.readNBytes(bytes, 0, bytes.length) == bytes.length && in.read() < 0;
        return whole ? Optional.of(bytes) : Optional.empty();
      }
    } catch (IOException goneOrUnreadable) {
      return Optional.empty();
    }
  }
}
