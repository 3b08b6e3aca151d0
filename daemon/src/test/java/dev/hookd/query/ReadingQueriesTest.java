package dev.hookd.query;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.calls.SampleRepository;
import dev.hookd.calls.Snapshots;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The queries that stand in for reading a file. */
class ReadingQueriesTest {
  private static SampleRepository shop;

  @BeforeAll
  static void index(@TempDir Path folder) throws IOException {
    shop = SampleRepository.shop(folder);
    shop.write("till/till.go", "package till\n\ntype Till struct {\n\tsum int\n}\n");
    shop.write(
        "till/ring.go",
        "package till\n\nfunc (t *Till) Ring(n int) int {\n\tt.sum += n\n\treturn t.sum\n}\n");
    shop.write("keys.py", "def unlock(key='hunter2'):\n    return unlock('hunter2')\n");
    shop.write("odd.py", "def odd():\n\n\treturn '<\u001b[2J>'  \n");
    shop.write("long.py", "class Long:\n    def first(self):\n" + "        print(1)\n".repeat(200));
    shop.denied.add("keys.py");
    shop.reindex();
  }

  @AfterAll
  static void close() {
    shop.close();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          outline      | outline GiftCart
          outline-file | outline Cart.java
          outline-go   | outline Till
          show         | show Cart.total(Currency) vat_of
          uses-type    | uses Priced
          """)
  void textIsAsRecorded(String name, String command) {
    Asked asked = Asked.in(shop, command);
    assertEquals("", asked.err());
    Snapshots.assertMatches("queries/" + name, "hook-client " + command, asked.out());
  }

  @Test
  void outlineGivesOwnMembersApartFromInheritedOnes() throws IOException {
    var outline = Asked.in(shop, "outline GiftCart --json").json().at("/outlines/0");
    assertEquals(
        List.of("public long total(Currency currency)"),
        outline.get("members").findValuesAsText("signature"));
    assertEquals(
        List.of("Cart.total", "Cart.toString"), outline.get("inherited").findValuesAsText("name"));
  }

  @Test
  void outlineOfAnUnknownFileSaysSo() {
    Asked asked = Asked.in(shop, "outline shop/Basket.java");
    assertEquals(1, asked.code());
    assertTrue(asked.err().contains("is no source file in the index"), asked.err());
  }

  @Test
  void showReportsAnUnknownNameAndPrintsTheOthers() throws IOException {
    Asked asked = Asked.in(shop, "show covnert convert --json");
    assertEquals(1, asked.code());
    assertTrue(asked.err().contains("no definition matches covnert"), asked.err());
    assertEquals("covnert", asked.json().at("/unknown/0/symbol").asText());
    assertTrue(
        asked.json().at("/definitions/0/code").asText().startsWith("  static long convert("));
  }

  @Test
  void showKeepsEverySpaceAndSpellsOutWhatWouldSteerATerminal() {
    String out = Asked.in(shop, "show odd").out();
    assertTrue(out.endsWith("\n1: def odd():\n2: \n3: \treturn '<\\u{1b}[2J>'  \n"), out);
  }

  @Test
  void showGivesALongClassAsItsOutlineAndALongFunctionWhole() {
    assertTrue(Asked.in(shop, "show Long").out().contains("2-202  def first(self)"));
    assertTrue(Asked.in(shop, "show Long.first").out().contains("202:         print(1)"));
  }

  @Test
  void showStaysWithinWhatAHostPassesOn(@TempDir Path folder) throws IOException {
    String body = "    print('a line of some length')\n".repeat(400);
    try (var big =
        new SampleRepository(
            folder,
            "--- a.py\ndef one():\n" + body + "def two():\n" + body + "def last(): pass\n")) {
      String out = Asked.in(big, "show one two last").out();
      assertTrue(
          out.contains("a.py:402-802\n  Its code is left out") && out.contains("803: def last"),
          out);
      assertTrue(out.length() < 24_000);
    }
  }

  @ParameterizedTest
  @CsvSource({"outline keys.py", "show unlock", "uses unlock"})
  void nothingOfADeniedFileIsQuoted(String command) {
    for (String format : List.of("", " --json")) {
      String out = Asked.in(shop, command + format).out();
      assertTrue(out.contains("keys.py"), out);
      assertFalse(out.contains("hunter2"), out);
    }
  }
}
