package dev.hookd.benchmark.ctags;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TagTest {
  private static final Tag TOTAL = new Tag("Cart.kt", 7, "total");

  @Test
  void aKotlinLoopVariableIsNoFunction() {
    assertEquals(Optional.of(TOTAL), Tag.of(row("fun total() {")));
    assertEquals(Optional.empty(), Tag.of(row("for (total in totals) {")));
  }

  @Test
  void theDefinitionAroundALineIsNotTheOneOnIt() {
    assertTrue(TOTAL.isIn(note(7)));
    assertFalse(TOTAL.isIn(note(3)));
  }

  private static JsonNode row(String pattern) {
    return json(
        Map.of(
            "name", "total", "path", "Cart.kt", "line", 7, "kind", "method", "pattern", pattern));
  }

  private static JsonNode note(int line) {
    return json(Map.of("definitions", List.of(Map.of("file", "Cart.kt", "line", line))));
  }

  private static JsonNode json(Object value) {
    return new ObjectMapper().valueToTree(value);
  }
}
