package dev.hookd.query;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The queries, as {@code hook-client} and the MCP server offer them. */
public enum Verb {
  NOTE(
      "Where a symbol is defined, who calls it and on which lines, in a short note.",
      "Cart.total",
      "SYMBOL"),
  CALLERS(
      "Every call of a symbol with its line, calls through interfaces and overrides included.",
      "'Cart.total(Currency)' --depth 2",
      "SYMBOL"),
  CALLEES(
      "Every call that a symbol makes into this repository, with its line and its target.",
      "shop/Cart.java:41 --format mermaid",
      "SYMBOL"),
  PATH("The shortest chains of calls from one symbol to another.", "main Cart.total", "FROM", "TO"),
  IMPACT(
      "The callers and the tests that are reached by a change to a symbol, or by a git diff.",
      "--diff main",
      "SYMBOL");

  private final String description;
  private final String example;
  private final String operands;

  Verb(String description, String example, String... operands) {
    this.description = description;
    this.example = example;
    this.operands = String.join(" ", operands);
  }

  public static Optional<Verb> of(String word) {
    return Arrays.stream(values()).filter(verb -> verb.word().equals(word)).findFirst();
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String description() {
    return description;
  }

  /** The names of the symbols that it takes, in order. */
  public List<String> operands() {
    return List.of(operands.split(" "));
  }

  String example() {
    return example;
  }
}
