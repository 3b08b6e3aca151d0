package dev.hookd.tests.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;

/** How a command ended. */
public record Result(List<String> command, int exitCode, String out, String err) {
  /** This result, once it is asserted to be a success. */
  public Result ok() {
    return exits(0);
  }

  public Result exits(int expected) {
    assertEquals(expected, exitCode, this::toString);
    return this;
  }

  public JsonNode json() {
    try {
      return new ObjectMapper().readTree(out);
    } catch (JsonProcessingException e) {
      throw new AssertionError("not JSON: " + this, e);
    }
  }
}
