package dev.hookd.index.format;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.model.CallCount;
import dev.hookd.model.IndexedFile;

/**
 * A row of {@link Table#FILES}.
 *
 * @param unread whether not even the names in a skipped file are known
 * @param onlyWords whether it is neither code nor a manifest, so that only its words are indexed
 */
public record FileRecord(
    IndexedFile file, String family, boolean unread, boolean onlyWords, CallCount calls) {
  private static final BitField TEST = BitField.first(1);
  private static final BitField UNREAD = TEST.next(1);
  private static final BitField ONLY_WORDS = UNREAD.next(1);

  public FileRecord(IndexedFile file, String family, boolean unread) {
    this(file, family, unread, false, CallCount.NONE);
  }

  public byte[] toBytes() {
    var out = new ByteWriter(160);
    out.count(TEST.pack(file.test()) | UNREAD.pack(unread) | ONLY_WORDS.pack(onlyWords));
    out.text(file.path());
    out.count((int) (file.size() >>> Integer.SIZE));
    out.count((int) file.size());
    out.int64(file.contentHash());
    out.text(file.language());
    out.text(file.skipReason());
    out.text(family);
    out.count(calls.calls());
    out.count(calls.decided());
    return out.toBytes();
  }

  public static FileRecord of(byte[] bytes) {
    var in = new ByteReader(bytes);
    int flags = in.count();
    String path = in.text();
    long size = (long) in.count() << Integer.SIZE | Integer.toUnsignedLong(in.count());
    var file = new IndexedFile(path, size, in.int64(), in.text(), TEST.in(flags) == 1, in.text());
    String family = in.text();
    var calls = new CallCount(in.count(), in.count());
    return new FileRecord(file, family, UNREAD.in(flags) == 1, ONLY_WORDS.in(flags) == 1, calls);
  }
}
