package dev.hookd.query;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.calls.SampleRepository;
import dev.hookd.calls.Snapshots;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QueriesTest {
  private static SampleRepository shop;

  @BeforeAll
  static void index(@TempDir Path folder) throws IOException {
    shop = SampleRepository.shop(folder);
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
          note             | note Cart.total(Currency)
          callers          | callers Cart.total(Currency) --depth 2
          callers-possible | callers post_entry
          callers-value    | callers vat_of
          callers-mermaid  | callers Rates.convert --depth 2 --format mermaid
          callers-dot      | callers post_entry --format dot
          callees          | callees OrderApi.nightly --depth 2
          path             | path OrderApi.nightly Rates.convert
          path-possible    | path book_anywhere post_entry
          impact           | impact Cart.total()
          """)
  void textIsAsRecorded(String name, String command) {
    Asked asked = Asked.in(shop, command);
    assertEquals("", asked.err());
    Snapshots.assertMatches("queries/" + name, "hook-client " + command, asked.out());
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          note-json    | note GiftCart.total --json
          callees-json | callees vat_of --json
          path-json    | path gross standard_rate --format json
          impact-json  | impact CartTest.check --json
          """)
  void jsonKeepsItsFields(String name, String command) throws IOException {
    String json = Asked.in(shop, command).json().toPrettyString();
    Snapshots.assertMatches(
        "queries/" + name, "hook-client " + command, json.replace(shop.root().toString(), "/shop"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          convert                   | shop/Rates.java:4
          Cart.total                | shop/Cart.java:16 shop/Cart.java:21
          Cart::total()             | shop/Cart.java:21
          Cart#total(shop.Currency) | shop/Cart.java:16
          shop.GiftCart.total       | shop/GiftCart.java:5
          GiftCart.toString         | shop/Cart.java:26
          Cart                      | shop/Cart.java:6
          Cart(long)                | shop/Cart.java:11
          Cart.Cart                 | shop/Cart.java:9 shop/Cart.java:11
          Cart.constructor(long)    | shop/Cart.java:11
          tax.rates.vat_of          | tax/rates.py:1
          vat_of()                  | tax/rates.py:1
          shop/Cart.java:16         | shop/Cart.java:16
          ./shop/Cart.java:15       | shop/Cart.java:16
          Invoice.java:8            | billing/Invoice.java:7
          """)
  void symbolHasFourForms(String symbol, String places) throws IOException {
    JsonNode definitions = Asked.in(shop, "note --json " + symbol).json().get("definitions");
    assertEquals(
        places,
        StreamSupport.stream(definitions.spliterator(), false)
            .map(found -> found.get("file").asText() + ":" + found.get("line"))
            .collect(joining(" ")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          note covnert                | 1 | near names: convert
          note parseYaml             | 1 | near names: parse_yaml
          note refresh                | 1 | near names: refreshRates
          note Basket.convert         | 1 | near names: Rates.convert
          note Cart.total(int)        | 1 | near names: Cart.total(Currency), Cart.total()
          note Cart.                  | 1 | no definition matches Cart.
          note shop/Cart.java:1       | 1 | no definition matches shop/Cart.java:1
          note ../outside.py:1        | 1 | is no source file in the index
          path convert finish         | 1 | no known chain of calls leads from convert to finish
          path submit convert --depth 2 | 1 | within --depth
          impact --diff HEAD          | 1 | is not in a git repository
          note                        | 2 | SYMBOL
          path finish                 | 2 | TO
          callers a b                 | 2 | Unmatched argument
          callers a --depth 0         | 2 | --depth must be 1 or more
          callers a --format png      | 2 | --format
          callers a --json --format dot | 2 | different things
          impact a --diff HEAD        | 2 | not both
          """)
  void badInputGetsItsCauseAndNoOutput(String command, int code, String cause) {
    Asked asked = Asked.in(shop, command);
    assertEquals(code, asked.code());
    assertEquals("", asked.out());
    assertTrue(asked.err().contains(cause), asked.err());
  }

  @ParameterizedTest
  @CsvSource({"callers", "uses"})
  void completeListNamesWhatItLeavesAside(String query, @TempDir Path folder) throws IOException {
    String files =
        """
        --- cart.py
        class Cart:
            def spare(self): pass
        --- call.py
        def call(o, k): return getattr(o, "_".join(["on", k]))()
        """;
    try (var repository = new SampleRepository(folder, files)) {
      JsonNode spare = Asked.in(repository, query + " spare --json").json().at("/definitions/0");
      assertTrue(spare.get("complete").asBoolean());
      assertEquals("call.py", spare.at("/untraced/0/file").asText());
    }
  }

  @Test
  void chainsBeyondCountingAreCountedAndCyclesEnd(@TempDir Path folder) throws IOException {
    String ladder =
        IntStream.range(0, 30)
            .mapToObj(
                step ->
                    "def a%1$d(): a%2$d(); b%2$d()\ndef b%1$d(): a%2$d(); b%2$d()\n"
                        .formatted(step, step + 1))
            .collect(joining());
    try (var repository =
        new SampleRepository(
            folder, "--- ladder.py\n" + ladder + "def a30(): a0()\ndef b30(): ...\n")) {
      JsonNode answer = Asked.in(repository, "path a0 a30 --json").json();
      assertEquals(1L << 29, answer.get("chain_count").asLong());
      assertEquals(2 + 28 * 4 + 2, answer.get("edges").size());
      assertTrue(
          Asked.in(repository, "path a0 a30").out().contains((1 << 29) - 20 + " more left out"));
      assertEquals(31, Asked.in(repository, "path a0 a0 --json").json().get("length").asInt());
      assertEquals(60, Asked.in(repository, "impact a30 --json").json().get("callers").size());
    }
  }
}
