package dev.hookd.note;

import static org.junit.jupiter.api.Assertions.assertEquals;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

  private static final String TILL =
      """
      class Till:
          def ring(self):
              return self.drawer
          @property
          def drawer(self):
              return find_drawer()
      def find_drawer():
          raise KeyError("there is no drawer here")
      register = Till()
      """;

  private static final int STAGES = 100;
  private static SampleRepository shop;

  @BeforeAll
  static void index(@TempDir Path folder) throws IOException {
    shop = new SampleRepository(folder, "--- orders.py\n" + ORDERS + "--- stages.py\n" + stages());
  }

  @AfterAll
  static void close() {
    shop.close();
  }

  @Test
  void quotedMessageLeadsToTheFunctionThatHoldsIt() throws IOException {
    String prompt = "Why does place_order fail with \"no means of payment for 17\"?";
    Snapshots.assertMatches("prompts/flow", prompt, on(prompt));
  }

  @Test
  void smallFlowIsGivenAsCode() {
    String note = on("Explain how place_order works");
    assertTrue(note.contains("it leads to log_order") && !note.contains("part of what"), note);
  }

  @Test
  void wideFlowIsMappedAndPlainWordsChooseWhatIsKept() {
    String note = on("Trace run_stages down to where refunds are booked");
    assertTrue(
        note.contains("    stage_99 stages.py:595-599\n      book_refund stages.py:601-605"), note);
    assertFalse(on("Explain run_stages()").contains("book_refund"));
    assertTrue(note.lines().filter(line -> line.contains(" stage_")).count() < STAGES, note);
  }

  @Test
  void flowStartsAtTheFunctionWhateverIsNamedBeforeIt() {
    String note = on("With `CHECKS` empty, what happens in run_stages() before refunds?");
    assertTrue(note.contains("book_refund stages.py") && note.contains("CHECKS"), note);
  }

  @Test
  void whoInAQuestionOnAFlowAsksForCallersOnlyWithSuchAVerb() {
    assertTrue(on("Who books refunds, and how does run_stages get there?").contains("book_refund"));
    assertTrue(on("Explain who else calls settle()").contains("their callers"));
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

  @Test
  void flowPassesThroughAPropertyThatRunsCode(@TempDir Path folder) throws IOException {
    String note = on(folder, TILL, "Why does ring() say \"there is no drawer here\"?");
    assertTrue(note.contains("(read on line 3)") && note.contains("code of find_drawer"), note);
  }

  @ParameterizedTest
  @ValueSource(strings = {"till.drawer", "register.ring()", "calling ring on it"})
  void flowStartsAsItsUsersWriteIt(String start, @TempDir Path folder) throws IOException {
    String question = "Why does %s say \"there is no drawer here\"?";
    String note = on(folder, TILL, question.formatted(start));
    assertTrue(note.contains("code of find_drawer"), note);
  }

  @Test
  void settingAPropertyIsNoRead(@TempDir Path folder) throws IOException {
    String code =
        """
        class Till:
            def fill_up(self):
                self.level = 1
            @property
            def level(self): return 0
            @level.setter
            def level(self, value): warn_clerk()
        def warn_clerk():
            raise KeyError("the drawer is too full")
        """;
    String note = on(folder, code, "Why does fill_up say \"the drawer is too full\"?");
    assertTrue(note.contains("(set on line 3)"), note);
  }

  @Test
  void callOnAValueFromElsewhereNamesNothing(@TempDir Path folder) throws IOException {
    assertEquals("", on(folder, "class Till:\n    def ring(s): pass\n", "Explain phone.ring()"));
  }

  @Test
  void ofManyOverridesOnlyThoseThatThePromptPointsToAreFollowed(@TempDir Path folder)
      throws IOException {
    String step = "class %s(Step):\n    def run(self):\n%s        %s\n";
    String filler = "        print(1)\n".repeat(4);
    var code = new StringBuilder("class Step:\n    def run(self): pass\nclass Audited: pass\n");
    for (int i = 0; i < 20; i++) {
      code.append(step.formatted("Plain" + i, filler, i == 7 ? "Audited()" : "pass"));
    }
    code.append(step.formatted("Refund", filler, "pass"));
    code.append("def run_all(step: Step, other):\n    step.run()\n    other.close_up()\n");
    code.append("class Till:\n    def close_up(self): pass\n");
    String note = on(folder, code.toString(), "How does run_all do refunds with `Audited`?");
    assertTrue(note.contains("the code of Refund.run") && note.contains("Plain7.run"), note);
    assertFalse(note.contains("Plain8"), note);
  }

  private static String on(Path folder, String code, String prompt) throws IOException {
    try (var repository = new SampleRepository(folder, "--- a.py\n" + code)) {
      return new Notes(() -> Settings.DEFAULT).answer(repository.prompt(prompt), repository).note();
    }
  }

  /** One function calls a hundred alike, of which the last calls one more. */
  private static String stages() {
    String function = "def %s():\n    a = 1\n    b = 2\n    c = 3\n    %s()\n\n";
    var text = new StringBuilder();
    var calls = new StringBuilder("def run_stages():\n    ");
    for (int i = 0; i < STAGES; i++) {
      text.append(function.formatted("stage_" + i, i == STAGES - 1 ? "book_refund" : "print"));
      calls.append("stage_" + i + "(); ");
    }
    return text + function.formatted("book_refund", "print") + calls;
  }

  private static String on(String prompt) {
    return new Notes(() -> Settings.DEFAULT).answer(shop.prompt(prompt), shop).note();
  }
}
