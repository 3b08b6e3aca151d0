package dev.hookd.builder.store;

import dev.hookd.builder.facts.FactsCodec;
import dev.hookd.bytes.ByteReader;
import dev.hookd.index.format.PackedWriter;
import dev.hookd.index.format.Table;
import dev.hookd.index.format.Transaction;
import java.util.HashMap;
import java.util.Set;
import java.util.function.BiConsumer;

/** Writes the rows of an index as they now are, with the facts that fit. */
record Repack(Transaction rows, PackedWriter out) {
  void run(Allowance allowance) {
    for (Table table : Table.values()) {
      if (table != Table.FACTS) {
        forEach(table, (key, value) -> out.append(table, key, value));
      }
    }
    var sizes = new HashMap<Integer, Integer>();
    forEach(Table.FACTS, (key, facts) -> sizes.put(fileOf(key), facts.length));
    Set<Integer> without = allowance.withoutFacts(out.bytes(), sizes);
    forEach(
        Table.FACTS,
        (key, facts) ->
            out.append(
                Table.FACTS, key, without.contains(fileOf(key)) ? FactsCodec.stub(facts) : facts));
  }

  private static int fileOf(byte[] key) {
    return new ByteReader(key).int32();
  }

  private void forEach(Table table, BiConsumer<byte[], byte[]> visitor) {
    rows.scan(
        table,
        new byte[0],
        (key, value) -> {
          visitor.accept(key, value);
          return true;
        });
  }
}
