package dev.hookd.builder.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.hookd.builder.bind.Catalog;
import dev.hookd.builder.bind.Extraction;
import dev.hookd.builder.bind.Language;
import dev.hookd.builder.bind.RoughOutline;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.lang.Languages;
import dev.hookd.builder.regions.Markup;
import dev.hookd.builder.syntax.UnparsableException;
import dev.hookd.builder.templates.Template;
import dev.hookd.builder.words.TextWords;
import dev.hookd.builder.work.Failures;
import dev.hookd.bytes.ContentHash;
import dev.hookd.index.format.FileRecord;
import dev.hookd.model.CallCount;
import dev.hookd.model.Definition;
import dev.hookd.model.FileGraph;
import dev.hookd.model.FileKind;
import dev.hookd.model.FileKind.Role;
import dev.hookd.model.FileKinds;
import dev.hookd.model.IndexedFile;
import dev.hookd.model.RepoPaths;
import dev.hookd.model.StoredSite;
import dev.hookd.model.TestPaths;
import dev.hookd.model.Words;
import dev.hookd.text.SourceText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes what can be made of one file: facts, or else mentions, and its words. */
public final class FileIntake {
  /** A file too large to parse is still searched for names up to this size. */
  private static final int MOST_BYTES_READ = 64 << 20;

  /** Of a larger file, only so much is read if that turns out to be binary data. */
  private static final int READ_UNSEEN = 64 << 10;

  /**
   * A file's bytes.
   *
   * @param problem why there are none, or empty
   */
  public record Content(byte[] bytes, long size, long hash, String problem) {
    public static Content read(Path file, long size) {
      try (InputStream in = Files.newInputStream(file, NOFOLLOW_LINKS)) {
        byte[] start = readOn(in, new byte[0], (int) Math.min(size, READ_UNSEEN));
        if (size > READ_UNSEEN && SourceText.isBinary(SourceText.toUtf8(start))) {
          return new Content(start, size, ContentHash.of(start), "");
        }
        if (size > MOST_BYTES_READ) {
          return new Content(new byte[0], size, 0, tooLarge(MOST_BYTES_READ));
        }
        // A file that has changed size since has another stamp, and is read again.
        byte[] bytes = readOn(in, start, (int) size);
        return new Content(bytes, bytes.length, ContentHash.of(bytes), "");
      } catch (IOException e) {
        return new Content(new byte[0], size, 0, "cannot be read: " + e.getClass().getSimpleName());
      }
    }

    private static byte[] readOn(InputStream in, byte[] start, int length) throws IOException {
      if (start.length == length) {
        return start;
      }
      byte[] all = Arrays.copyOf(start, length);
      int read = start.length + in.readNBytes(all, start.length, length - start.length);
      return read == length ? all : Arrays.copyOf(all, read);
    }

    public boolean isSameAs(IndexedFile indexed) {
      return size == indexed.size()
          && hash == indexed.contentHash()
          && (problem.isEmpty() || problem.equals(indexed.skipReason()));
    }
  }

  /** What was made of it; {@code unbound} is its share of the graph if it has no facts. */
  public record Result(
      FileRecord record, Catalog.Entry entry, @Nullable FileFacts facts, FileGraph unbound) {}

  private final String path;
  private final Content content;
  private final FileKind kind;
  private final @Nullable Language language;
  private final byte[] text;
  private final boolean isBinary;
  private final String family;
  private List<Definition> outline = List.of();

  private FileIntake(String path, Content content) {
    this.path = path;
    this.content = content;
    kind = FileKinds.of(path);
    text = SourceText.toUtf8(content.bytes);
    isBinary = SourceText.isBinary(text);
    language = Languages.of(path, text);
    boolean mayBeScript = RepoPaths.extension(path).isEmpty();
    Language kin = Languages.named(mayBeScript ? Scripts.language(text) : kind.language());
    family = kin == null ? "" : kin.family();
  }

  public static Result of(String path, Content content, ParseGuard guard) {
    return new FileIntake(path, content).take(guard);
  }

  private Result take(ParseGuard guard) {
    if (!content.problem.isEmpty()) {
      return result(null, content.problem, Optional.empty());
    }
    if (isBinary || !isCode()) {
      return result(null, isCode() ? "binary data" : manifestProblem(), Optional.of(List.of()));
    }
    if (content.size > SourceText.MAX_BYTES) {
      return result(null, tooLarge(SourceText.MAX_BYTES), Mentions.in(path, code(), true));
    }
    String refusal = guard.refusal(path);
    if (language == null || !refusal.isEmpty()) {
      return unparsed(refusal);
    }
    guard.enter(path, text.length);
    Result result = parsed(language);
    // Not after an error that ends the process, as for lack of memory: this file is then a suspect.
    guard.leave(path);
    return result;
  }

  private Result parsed(Language language) {
    try {
      byte[] bothSides = MergeMarkers.areIn(text) ? MergeMarkers.blanked(text) : text;
      return result(Extraction.facts(language, path, bothSides), "", Optional.of(List.of()));
    } catch (UnparsableException e) {
      return unparsed(String.valueOf(e.getMessage()));
    } catch (RuntimeException | StackOverflowError bug) {
      outline = RoughOutline.of(language, path, text);
      return unparsed(Failures.report("extraction", path, bug));
    }
  }

  private Result unparsed(String reason) {
    byte[] code = code();
    var mentions = Mentions.in(path, code, false).or(() -> Mentions.in(path, code, true));
    return result(
        null, reason.isEmpty() && mentions.isEmpty() ? "too many names" : reason, mentions);
  }

  private String manifestProblem() {
    if (!Languages.isManifest(path) || content.size > SourceText.MAX_BYTES) {
      return "";
    }
    return MergeMarkers.areIn(text)
        ? "it holds a merge conflict"
        : Languages.manifestProblem(path, new String(text, UTF_8));
  }

  private boolean isCode() {
    return !family.isEmpty();
  }

  private byte[] code() {
    return kind.role() == Role.PAGE || path.endsWith(".erb") ? Markup.codeIn(text) : text;
  }

  private Result result(
      @Nullable FileFacts facts, String skipReason, Optional<List<StoredSite>> mentions) {
    var file =
        new IndexedFile(
            path,
            content.size,
            content.hash,
            language == null ? "" : language.name(),
            TestPaths.isTest(path),
            skipReason);
    boolean isManifest = Languages.isManifest(path) && content.size <= SourceText.MAX_BYTES;
    var entry =
        new Catalog.Entry(
            path,
            facts == null ? null : language,
            facts == null ? List.of() : facts.publishedKeys(),
            isManifest ? new String(text, UTF_8) : null);
    boolean isTemplate =
        facts == null && !isBinary && content.size <= SourceText.MAX_BYTES && Template.isAt(path);
    boolean onlyWords = !isCode() && !isTemplate && !Languages.isManifest(path);
    var record = new FileRecord(file, family, mentions.isEmpty(), onlyWords, CallCount.NONE);
    Words words = facts != null || isBinary ? Words.NONE : TextWords.of(path, text);
    var unbound = new FileGraph(family, outline, mentions.orElse(List.of()), List.of(), words);
    return new Result(
        record, entry, facts, isTemplate ? Template.addTo(unbound, path, text) : unbound);
  }

  private static String tooLarge(int limit) {
    return "larger than " + (limit >> 20) + " MB";
  }
}
