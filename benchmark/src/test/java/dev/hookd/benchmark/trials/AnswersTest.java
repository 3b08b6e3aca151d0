package dev.hookd.benchmark.trials;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class AnswersTest {
  @Test
  void anExplanationScoresTheShareOfStepsThatItNames() {
    var flow = new Question("shop", Kind.EXPLAIN, "How?", List.of("Api.submit", "finish"));

    assertEquals(1, Answers.f1(flow, "`Api.submit()` logs, then calls Checkout.finish."));
    assertEquals(1, Answers.f1(flow, "`submit` calls `finish`."));
    assertEquals(0.5, Answers.f1(flow, "Api's submit has finished"));
  }

  @Test
  void spacingParametersAndDecorationAreIgnored() {
    for (String spelling :
        List.of(
            "Cart.total",
            " Cart . total ( Currency c,int n ) ",
            "- `Cart.total()`",
            "1. **shop.Cart#total**",
            "Cart<Map<K, V>>::total",
            "```text\nOuter.Cart.total(int): long\n\n```",
            "Cart.total(int)\nCart.total(long)")) {
      assertEquals(1, f1(spelling, "Cart.total"), spelling);
    }
  }

  @Test
  void constructorsModulesAndPrivateNamesHaveTheirSpellings() {
    for (String spelling :
        List.of("Cart.Cart", "Cart.__init__", "Cart.constructor", "Cart.<init>(int)")) {
      assertEquals(1, f1(spelling, "Cart.Cart"), spelling);
    }
    assertEquals(1, f1("shop.tax.vat\ncart.total\nCart.#sum", "vat", "cart.total", "Cart.#sum"));
  }

  @Test
  void namesakesAreWrong() {
    assertEquals(0, f1("Order.total\ntotal\nShoppingCart.total", "Cart.total"));
    assertEquals(0, f1("Tax.vat", "vat"));
    assertEquals(0, f1("", "vat"));
  }

  @Test
  void missingAndExtraLinesBothCost() {
    assertEquals(2 / 3.0, f1("a", "a", "b"));
    assertEquals(0.4, f1("a\nx\ny", "a", "b"));
  }

  @Test
  void pathsAreComparedWhole() {
    var question = new Question("shop", Kind.CONTROL_MENTIONS, "", List.of("a/x.py", "b/x.py"));

    assertEquals(0.5, Answers.f1(question, "./a/x.py\nc/x.py"));
  }

  private static double f1(String answer, String... expected) {
    return Answers.f1(new Question("shop", Kind.CALLERS, "", List.of(expected)), answer);
  }
}
