package dev.hookd.index.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.bytes.DamagedIndexException;
import dev.hookd.index.format.Database.Access;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Packed and recent rows together behave as one sorted map. */
class TransactionTest {
  @TempDir Path folder;
  private final Random random = new Random(3);
  private final TreeMap<String, byte[]> expected = new TreeMap<>();

  @Test
  void rowsAreFoundAfterFillingAndUpdating() {
    try (Database database = filled()) {
      assertHoldsExpected(database);
      for (int round = 0; round < 5; round++) {
        update(database);
        assertHoldsExpected(database);
      }
    }
  }

  @Test
  void packedRowsFillTheirPages() {
    try (Database database = filled()) {
      long bytes = expected.values().stream().mapToLong(value -> value.length).sum();
      long keys = expected.keySet().stream().mapToLong(String::length).sum();

      assertTrue(database.packedBytes() < 1.1 * (bytes + keys), "" + database.packedBytes());
    }
  }

  @Test
  void aChangedByteFailsItsChecksumInPackedAndInRecentRows() throws IOException {
    expected.put("old.", "packed value".getBytes(UTF_8));
    try (Database database = filled();
        Transaction rows = database.write()) {
      rows.put(Table.NAMES, bytes("new."), "recent value".getBytes(UTF_8));
      rows.commit();
    }
    Path data = folder.resolve(Database.DATA_FILE);
    byte[] file = Files.readAllBytes(data);
    for (int at = 0; at + 6 < file.length; at++) {
      file[at] += Arrays.equals(file, at, at + 6, bytes(" value"), 0, 6) ? (byte) 1 : 0;
    }
    Files.write(data, file);

    try (Database database = Database.open(folder, Access.READ);
        Transaction rows = database.read()) {
      assertThrows(DamagedIndexException.class, () -> rows.get(Table.NAMES, bytes("old.")));
      assertThrows(DamagedIndexException.class, () -> rows.get(Table.NAMES, bytes("new.")));
      assertThrows(DamagedIndexException.class, rows::verify);
    }
  }

  private Database filled() {
    for (int i = 0; i < 3_000; i++) {
      expected.put(anyKey(), anyValue());
    }
    Database database = Database.create(folder, 64 << 20);
    try (PackedWriter out = database.fill()) {
      out.append(Table.FILES, bytes("a."), new byte[5_000]);
      expected.forEach((key, value) -> out.append(Table.NAMES, bytes(key), value));
      out.append(Table.EDGES, bytes("a."), new byte[1]);
      out.finish();
    }
    return database;
  }

  private void update(Database database) {
    try (Transaction rows = database.write()) {
      for (int i = 0; i < 500; i++) {
        String key = anyKey();
        byte[] value = random.nextBoolean() ? anyValue() : null;
        rows.put(Table.NAMES, bytes(key), value);
        expected.compute(key, (unusedKey, unusedValue) -> value);
      }
      rows.commit();
    }
  }

  private void assertHoldsExpected(Database database) {
    try (Transaction rows = database.read()) {
      rows.verify();
      expected.forEach((key, value) -> assertArrayEquals(value, rows.get(Table.NAMES, bytes(key))));
      for (int i = 0; i < 500; i++) {
        String key = anyKey();
        assertArrayEquals(expected.get(key), rows.get(Table.NAMES, bytes(key)), key);
      }
      for (String prefix : List.of("", "a", "bc", "ccc", "ab.", "d")) {
        var found = new ArrayList<String>();
        rows.scan(
            Table.NAMES,
            bytes(prefix),
            (key, value) -> {
              assertArrayEquals(expected.get(new String(key, UTF_8)), value);
              return found.add(new String(key, UTF_8));
            });
        assertEquals(List.copyOf(expected.subMap(prefix, prefix + "~").keySet()), found);
      }
    }
  }

  private String anyKey() {
    var key = new StringBuilder();
    for (int left = random.nextInt(40) == 0 ? 480 : random.nextInt(9); left > 0; left--) {
      key.append((char) ('a' + random.nextInt(3)));
    }
    return key + ".";
  }

  private byte[] anyValue() {
    var value = new byte[random.nextInt(random.nextInt(10) == 0 ? 9_000 : 20)];
    random.nextBytes(value);
    return value;
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
