package dev.hookd.index.format;

import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.DamagedIndexException;
import java.util.ArrayList;
import java.util.List;

/**
 * What an index says of itself.
 *
 * @param builder identifies the code that bound it; other code starts afresh
 * @param skipped the numbers of the files that were not parsed
 */
public record Header(
    String root,
    long generation,
    long builder,
    String importedFrom,
    int files,
    List<Integer> skipped) {

  /** Raised whenever a reader could misread an older index. */
  public static final int FORMAT = 3;

  public byte[] toBytes() {
    var out = new ByteWriter();
    out.count(FORMAT);
    out.text(root);
    out.int64(generation);
    out.int64(builder);
    out.text(importedFrom);
    out.count(files);
    skipped.forEach(out::count);
    return out.toBytes();
  }

  public static Header read(Transaction transaction) {
    var in = new ByteReader(transaction.require(Table.HEADER, Keys.header()));
    int format = in.count();
    if (format != FORMAT) {
      throw new DamagedIndexException("the index has format " + format + ", not " + FORMAT, null);
    }
    return new Header(in.text(), in.int64(), in.int64(), in.text(), in.count(), rest(in));
  }

  private static List<Integer> rest(ByteReader in) {
    var numbers = new ArrayList<Integer>();
    while (in.hasMore()) {
      numbers.add(in.count());
    }
    return numbers;
  }
}
