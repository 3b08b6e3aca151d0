package dev.hookd.benchmark.trials;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestionsTest {
  @TempDir Path folder;

  @Test
  void callersAndHopsLeaveOutANamesakesCallers() throws IOException {
    var shop = TinyCorpus.shop(folder);

    assertEquals(List.of("Audit.sum", "Bill.render", "Pay.charge"), answers(shop, Kind.CALLERS));
    assertEquals(
        List.of("Api.submit", "Audit.sum", "Bill.render", "Pay.charge"),
        answers(shop, Kind.TWO_HOPS));
    assertEquals(
        List.of("Api.submit", "Audit.sum", "Bill.render", "Main.start", "Pay.charge"),
        answers(shop, Kind.THREE_HOPS));
    assertEquals(List.of("Api.submit", "Pay.charge"), answers(shop, Kind.CHAIN));
  }

  @Test
  void calleesAndImplementationsAtAnyRemove() throws IOException {
    var shop =
        TinyCorpus.shop(folder)
            .method("Job.run", "Cart.total", "Ship.send", "Audit.sum")
            .override("Daily.run", "Job.run")
            .override("Hourly.run", "Job.run")
            .override("Nightly.run", "Daily.run");

    assertEquals(List.of("Audit.sum", "Cart.total", "Ship.send"), answers(shop, Kind.CALLEES));
    assertEquals(
        List.of("Daily.run", "Hourly.run", "Nightly.run"), answers(shop, Kind.IMPLEMENTATIONS));
  }

  @Test
  void controlsAreAboutText() throws IOException {
    var shop =
        TinyCorpus.shop(folder)
            .text("Pay.charge", "    raise 'Card was declined by the bank'")
            .text("Ship.send", "    # Cart")
            .text("Bill.render", "    ShoppingCart");

    assertEquals(List.of("Pay.charge"), answers(shop, Kind.CONTROL_MESSAGE));
    assertEquals(List.of("Bill.py", "Cart.py", "Ship.py"), answers(shop, Kind.CONTROL_MENTIONS));
  }

  @Test
  void aCallThatTheCompilerLeftOutRulesOutTheQuestion() throws IOException {
    var shop = TinyCorpus.shop(folder).text("Main.start", "    untyped.total()");

    assertThrows(IllegalArgumentException.class, () -> answers(shop, Kind.CALLERS));
  }

  @Test
  void dispatchRulesOutAQuestionOnCallers() throws IOException {
    var shop = TinyCorpus.shop(folder).override("GiftCart.total", "Cart.total");

    assertThrows(IllegalArgumentException.class, () -> answers(shop, Kind.CALLERS));
  }

  @Test
  void aChainWithTwoRoutesIsNotAsked() throws IOException {
    var shop =
        new TinyCorpus(folder)
            .method("A.a", "B.b")
            .method("B.b", "C.c", "D.d")
            .method("C.c", "E.e")
            .method("D.d", "E.e")
            .method("E.e");

    assertThrows(IllegalArgumentException.class, () -> answers(shop, Kind.CHAIN));
  }

  @Test
  void theSeedAloneDecidesAndNothingIsAskedTwice() throws IOException {
    var shop = TinyCorpus.shop(folder);
    for (int i = 0; i < 10; i++) {
      shop.method("Job" + i + ".run", "Cart.total", "Ship.send", "Audit.sum");
    }

    assertEquals(ten(shop.questions(1)), ten(shop.questions(1)));
    assertNotEquals(ten(shop.questions(1)), ten(shop.questions(2)));
    assertEquals(10, Set.copyOf(ten(shop.questions(1))).size());
  }

  private static List<Question> ten(Questions questions) {
    return Stream.generate(() -> questions.draw(Kind.CALLEES)).limit(10).toList();
  }

  private static List<String> answers(TinyCorpus corpus, Kind kind) throws IOException {
    return corpus.questions(1).draw(kind).answers();
  }
}
