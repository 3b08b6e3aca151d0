package dev.hookd.repo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class LinesTest {
  @Test
  void agreesWithTheStringMethodWhereverBlocksEnd() {
    var random = new Random(1);
    for (int round = 0; round < 500; round++) {
      var text = new StringBuilder();
      int longest = 1 << random.nextInt(12);
      for (int left = random.nextInt(1 + 4096 / longest); left > 0; left--) {
        text.append((random.nextBoolean() ? "x" : "Ċ").repeat(random.nextInt(longest)));
        text.append(left == 1 && random.nextBoolean() ? "" : random.nextBoolean() ? "\n" : "\r\n");
      }

      assertEquals(text.toString().lines().toList(), new Lines(text.toString().getBytes(UTF_8)));
    }
  }
}
