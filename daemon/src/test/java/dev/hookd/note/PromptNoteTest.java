package dev.hookd.note;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.calls.SampleRepository;
import dev.hookd.calls.Snapshots;
import dev.hookd.settings.Part;
import dev.hookd.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Prompts about a small shop, and what the model is sent along with each. */
class PromptNoteTest {
  private static SampleRepository shop;
  private final Notes notes = new Notes(() -> Settings.DEFAULT);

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
      delimiterString = "::",
      quoteCharacter = '\'',
      textBlock =
          """
          question    :: Who calls Rates.convert?
          chain       :: Trace the way from OrderApi.submit to Rates.convert
          explanation :: Explain how Checkout.finish works
          work        :: Add a parameter for the country to vat_of
          type        :: What implements `Priced`?
          line        :: Who uses the function at tax/rates.py:2?
          file        :: Tidy up quote.py
          """)
  void noteIsAsRecorded(String name, String prompt) throws IOException {
    Snapshots.assertMatches("prompts/" + name, prompt, on(prompt));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "who calls vat_of",
        "vat_of: upstream, three levels please",
        "Wer ruft vat_of auf?",
        "谁调用了vat_of函数?",
        "I am about to touch `vat_of()`. What depends on it?",
        "Is vat_of dead code?"
      })
  void anyWordingOfAQuestionGetsTheCallersAndTheirs(String prompt) {
    String note = on(prompt);
    assertTrue(note.contains("return net + levy(net)") && note.contains("their callers"), note);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "yes, go ahead and finish",
        "What is the total? Sum it up and submit a report.",
        "Push it to GitHub",
        "Who calls no_such_function?",
        "Who calls String.total?",
        "<task-notification>vat_of is done</task-notification>",
        "<system-reminder>The user opened vat_of</system-reminder> thanks"
      })
  void plainWordsAndTheHostsOwnTextGetNothing(String prompt) {
    assertEquals("", on(prompt));
  }

  @Test
  void aStackTraceGetsItsInnermostFrames() {
    String note =
        on(
            """
        It crashes:
        Traceback (most recent call last):
          File "/srv/app/web/main.py", line 5, in boot
          File "/srv/app/tax/bill.py", line 5, in gross
          File "/srv/app/tax/rates.py", line 3, in vat_of
        TypeError
        """);
    assertTrue(
        note.contains("return net * rate") && note.contains("gross") && !note.contains("boot"),
        note);
  }

  @Test
  void theSearchThatChecksItGetsNoRepeat() throws IOException {
    on("Who calls vat_of?");
    assertEquals(Reason.ALREADY_SAID.silence(), notes.answer(shop.run("grep -rn vat_of ."), shop));
    assertEquals("", on("Who calls vat_of?"));
  }

  @Test
  void aNewTurnIsToldAfreshSinceTheLastMayHaveBeenRewound() {
    String first = inTurn("1");
    assertEquals("", inTurn("1"));
    assertFalse(first.isEmpty());
    assertEquals(first, inTurn("2"));
  }

  @Test
  void theSettingSwitchesItOff() {
    var parts = EnumSet.complementOf(EnumSet.of(Part.PROMPT));
    var off = new Notes(() -> new Settings(2_500, 6_000, 30, parts));
    assertEquals(Reason.SWITCHED_OFF.silence(), off.answer(shop.prompt("Who calls vat_of?"), shop));
  }

  @Test
  void aConversationStartsWithTheSourceFoldersAndAResumedOneWithNothing() throws IOException {
    Snapshots.assertMatches(
        "prompts/start",
        "claude",
        notes.answer(shop.event("SessionStart", "source", "startup"), shop).note());
    assertFalse(notes.answer(shop.event("SessionStart", "source", "resume"), shop).hasNote());
  }

  @Test
  void aHubKeepsItsShortListsWholeAndAPlanGetsNothing(@TempDir Path folder) throws IOException {
    String users =
        IntStream.range(0, 600)
            .mapToObj("def user_%d():\n    hub_of()\n"::formatted)
            .collect(joining());
    try (var wide =
        new SampleRepository(
            folder, "--- a.py\ndef leaf_of(): pass\ndef hub_of():\n    leaf_of()\n" + users)) {
      String note = notes.answer(wide.prompt("What does hub_of call?"), wide).note();
      assertTrue(note.contains("it calls 1 function of this repository (all)"), note);
      assertTrue(note.contains("592 more left out") && note.length() < 2_000, note);
      String plan =
          IntStream.range(0, 12).mapToObj("- change user_%d\n"::formatted).collect(joining());
      assertEquals("", notes.answer(wide.prompt(plan), wide).note());
    }
  }

  @Test
  void aLongPlanGetsPlacesAndCallersButNoCode() {
    String note = on("Rename vat_of.\n\n" + "Keep the rest as it is. ".repeat(100));
    assertTrue(note.startsWith("[hookd] What this request names.\nvat_of"), note);
    assertTrue(note.contains("gross") && !note.contains("its code"), note);
  }

  @Test
  void aFlowStartsFromOneOverload() {
    String note = on("Explain how Cart.total works");
    assertEquals(1, note.lines().filter(line -> line.startsWith("Cart.total(")).count(), note);
  }

  @Test
  void workGetsOnlyThePlaceOfATestClass() {
    String note = on("Fix the rounding, and make CartTest pass");
    assertTrue(note.contains("CartTest.java:") && !note.contains("its code"), note);
  }

  @Test
  void testsNamedBesideWorkTakeNoRoomFromIt(@TempDir Path folder) throws IOException {
    List<String> tests = IntStream.range(0, 6).mapToObj("test_case_%d"::formatted).toList();
    String suite = tests.stream().map("def %s():\n    assert 7\n"::formatted).collect(joining());
    String prompt = "Fix round_off, and run " + String.join(" ", tests);
    String note =
        on(folder, "--- a.py\ndef round_off():\n    return 5\n--- test_a.py\n" + suite, prompt);
    assertTrue(note.contains("return 5") && !note.contains("assert 7"), note);
  }

  @Test
  void aTypeThatQualifiesOneNameTellsWhichOfAnotherIsMeant(@TempDir Path folder)
      throws IOException {
    String files =
        """
        --- Till.java
        class Till { void openUp() {} int addUp() { return 1; } }
        --- Safe.java
        class Safe { int addUp() { return 2; } }
        """;
    String note = on(folder, files, "Fix addUp, which Till.openUp needs");
    assertTrue(note.contains("Till.addUp") && !note.contains("Safe.addUp"), note);
  }

  @Test
  void anOrderGetsOnlyThePlacesOfAPlainWordsNamesakes(@TempDir Path folder) throws IOException {
    String files =
        "--- a.py\nclass Till:\n  def clear(s): pass\nclass Safe:\n  def clear(s): pass\n";
    String note = on(folder, files, "Make the sandbox refuse `clear`");
    assertTrue(note.contains("any of 2 definitions") && !note.contains("its code"), note);
  }

  @Test
  void aDocstringMakesWayForCodeThatWouldNotFit(@TempDir Path folder) throws IOException {
    String function = "def %s(\n    a,\n):\n    r'''Rounds.\n%s    '''\n    return a + 5\n";
    String files =
        "--- a.py\n"
            + function.formatted("round_up", "    More.\n".repeat(200))
            + function.formatted("round_off", "    More.\n".repeat(20));
    String note = on(folder, files, "Fix round_up and round_off");
    assertTrue(
        note.contains(
            "without the docstring:\n    1: def round_up(\n    2:     a,\n    3: ):\n    206:"),
        note);
    assertEquals(20, note.lines().filter(line -> line.endsWith("More.")).count(), note);
  }

  @Test
  void namesakesAreToldApartOnceForAllOverloads(@TempDir Path folder) throws IOException {
    String files =
        """
        --- Till.java
        class Till { void addUp() {} void addUp(int a) {} }
        --- Safe.java
        class Safe { void addUp() {} void lock() { addUp(); } }
        """;
    String note = on(folder, files, "Who calls Till.addUp?");
    assertEquals(1, note.lines().filter(line -> line.contains("told apart")).count(), note);
  }

  @Test
  void changeToAThinFunctionGetsTheCodeThatDoesItsWork(@TempDir Path folder) throws IOException {
    String files =
        """
        --- port.py
        def port_of(text):
            return checked(int(text))
        def checked(port):
            if port < 1:
                raise ValueError(port)
            return port
        """;
    String note = on(folder, files, "fix: allow zero in port_of");
    assertTrue(note.contains("if port < 1:") && !note.contains("no overrides"), note);
  }

  @Test
  void shortTypeInAnUnclearPromptGetsItsCode(@TempDir Path folder) throws IOException {
    String files = "--- Till.java\nclass CashTill {\n  int open() { return 41; }\n}\n";
    String note = on(folder, files, "CashTill is off by one");
    assertTrue(note.contains("return 41;"), note);
  }

  @Test
  void testThatARunnerFindsByItsNameIsNotCalledByNothing(@TempDir Path folder) throws IOException {
    String files =
        """
        --- port.py
        def port_of(text): return int(text)
        --- test_port.py
        from port import port_of
        def test_zero(): port_of("0")
        """;
    String note = on(folder, files, "Who calls port_of, and test_zero?");
    assertTrue(note.contains("1 test by the test runner alone"), note);
    assertTrue(note.contains("no calls in this repository, but a test runner may run it"), note);
  }

  private String on(Path folder, String files, String prompt) throws IOException {
    try (var repository = new SampleRepository(folder, files)) {
      return notes.answer(repository.prompt(prompt), repository).note();
    }
  }

  private String inTurn(String turn) {
    return notes
        .answer(
            shop.event("UserPromptSubmit", "prompt", "Who calls vat_of?", "prompt_id", turn), shop)
        .note();
  }

  private String on(String prompt) {
    return notes.answer(shop.prompt(prompt), shop).note();
  }
}
