package dev.hookd.benchmark.accuracy;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hookd.benchmark.accuracy.javac.JavaOracle;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows that the scorer passes right edges and fails wrong ones, on gold that javac gives. */
class ScoreTest {
  private static final String SHOP =
      """
      class Cart {
        @Deprecated
        void add(int count) {}
        void add(String name) {}
        void trim() {}
        static Runnable fill(Cart cart) {
          cart.add(1);
          cart
              .add("tea".trim());
          new Cart().trim();
          return cart::trim;
        }
      }
      """;

  @TempDir static Path folder;
  private static Gold gold;
  private static List<Edge> right;

  @BeforeAll
  static void askJavac() throws IOException {
    Files.writeString(folder.resolve("Cart.java"), SHOP);
    JavaOracle.writeGold(folder, folder, folder.resolve("shop").toString());
    gold = Gold.read(folder.resolve("shop.jsonl.gz"));
    right =
        List.of(
            exact(7, "add", 3),
            exact(9, "add", 4),
            exact(10, "Cart", 1),
            exact(10, "trim", 5),
            exact(11, "trim", 5));
  }

  @Test
  void rightEdgesMeetEveryFloor() {
    Score score = Score.strict(gold, right);
    assertEquals(
        "precision 1.0000 recall 1.0000 reach 1.0000 accounted 1.0000 doubt 0.0000 unjudged 0.0000 refs 1.0000 callers 1.0000",
        score.toString());
    assertEquals(List.of(), Floors.of("guava").missedBy(score));
  }

  @Test
  void noEdgesIsNoPass() {
    Score score = Score.strict(gold, List.of());
    assertEquals(0, score.get(Figure.PRECISION));
    assertEquals(4, score.missed().size());
    assertEquals(5, Floors.of("guava").missedBy(score).size());
  }

  @Test
  void anotherOverloadIsWrongUnlessLenient() throws IOException {
    List<Edge> edges = replacing(0, exact(7, "add", 4));
    Score score = Score.strict(gold, edges);
    assertEquals(
        List.of(
            "precision 0.8000 is below 0.995",
            "recall 0.7500 is below 0.96",
            "accounted 0.7500 is below 0.99"),
        Floors.of("guava").missedBy(score));
    assertEquals(1, Score.lenient(gold, edges).get(Figure.PRECISION));

    var misses = new StringWriter();
    Misses.print(score, 1, folder, new PrintWriter(misses));
    assertEquals(
        """
        -- wrong: 1 of 1
        Cart.java:7 call add
            | cart.add(1);
            want Cart.add(int) Cart.java:3
            got  Cart.java:4
        -- missed: 1 of 1
        Cart.java:7 call add
            | cart.add(1);
            want Cart.add(int) Cart.java:3
        """,
        misses.toString());
  }

  @Test
  void anotherFunctionIsWrongEvenIfLenient() {
    assertEquals(0.8, Score.lenient(gold, replacing(0, exact(7, "add", 5))).get(Figure.PRECISION));
  }

  @Test
  void aPeersLinesAreRightOnlyIfLenient() {
    List<Edge> early = List.of(exact(7, "add", 2), exact(8, "add", 4));
    assertEquals(0, Score.strict(gold, early).get(Figure.RECALL));
    assertEquals(0.5, Score.lenient(gold, early).get(Figure.RECALL));
    List<Edge> withoutLine = List.of(exact(0, "Cart", 1));
    assertEquals(0, Score.strict(gold, withoutLine).get(Figure.RECALL));
    assertEquals(0.25, Score.lenient(gold, withoutLine).get(Figure.RECALL));
  }

  @Test
  void oneEarlyEdgeDoesNotStandForTwoCalls() {
    assertEquals(0.25, Score.lenient(gold, List.of(exact(7, "add", 3))).get(Figure.RECALL));
  }

  @Test
  void repeatedEdgesCountOnce() {
    List<Edge> edges = List.of(right.get(0), right.get(0), right.get(0), exact(9, "add", 3));
    assertEquals(0.5, Score.strict(gold, edges).get(Figure.PRECISION));
  }

  @Test
  void possibleEdgesReachAndAccountButAreNotFound() {
    Score score =
        Score.strict(gold, List.of(possible(7, "add", line(3)), possible(9, "add", null)));
    assertEquals(0, score.get(Figure.RECALL));
    assertEquals(0.25, score.get(Figure.REACH));
    assertEquals(0.5, score.get(Figure.ACCOUNTED));
  }

  @Test
  void doubtGuessesAndWrongCallersEachMissAFloor() {
    var edges =
        new ArrayList<>(replacing(0, new Edge(line(7), "add", "Cart.refill", 0, line(3), true)));
    edges.addAll(List.of(possible(9, "trim", null), exact(12, "trim", 5)));
    assertEquals(
        List.of(
            "doubt 1.0000 is above 0.15",
            "unjudged 0.1667 is above 0.05",
            "callers 0.8000 is below 0.98"),
        Floors.of("guava").missedBy(Score.strict(gold, edges)));
  }

  @Test
  void theBaselineSkipsOverloadsAndTakesALibrarysMethodForOurs() {
    Score score = Score.strict(gold, gold.boundByNameOnly());
    assertEquals(0.75, score.get(Figure.PRECISION));
    assertEquals(0.5, score.get(Figure.RECALL));
  }

  @Test
  void anExportsImportsAreNotScored() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("edges.jsonl"),
            """
        {"file":"Cart.java","line":1,"name":"Cart","kind":"import","target_file":"Cart.java","target_line":1}
        {"file":"Cart.java","line":9,"name":"add","caller":null,"confidence":"possible","target_file":null}
        """);
    assertEquals(List.of(possible(9, "add", null)), Edge.read(file));
  }

  private static List<Edge> replacing(int index, Edge edge) {
    var edges = new ArrayList<>(right);
    edges.set(index, edge);
    return edges;
  }

  private static Edge exact(int at, String name, int target) {
    return new Edge(line(at), name, "Cart.fill", 6, line(target), true);
  }

  private static Edge possible(int at, String name, Line target) {
    return new Edge(line(at), name, "", 0, target, false);
  }

  private static Line line(int number) {
    return new Line("Cart.java", number);
  }
}
