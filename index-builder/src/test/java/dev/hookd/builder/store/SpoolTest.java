package dev.hookd.builder.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpoolTest {
  @ParameterizedTest
  @ValueSource(strings = {"spool", "no such folder/spool"})
  void givesBackWhatItHoldsAndLeavesNoFile(String name, @TempDir Path folder) throws IOException {
    var random = new Random(2);
    var held = new HashMap<Spool.Held, byte[]>();
    try (var spool = new Spool(folder.resolve(name), 5_000)) {
      for (int i = 0; i < 100; i++) {
        var bytes = new byte[random.nextInt(2_000)];
        random.nextBytes(bytes);
        held.put(spool.hold(bytes), bytes);
      }
      held.forEach((each, bytes) -> assertArrayEquals(bytes, each.bytes()));
    }
    assertFalse(Files.exists(folder.resolve(name)));
  }
}
