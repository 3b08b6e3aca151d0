package dev.hookd.index.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class KeysTest {
  @Test
  void aNameIsReadBackFromItsKey() {
    var random = new Random(5);
    List<String> pieces =
        List.of("a", "b", "Z", "Q", "_", "-", "1", "$", "é", "É", "İ", "x".repeat(31));
    for (int round = 0; round < 20_000; round++) {
      var name = new StringBuilder();
      for (int left = random.nextInt(8); left > 0; left--) {
        name.append(pieces.get(random.nextInt(pieces.size())));
      }
      assertEquals(name.toString(), Keys.nameIn(Keys.name(name.toString())));
    }
  }

  @Test
  void aKeyHoldsTheLettersOfItsNameOnce() {
    assertEquals("parseyamlfile".length() + 4, Keys.name("parseYamlFile").length);
    assertEquals("mostbytes".length() + 4, Keys.name("MOST_BYTES").length);
  }
}
