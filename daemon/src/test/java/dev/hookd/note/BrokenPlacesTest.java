package dev.hookd.note;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.calls.SampleRepository;
import dev.hookd.calls.Snapshots;
import dev.hookd.host.Event;
import dev.hookd.host.Hosts;
import dev.hookd.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The note after an edit. */
class BrokenPlacesTest {
  private static final String TAX = "def vat_of(net):\n    return net * 0.2\n";

  private final Notes notes = new Notes(() -> Settings.DEFAULT, List.of(new BrokenPlaces()));
  private SampleRepository repository;

  @BeforeEach
  void write(@TempDir Path folder) throws IOException {
    repository =
        new SampleRepository(
            folder,
            "--- tax.py\n"
                + TAX
                + """
            --- bill.py
            from tax import vat_of
            def gross(net):
                return net + vat_of(net)
            def refund(net):
                return -vat_of(net)
            """);
  }

  @AfterEach
  void close() {
    repository.close();
  }

  @Test
  void eachPlaceIsNamedOnceWhileLinesMove() throws IOException {
    String note = edit("tax.py", "(net)", "(net, rate)");
    Snapshots.assertMatches("notes/after-edit", "edit tax.py", note);
    assertEquals("", edit("tax.py", "0.2", "rate"));
    assertEquals("", edit("bill.py", "+ vat_of(net)", "+ vat_of(\n        net, 0.2)"));
    String next = edit("bill.py", "def refund", "def fresh():\n    vat_of(1)\ndef refund");
    assertTrue(next.contains("vat_of(1)") && !next.contains("refund"), next);
  }

  @Test
  void anEditThatBreaksNothingGetsNoNote() throws IOException {
    assertEquals("", edit("tax.py", "(net)", "(net, rate=0.2)"));
    assertEquals("", edit("bill.py", "-vat_of(net)", "not_written_yet(net)"));
  }

  @Test
  void aHalfWrittenFileIsJudgedOnceItIsWhole() throws IOException {
    assertEquals("", edit("tax.py", TAX, "def vat_on(net,\n"));
    assertTrue(
        edit("tax.py", "def vat_on(net,\n", TAX.replace("_of", "_on"))
            .contains("vat_on in its place"));
  }

  @Test
  void aFileThatWasSeenEmptyBetweenTwoWritesHidesNothing() throws IOException {
    repository.replace("tax.py", TAX, "");
    repository.write("tax.py", TAX.replace("(net)", "(net, rate)"));
    repository.reindex();
    String note = notes.answer(eventFor("tax.py"), repository).note();
    assertTrue(note.contains("too few arguments") && !note.contains("gone"), note);
  }

  @Test
  void aShellCommandsWritesCount() throws IOException {
    Event event = repository.run("rm tax.py");
    repository.reindex();
    assertTrue(notes.answer(event, repository).note().contains("vat_of is gone from tax.py"));
  }

  @Test
  void aShellCommandThatBreaksNothingIsExplainedAsNoSearch() throws IOException {
    Event event = repository.run("cp bill.py copy.py && ls | grep vat_of");
    repository.reindex();
    assertEquals(
        Outcome.silence("the search only filters another command's output"),
        notes.answer(event, repository));
  }

  @Test
  void harmlessWritesAreJudgedOnceAndHalfWrittenOnesKept() throws IOException {
    Event harmless = repository.run("echo 'RATE = 1' >> bill.py");
    repository.reindex();
    assertEquals("", notes.answer(harmless, repository).note());
    assertTrue(repository.recent(List.of()).files().isEmpty());
    Event begun = repository.run("echo 'def vat_on(net,' > tax.py");
    repository.reindex();
    assertEquals("", notes.answer(begun, repository).note());
    Event ended = repository.run("echo 'rate): pass' >> tax.py");
    repository.reindex();
    assertTrue(notes.answer(ended, repository).note().contains("vat_of is gone"));
  }

  @Test
  void aFileThatIsNowIgnoredIsNotGone() throws IOException {
    Event event = repository.run("echo tax.py > .hookdignore");
    repository.reindex();
    assertEquals("", notes.answer(event, repository).note());
  }

  @Test
  void nothingOfAWithheldFileIsSaid() throws IOException {
    repository.denied.add("tax.py");
    assertFalse(edit("tax.py", "vat_of", "secret_of").contains("secret"));
  }

  @Test
  void aBrokenPlaceInAWithheldFileIsNamedWithoutItsCode() throws IOException {
    repository.denied.add("bill.py");
    String note = edit("tax.py", "(net)", "(net, rate)");
    assertTrue(note.contains("bill.py:3") && !note.contains("net + vat_of"), note);
  }

  private String edit(String path, String before, String after) throws IOException {
    repository.replace(path, before, after);
    return notes.answer(eventFor(path), repository).note();
  }

  private Event eventFor(String path) {
    ObjectNode payload = JsonNodeFactory.instance.objectNode();
    payload.put("session_id", "session").put("cwd", repository.root().toString());
    payload.put("hook_event_name", "PostToolUse").put("tool_name", "Edit");
    payload.putObject("tool_input").put("file_path", repository.root().resolve(path).toString());
    payload.putObject("tool_response");
    return Hosts.read(payload, repository.root());
  }
}
