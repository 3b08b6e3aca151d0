package dev.hookd.builder.store;

import dev.hookd.builder.store.Spool.Held;
import dev.hookd.index.format.FileRecord;
import dev.hookd.index.format.OutlineCodec;
import dev.hookd.index.format.Places;
import dev.hookd.index.format.SitesCodec;
import dev.hookd.model.FileGraph;
import dev.hookd.text.WordsCodec;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One file's rows, encoded, which is how they wait for the commit.
 *
 * @param facts null to keep what is stored
 */
public record FileRows(
    int number,
    FileRecord record,
    Held outline,
    Held sites,
    Held contributions,
    Held words,
    Held state,
    @Nullable Held facts) {

  public static FileRows of(
      FileRecord record,
      FileGraph graph,
      byte[] state,
      @Nullable Held facts,
      ToIntFunction<String> numberOfPath,
      Spool spool) {
    var places = new Places(graph.definitions());
    return new FileRows(
        numberOfPath.applyAsInt(record.file().path()),
        record,
        spool.hold(OutlineCodec.encode(graph.definitions(), places)),
        spool.hold(SitesCodec.encode(graph, places, numberOfPath)),
        spool.hold(Contributions.of(graph, places, numberOfPath)),
        spool.hold(WordsCodec.encode(graph.words())),
        spool.hold(state),
        facts);
  }

  /** More than the file can ever take in a database, even after many edits. */
  long capacity() {
    long rows = (long) outline.size() + sites.size() + contributions.size() + state.size();
    return 8 * (rows + (facts == null ? 0 : facts.size()))
        + 2 * Math.min(record.file().size(), 8 << 20);
  }
}
