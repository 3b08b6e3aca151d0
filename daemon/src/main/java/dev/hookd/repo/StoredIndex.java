package dev.hookd.repo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.hookd.control.BuildException;
import dev.hookd.control.BuilderProcess;
import dev.hookd.control.ProgressListener;
import dev.hookd.control.UpdateRequest;
import dev.hookd.control.UpdateSummary;
import dev.hookd.home.Disk;
import dev.hookd.home.Failure;
import dev.hookd.home.Home;
import dev.hookd.home.Registry;
import dev.hookd.index.Index;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A root's index on disk, and the one way in which any process has it written.
 *
 * <p>Reading a damaged LMDB file can kill the JVM. So each update ends by sealing the index: it
 * notes the data file's inode, size and change time, and those of the imported graph. While the
 * seal holds, nobody else has written the file. Once it is broken, by a stray write or by a kill in
 * the middle of an update, the index is not read until the builder has verified or rebuilt it. The
 * seal names the format too, so an upgrade imports the kept copy of a graph anew.
 */
public final class StoredIndex {
  static final String SEAL = "seal";
  private static final long FULL_BELOW_BYTES = 2 << 20;

  private static final int MOST_FURTHER_LOOKS = 3;

  private final Home home;
  private final Registry registry;
  private final Path root;
  private final Path folder;
  private final Path graph;

  // Guarded by this. The seal is remembered too, since a full disk may refuse the file.
  private String sealed = "";
  private boolean writingOnSoundIndex;

  private interface Write<T> {
    T run(boolean sound) throws IOException;
  }

  public StoredIndex(Home home, Path root) {
    this.home = home;
    this.root = root;
    registry = new Registry(home);
    folder = home.indexOf(root);
    graph = registry.graphOf(root);
  }

  public boolean isImported() {
    return graph.toFile().isFile();
  }

  boolean exists() {
    return Index.dataFile(folder).toFile().isFile();
  }

  /** Whether there is an index that is safe to read. */
  synchronized boolean isSound() {
    if (writingOnSoundIndex) {
      return true;
    }
    String now = stamp();
    if (!now.equals(sealed)) {
      sealed = Disk.read(folder.resolve(SEAL));
    }
    return now.equals(sealed);
  }

  private String stamp() {
    return Index.FORMAT + "\n" + Disk.stamp(Index.dataFile(folder)) + "\n" + Disk.stamp(graph);
  }

  Optional<Index> open() {
    if (!exists()) {
      return Optional.empty();
    }

    return Index.open(folder);
  }

  /**
   * Brings the index up to date with its source.
   *
   * @param changed all that may have changed, or null to compare every file
   * @return empty for an imported graph that needed nothing
   */
  public Optional<UpdateSummary> update(
      BuilderProcess builder, @Nullable Collection<String> changed, ProgressListener progress)
      throws IOException {
    return write(
        builder,
        progress,
        sound -> {
          if (isImported()) {
            return sound
                ? Optional.empty()
                : Optional.of(builder.update(importOf(graph), progress));
          }
          Collection<String> paths = sound ? changed : null;
          var request = new UpdateRequest(root, folder, paths, false, seed(), null, !sound);
          return Optional.of(fromFiles(builder, request, progress));
        });
  }

  /** Builds the index anew from the same source, for one that is known to be damaged. */
  public UpdateSummary repair(BuilderProcess builder, ProgressListener progress)
      throws IOException {
    return write(
        builder,
        progress,
        sound ->
            isImported()
                ? builder.update(importOf(graph), progress)
                : fromFiles(builder, rebuild(), progress));
  }

  /** Builds the index anew from the files, and forgets any imported graph. */
  public UpdateSummary rebuildFromFiles(BuilderProcess builder, ProgressListener progress)
      throws IOException {
    return write(
        builder,
        progress,
        sound -> {
          UpdateSummary summary = fromFiles(builder, rebuild(), progress);
          Files.deleteIfExists(graph);
          return summary;
        });
  }

