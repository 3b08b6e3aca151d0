package dev.hookd.benchmark.trials;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;

/** Writes a corpus with one function a file, and the gold files that a compiler would give. */
final class TinyCorpus {
  private final Path root;
  private final Path gold;

  TinyCorpus(Path folder) throws IOException {
    root = Files.createDirectories(folder.resolve("shop"));
    gold = Files.createDirectories(folder.resolve("gold"));
  }

  /**
   * {@code Cart.total} has three callers, two levels above those, and a namesake that is called.
   */
  static TinyCorpus shop(Path folder) throws IOException {
    return new TinyCorpus(folder)
        .method("Cart.total")
        .method("Order.total")
        .method("Ship.send", "Order.total")
        .method("Pay.charge", "Cart.total")
        .method("Bill.render", "Cart.total")
        .method("Audit.sum", "Cart.total")
        .method("Api.submit", "Pay.charge")
        .method("Main.start", "Api.submit");
  }

  Path root() {
    return root;
  }

  Path gold() {
    return gold;
  }

  Questions questions(long seed) throws IOException {
    return new Questions("shop", new Truth(gold, "shop", root), seed);
  }

  /** Adds a class with one method, on line 2, that calls others on the lines below. */
  TinyCorpus method(String label, String... callees) throws IOException {
    define(label, callees.length, List.of());
    for (int i = 0; i < callees.length; i++) {
      text(label, "    it." + name(callees[i]) + "()");
      row(
          "shop.jsonl",
          Map.of(
              "file",
              file(label),
              "line",
              3 + i,
              "name",
              name(callees[i]),
              "kind",
              "call",
              "caller_line",
              2,
              "target_file",
              file(callees[i]),
              "target_line",
              2));
    }
    return this;
  }

  TinyCorpus override(String label, String overridden) throws IOException {
    define(label, 0, List.of(Map.of("file", file(overridden), "line", 2)));
    return this;
  }

  /** Adds a line to a method, of which the compiler knows nothing. */
  TinyCorpus text(String label, String line) throws IOException {
    append(root.resolve(file(label)), line);
    return this;
  }

  private void define(String label, int calls, List<?> overrides) throws IOException {
    text(label, "class " + owner(label) + ":\n  def " + name(label) + "(self):");
    row(
        "shop.defs.jsonl",
        Map.of(
            "file",
            file(label),
            "line",
            1,
            "start",
            1,
            "end",
            3 + calls,
            "name",
            owner(label),
            "qualified",
            owner(label),
            "kind",
            "class"));
    row(
        "shop.defs.jsonl",
        Map.of(
            "file",
            file(label),
            "line",
            2,
            "start",
            2,
            "end",
            3 + calls,
            "name",
            name(label),
            "qualified",
            label,
            "kind",
            "method",
            "overrides",
            overrides));
  }

  private void row(String file, Map<String, ?> row) throws IOException {
    append(gold.resolve(file), Study.JSON.writeValueAsString(row));
  }

  private static void append(Path file, String line) throws IOException {
    Files.writeString(file, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  private static String owner(String label) {
    return label.substring(0, label.indexOf('.'));
  }

  private static String name(String label) {
    return label.substring(label.indexOf('.') + 1);
  }

  private static String file(String label) {
    return owner(label) + ".py";
  }
}
