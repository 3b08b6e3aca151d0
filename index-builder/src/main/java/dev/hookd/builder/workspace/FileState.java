package dev.hookd.builder.workspace;

import dev.hookd.builder.bind.Catalog;
import dev.hookd.builder.bind.Language;
import dev.hookd.builder.facts.ReadSet;
import dev.hookd.builder.facts.SharedReads;
import dev.hookd.builder.lang.Languages;
import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.Compression;
import dev.hookd.index.format.FileRecord;
import dev.hookd.model.CallCount;
import dev.hookd.model.IndexedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What the builder keeps in memory of each file: enough to tell whether it must be read or bound
 * again.
 *
 * @param stamp see {@link FileStamp}
 */
public record FileState(
    int number, FileRecord record, long stamp, Catalog.Entry entry, ReadSet reads) {
  private static final int HAS_FACTS = 1;
  private static final int IS_MANIFEST = 2;

  public String path() {
    return entry.path();
  }

  public boolean hasFacts() {
    return entry.language() != null;
  }

  /** Only for a file that has facts. */
  public Language language() {
    return Objects.requireNonNull(entry.language());
  }

  public boolean isSource() {
    return !record.file().language().isEmpty();
  }

  public FileState withStamp(long newStamp) {
    return new FileState(number, record, newStamp, entry, reads);
  }

  public FileState bound(boolean isTest, String failure, ReadSet newReads, CallCount calls) {
    IndexedFile old = record.file();
    var file =
        new IndexedFile(old.path(), old.size(), old.contentHash(), old.language(), isTest, failure);
    return new FileState(
        number, new FileRecord(file, record.family(), false, false, calls), stamp, entry, newReads);
  }

  /** Takes how many files the repository has. */
  public byte[] toBytes(int files) {
    var out = new ByteWriter(256);
    out.int64(stamp);
    String manifest = entry.manifest();
    out.count((hasFacts() ? HAS_FACTS : 0) | (manifest == null ? 0 : IS_MANIFEST));
    reads.writeTo(out, files);
    var texts = new ByteWriter(256);
    if (manifest != null) {
      texts.term(manifest);
    }
    entry.published().forEach(texts::term);
    Compression.pack(out, texts);
    return out.toBytes();
  }

  public static FileState of(int number, FileRecord record, byte[] state, SharedReads shared) {
    var in = new ByteReader(state);
    String path = record.file().path();
    long stamp = in.int64();
    int flags = in.count();
    Language language = (flags & HAS_FACTS) == 0 ? null : Languages.kinOf(path);
    ReadSet reads = ReadSet.readFrom(in, shared);
    ByteReader texts = Compression.unpack(state, in.position(), 1)[0];
    String manifest = (flags & IS_MANIFEST) == 0 ? null : texts.term();
    var published = new ArrayList<String>();
    while (texts.hasMore()) {
      published.add(texts.term());
    }
    var entry = new Catalog.Entry(path, language, List.copyOf(published), manifest);
    return new FileState(number, record, stamp, entry, reads);
  }
}
