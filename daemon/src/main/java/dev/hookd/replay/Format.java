package dev.hookd.replay;

import com.fasterxml.jackson.databind.JsonNode;

/** Turns one host's transcript records into turns. */
interface Format {
  /** Gives false for a record of a kind that is not known. */
  boolean take(JsonNode record);

  /** Hands on the last turns. */
  void finish();

  /** The text of a result, which is a string or a list of blocks. */
  static String textOf(JsonNode content) {
    if (!content.isArray()) {
      return content.asText();
    }
    StringBuilder text = new StringBuilder();
    content.forEach(block -> text.append(block.path("text").asText()));
    return text.toString();
  }
}
