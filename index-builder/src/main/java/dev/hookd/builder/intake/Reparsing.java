package dev.hookd.builder.intake;

import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Reads;
import dev.hookd.builder.intake.FileIntake.Content;
import dev.hookd.bytes.DamagedIndexException;
import dev.hookd.model.IndexedFile;
import dev.hookd.tree.PathNames;
import java.nio.file.Path;
import java.util.function.Function;

/** Makes the facts of an unchanged file again, where the index had no room for them. */
public record Reparsing(Path root, ParseGuard guard) implements Function<IndexedFile, FileFacts> {
  /** The file is no longer as it was indexed. An update that takes it in first can succeed. */
  public static final class Overtaken extends DamagedIndexException {
    Overtaken(String path) {
      super(path + " was changed meanwhile", null);
    }
  }

  @Override
  public FileFacts apply(IndexedFile file) {
    Content content = Content.read(PathNames.resolve(root, file.path()), file.size());
    if (!content.isSameAs(file)) {
      throw new Overtaken(file.path());
    }
    // What the lowering looks at is no read of the file that is being bound.
    Reads.Listener binding = Reads.listener();
    Reads.listen(null);
    try {
      FileFacts facts = FileIntake.of(file.path(), content, guard).facts();
      if (facts == null) {
        throw new DamagedIndexException(file.path() + " cannot be parsed again", null);
      }
      return facts;
    } finally {
      Reads.listen(binding);
    }
  }
}