  /** Makes a graph the root's source. If it is refused, the index and the source stay. */
  public UpdateSummary importGraph(BuilderProcess builder, Path file, ProgressListener progress)
      throws IOException {
    return write(
        builder,
        progress,
        sound -> {
          Path copy = Disk.partOf(graph);
          try {
            Files.copy(file, copy);
            UpdateSummary summary = builder.update(importOf(file), progress);
            Files.move(copy, graph, ATOMIC_MOVE);
            return summary;
          } finally {
            Files.deleteIfExists(copy);
          }
        });
  }

  /** Looks again while the root may have been away. That is cheap, and mostly finds nothing. */
  private UpdateSummary fromFiles(
      BuilderProcess builder, UpdateRequest request, ProgressListener progress) throws IOException {
    var before = Whereabouts.of(root);
    UpdateSummary summary;
    try {
      summary = builder.update(request, progress);
    } catch (BuildException e) {
      if (!e.isAboutMissing(root) || !Files.isDirectory(root)) {
        throw e;
      }
      summary = builder.update(request, progress);
    }
    for (int look = 0; look < MOST_FURTHER_LOOKS && before.mayHaveMovedSince(); look++) {
      before = Whereabouts.of(root);
      UpdateSummary again = builder.update(UpdateRequest.sweep(root, folder), progress);
      if (again.parsed() + again.removed() > 0) {
        summary = summary.followedBy(again);
      }
    }
    return summary;
  }

  private UpdateRequest rebuild() {
    return UpdateRequest.sweep(root, folder).rebuilding();
  }

  private UpdateRequest importOf(Path file) {
    return new UpdateRequest(root, folder, null, false, null, file, false);
  }

  /** A new worktree starts from a sibling's index, and parses only what differs. */
  private @Nullable Path seed() {
    if (exists()) {
      return null;
    }
    return Roots.siblingsOf(root).stream()
        .filter(sibling -> !registry.isImported(sibling))
        .filter(sibling -> new StoredIndex(home, sibling).isSound())
        .map(home::indexOf)
        .findFirst()
        .orElse(null);
  }

  /** Has the builder do something that needs the index to itself. */
  @SuppressWarnings("try")
  UpdateSummary inTurn(BuilderProcess builder, UpdateRequest request) throws IOException {
    ProgressListener none = ProgressListener.NONE;
    try (Turn turn = turn(builder, none)) {
      return builder.update(request, none);
    }
  }

  private Turn turn(BuilderProcess builder, ProgressListener progress) throws IOException {
    home.create();
    return Turn.take(Files.createDirectories(folder).resolve("turn.lock"), builder, progress);
  }

  /** Processes take turns, so each finds the seal as the last one left it. */
  private <T> T write(BuilderProcess builder, ProgressListener progress, Write<T> write)
      throws IOException {
    while (true) {
      try (Turn turn = turn(builder, progress)) {
        try {
          return writeAndSeal(write);
        } catch (IOException e) {
          if (turn.isHeld()) {
            throw withCause(e);
          }
        }
      }
    }
  }

  /** A full disk shows in many ways, few of which say so. */
  private IOException withCause(IOException e) {
    boolean isFull =
        folder.toFile().exists() && folder.toFile().getUsableSpace() < FULL_BELOW_BYTES;
    return isFull
        ? new IOException("the disk of " + home.cache() + " is full: " + Failure.describe(e), e)
        : e;
  }

  private <T> T writeAndSeal(Write<T> write) throws IOException {
    boolean sound = beginWriting();
    boolean done = false;
    try {
      T result = write.run(sound);
      done = true;
      return result;
    } finally {
      // An update that fails leaves the index as it was.
      endWriting(done || sound);
    }
  }

  private synchronized boolean beginWriting() {
    writingOnSoundIndex = isSound();
    return writingOnSoundIndex;
  }

  private synchronized void endWriting(boolean sound) {
    writingOnSoundIndex = false;
    if (sound && exists()) {
      sealed = stamp();
      try {
        // Written in place: a torn seal is merely a broken one.
        Files.write(folder.resolve(SEAL), sealed.getBytes(UTF_8));
      } catch (IOException diskFull) {
        folder.resolve(SEAL).toFile().delete();
      }
    }
  }
}
