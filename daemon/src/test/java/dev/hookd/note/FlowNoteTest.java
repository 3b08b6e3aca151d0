package dev.hookd.note;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.calls.SampleRepository;
import dev.hookd.calls.Snapshots;
import dev.hookd.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which way a note takes for a prompt that asks about a flow. */
class FlowNoteTest {
  private static final String ORDERS =
      """
      def place_order(order):
          log_order(order)
          for check in CHECKS:
              check(order)
          settle(order)

      def log_order(order):
          line = str(order)
          line = line.strip()
          print(line)

      def settle(order):
          if order.total:
              charge_card(order)

      def charge_card(order):
          if order.card is None:
              raise ValueError("no means of payment for %s" % order)
          retry_payment(order)

      def retry_payment(order):
          for attempt in range(3):
              if order.pay():
                  return

      def check_stock(order):
          count_items(order)

      def count_items(order):
          return len(order.items)

      CHECKS = [
          check_stock,
      ]
      """;

  private static SampleRepository shop;

  @BeforeAll
  static void index(@TempDir Path folder) throws IOException {
    shop = new SampleRepository(folder, "--- orders.py\n" + ORDERS);
  }

  @AfterAll
  static void close() {
    shop.close();
  }

  @Test
  void plainWordsChooseTheWay() throws IOException {
    String prompt = "Explain how place_order ends up retrying failed payments";
    Snapshots.assertMatches("prompts/flow", prompt, on(prompt));
  }

  @Test
  void quotedMessageLeadsToTheFunctionThatHoldsIt() {
    String note = on("Why does place_order fail with \"no means of payment for 17\"?");
    assertTrue(
        note.contains("the code of charge_card") && !note.contains("the code of retry"), note);
  }

  @Test
  void singleWordChoosesNothing() {
    String note = on("Explain how place_order treats a card these days");
    assertFalse(note.contains("one way on"), note);
    assertTrue(note.contains("it leads to log_order"), note);
  }

  @Test
  void wayToAnotherNameMayPassThroughATable() {
    String note = on("How does place_order get to count_items?");
    assertTrue(note.contains("CHECKS  orders.py:32-34  (taken as a value on line 3)"), note);
    assertFalse(note.contains("chosen by") || note.contains("shortest"), note);
  }

  @Test
  void chainOfCallsBringsTheCodeOfItsSteps() {
    String note = on("How does place_order get to retry_payment?");
    assertTrue(note.contains("a shortest chain") && note.contains("the code of settle"), note);
    assertFalse(note.contains("one way on") || note.contains("def log_order"), note);
  }

  private static String on(String prompt) {
    return new Notes(() -> Settings.DEFAULT).answer(shop.prompt(prompt), shop).note();
  }
}
