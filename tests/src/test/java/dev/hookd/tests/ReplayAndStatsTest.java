package dev.hookd.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.tests.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ReplayAndStatsTest {
  private static final String SHOP =
      """
      --- tax.py
      def vat_of(net):
          return net * 0.2
      --- bill.py
      from tax import vat_of
      def total(net):
          return net + vat_of(net)
      """;

  private static final String ROLLOUT =
      """
      {"type":"session_meta","payload":{"cwd":"%s"}}
      {"type":"response_item","payload":{"type":"function_call","name":"shell","call_id":"1","arguments":"{\\"command\\":[\\"bash\\",\\"-lc\\",\\"rg -l vat_of\\"]}"}}
      {"type":"response_item","payload":{"type":"function_call_output","call_id":"1","output":"{\\"output\\":\\"bill.py\\\\ntax.py\\\\n\\"}"}}
      {"type":"response_item","payload":{"type":"function_call","name":"exec_command","call_id":"2","arguments":"{\\"cmd\\":\\"sed -n 3p bill.py\\"}"}}
      {"type":"response_item","payload":{"type":"function_call_output","call_id":"2","output":"    return net + vat_of(net)"}}
      {"type":"respo""";

  @AutoClose private final Sandbox sandbox = new Sandbox();

  @Test
  void replayFindsTheRepositorysTranscriptsAndNeedsNoSetUp() {
    Path shop = sandbox.repository("my shop", SHOP);
    assertTrue(sandbox.hookd(shop, "replay").exits(1).err().contains("no transcripts of"));
    assertTrue(sandbox.hookd(shop, "replay", "tax.py").exits(1).err().contains("no transcript"));
    Sandbox.write(sandbox.home().resolve(".codex/sessions/rollout.jsonl"), ROLLOUT.formatted(shop));

    JsonNode report = sandbox.hookd(shop, "replay", "--json").ok().json();

    assertEquals(2, report.path("calls").asInt());
    for (String field : new String[] {"searches", "notes", "calls_answered", "broken_lines"}) {
      assertEquals(1, report.path(field).asInt(), field);
    }
  }

  @Test
  void statsCountWhatTheHookSaidAndKeepNoSourceText() throws IOException {
    Path shop = sandbox.repository("shop", SHOP);
    sandbox.hookd(shop, "start", "--wait").ok();
    String note = sandbox.noteAfter(shop, "grep -rl vat_of .");
    sandbox.noteAfter(shop, "grep -rn no_such_name .");
    sandbox.hookd(shop, "stop").ok();

    JsonNode stats = sandbox.hookd(shop, "stats", "--json").ok().json();

    assertEquals(2, stats.path("searches").asInt());
    assertEquals(1, stats.path("notes").asInt());
    assertEquals(note.length(), stats.path("note_chars").asInt());
    String saved = Files.readString(sandbox.hookdHome().resolve("state/stats.json"));
    assertFalse(
        saved.contains("vat_of") || saved.contains("no_such_name") || saved.contains("shop"));
  }
}
