package dev.hookd.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class SharedTextTest {
  @Test
  void textsThatShareASlotStayApart() {
    // "Aa" and "BB" have one hash, as do the empty text and NUL.
    for (String text : List.of("Aa", "BB", "Aa", "", "\0", "größe", "größe", "x".repeat(99))) {
      byte[] utf8 = ("(" + text + ")").getBytes(UTF_8);
      assertEquals(text, SharedText.of(utf8, 1, utf8.length - 1));
    }
  }
}
