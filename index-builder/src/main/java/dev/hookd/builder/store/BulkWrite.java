package dev.hookd.builder.store;

import dev.hookd.builder.facts.FactsCodec;
import dev.hookd.builder.store.Spool.Held;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.index.format.Header;
import dev.hookd.index.format.Keys;
import dev.hookd.index.format.PackedWriter;
import dev.hookd.index.format.Table;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Writes the rows of a full build, in the order of their tables and keys.
 *
 * @param files in order of their numbers
 */
record BulkWrite(PackedWriter out, List<FileRows> files, SortedMap<Integer, byte[]> sharedReads) {
  void run(Header header, Allowance allowance) {
    out.append(Table.HEADER, Keys.header(), header.toBytes());
    numbers();
    files.forEach(file -> append(Table.FILES, file, file.record().toBytes()));
    perFile(Table.OUTLINES, FileRows::outline);
    perFile(Table.SITES, FileRows::sites);
    PostingRows.write(files, out);
    WordRows.write(files, out);
    perFile(Table.STATES, FileRows::state);
    sharedReads.forEach((number, row) -> out.append(Table.SHARED_READS, Keys.file(number), row));
    facts(allowance);
  }

  static byte[] numberRow(int number) {
    var row = new ByteWriter(5);
    row.count(number);
    return row.toBytes();
  }

  private void perFile(Table table, Function<FileRows, Held> row) {
    files.forEach(file -> append(table, file, row.apply(file).bytes()));
  }

  private void facts(Allowance allowance) {
    var held = new TreeMap<Integer, Held>();
    var sizes = new HashMap<Integer, Integer>();
    for (FileRows file : files) {
      Held facts = file.facts();
      if (facts != null) {
        held.put(file.number(), facts);
        sizes.put(file.number(), facts.size());
      }
    }
    Set<Integer> without = allowance.withoutFacts(out.bytes(), sizes);
    held.forEach(
        (file, facts) -> {
          byte[] row = without.contains(file) ? FactsCodec.stub(facts.bytes()) : facts.bytes();
          out.append(Table.FACTS, Keys.file(file), row);
        });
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
