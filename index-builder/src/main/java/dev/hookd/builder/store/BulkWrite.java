package dev.hookd.builder.store;

import dev.hookd.builder.store.Spool.Held;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.index.format.Header;
import dev.hookd.index.format.Keys;
import dev.hookd.index.format.PackedWriter;
import dev.hookd.index.format.Table;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rows of a full build, in the order of their tables and keys.
 *
 * @param files in order of their numbers
 */
record BulkWrite(PackedWriter out, List<FileRows> files) {
  void run(Header header) {
    out.append(Table.HEADER, Keys.header(), header.toBytes());
    numbers();
    files.forEach(file -> append(Table.FILES, file, file.record().toBytes()));
    perFile(Table.OUTLINES, FileRows::outline);
    perFile(Table.SITES, FileRows::sites);
    PostingRows.write(files, out);
    WordRows.write(files, out);
    perFile(Table.STATES, FileRows::state);
    perFile(Table.FACTS, FileRows::facts);
  }

  static byte[] numberRow(int number) {
    var row = new ByteWriter(5);
    row.count(number);
    return row.toBytes();
  }

  private void perFile(Table table, Function<FileRows, @Nullable Held> row) {
    for (FileRows file : files) {
      Held value = row.apply(file);
      if (value != null) {
        append(table, file, value.bytes());
      }
    }
  }

  private void append(Table table, FileRows file, byte[] value) {
    out.append(table, Keys.file(file.number()), value);
  }

  private void numbers() {
    var numbers = new TreeMap<byte[], Integer>(Arrays::compareUnsigned);
    files.forEach(file -> numbers.put(Keys.path(file.record().file().path()), file.number()));
    numbers.forEach((key, number) -> out.append(Table.NUMBERS, key, numberRow(number)));
  }
}
