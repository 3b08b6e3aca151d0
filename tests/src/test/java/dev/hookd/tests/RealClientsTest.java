package dev.hookd.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hookd.tests.harness.Command;
import dev.hookd.tests.harness.Installation;
import dev.hookd.tests.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the model is sent by each real client in HOSTS_DIR, set up by {@code install} alone. */
@EnabledIfEnvironmentVariable(named = "HOSTS_DIR", matches = ".+")
class RealClientsTest {
  private static final String SHELL_SEARCH = "grep -rl value_added .";

  @AutoClose private static final Sandbox sandbox = new Sandbox();

  @ParameterizedTest
  @CsvSource({"claude,2", "codex,1", "gemini,2", "opencode,2", "copilot,2", "qwen,2"})
  void eachSearchBringsItsNoteOnce(String host, int searches) {
    Path repository = installed(host, host);

    String sent = drive(host, repository, SHELL_SEARCH, "round_cents").run().ok().out();

    assertEquals(searches, count(sent, "[hookd]"), sent);
    assertEquals(1, count(sent, "4: return net + value_added(net)"), sent);
    assertTrue(
        searches == 1 || sent.substring(sent.lastIndexOf("[hookd]")).contains("printed_price"),
        sent);
  }

  /** Copilot runs Claude Code's hooks as well as its own. */
  @ParameterizedTest
  @CsvSource({"claude,local", "copilot,project"})
  void twoRegistrationsStillBringOneNote(String host, String claudeScope) {
    Path repository = installed(host, host + " twice");
    sandbox.hookd(repository, "install", "--host", "claude", "--scope", claudeScope).ok();

    String sent = drive(host, repository, SHELL_SEARCH, "").run().ok().out();

    assertEquals(1, count(sent, "[hookd]"), sent);
  }

  @ParameterizedTest
  @CsvSource({"claude", "codex"})
  void anEditByShellOrByToolBringsWhatItBroke(String host) throws IOException {
    Path repository = installed(host, host + " editing");
    sandbox.hookd(repository, "start", "--wait").ok();
    String shellEdit =
        "sed 's/value_added(net)/value_added(net, rate)/' tax.py > new && cat new > tax.py";
    String calls =
        new ObjectMapper().writeValueAsString(renaming(host, repository.resolve("tax.py")));

    String sent = drive(host, repository, shellEdit, "").env("DRIVE_CALLS", calls).run().ok().out();

    assertEquals(1, count(sent, "Now broken: too few arguments for value_added"), sent);
    assertEquals(1, count(sent, "Now broken: round_cents is gone"), sent);
  }

  /** The calls by which a host's own tool renames round_cents. */
  private static List<Map<String, Object>> renaming(String host, Path file) {
    if (host.equals("codex")) {
      String patch =
          "*** Begin Patch\\n*** Update File: tax.py\\n@@\\n-def round_cents(amount):\\n+def rounded(amount):\\n*** End Patch";
      return List.of(
          Map.of("tool", "exec", "input", "text(await tools.apply_patch('" + patch + "'))"));
    }
    var edit =
        Map.of("file_path", file.toString(), "old_string", "round_cents", "new_string", "rounded");
    return List.of(
        Map.of("tool", "Read", "input", Map.of("file_path", file.toString())),
        Map.of("tool", "Edit", "input", edit));
  }

  @Test
  void aQueryAnswersInsideCodexsSandbox() {
    Path repository = installed("codex", "sandboxed");
    String query = "'" + sandbox.installation().client() + "' callers value_added";

    String sent = drive("codex", repository, query, "").env("DRIVE_SANDBOX", "1").run().ok().out();

    assertTrue(sent.contains("return net + value_added(net)"), sent);
  }

  /** Each row is a host, its tool for reading, and a file of rules that withhold bill.py. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          claude | Read      | .claude/settings.local.json | {"permissions": {"deny": ["Read(bill.py)"]}}
          claude | Read      | .claude/settings.local.json | {"hooks": {"PreToolUse": [{"matcher": "Read", "hooks": [{"type": "command", "command": "exit 2"}]}]}}
          gemini | read_file | .gitignore                  | bill.py
          qwen   | read_file | .qwenignore                 | bill.py
          """)
  void whatTheHostRefusesToReadIsNotQuoted(String host, String tool, String file, String rules) {
    Path repository = installed(host, host + " refusing " + rules.hashCode());
    sandbox.git(repository, "add", "-A");
    Sandbox.write(repository.resolve(file), rules);
    String read =
        "[{\"tool\": \"%s\", \"input\": {\"file_path\": \"%s\"}}]"
            .formatted(tool, repository.resolve("bill.py"));

    String sent =
        drive(host, repository, SHELL_SEARCH, "").env("DRIVE_CALLS", read).run().ok().out();

    assertTrue(sent.contains("[hookd]"), sent);
    assertEquals(0, count(sent, "return net + value_added(net)"), sent);
  }

  @ParameterizedTest
  @CsvSource({"claude", "codex", "gemini", "opencode", "copilot", "qwen"})
  void aPromptBringsItsNoteOnceAndTheSearchThatChecksItNone(String host) {
    String sent =
        drive(host, installed(host, host + " prompt"), SHELL_SEARCH, "")
            .env("DRIVE_PROMPT", "Who calls value_added?")
            .run()
            .ok()
            .out();
    assertEquals(1, count(sent, "[hookd] Source folders"), sent);
    assertEquals(1, count(sent, "[hookd] What this request names"), sent);
    assertEquals(1, count(sent, "4: return net + value_added(net)"), sent);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          claude | {"tool": "Agent", "input": {"description": "Look", "prompt": "%s", "run_in_background": false}}
          codex  | {"tool": "spawn_agent", "namespace": "collaboration", "input": {"task_name": "a", "message": "%s"}}, {"tool": "wait_agent", "namespace": "collaboration", "input": {}}
          """)
  void aSubagentGetsTheNoteOnItsTask(String host, String calls) {
    String script = "[" + calls.formatted("DRIVE-MAIN Who calls round_cents?") + "]";
    String sent =
        drive(host, installed(host, host + " subagent"), "pwd", "")
            .env("DRIVE_CALLS", script)
            .run()
            .ok()
            .out();
    assertEquals(1, count(sent, "7: return str(round_cents(amount))"), sent);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          claude | {"tool": "Read", "input": {"file_path": "%1$s"}}, {"tool": "Edit", "input": {"file_path": "%1$s", "old_string": "def value_added(net)", "new_string": "def value_added(net, rate)"}}
          codex  | {"tool": "exec", "input": "text(await tools.apply_patch(`*** Begin Patch\\n*** Update File: tax.py\\n@@\\n-def value_added(net):\\n+def value_added(net, rate):\\n*** End Patch`))"}
          """)
  void anEditThatBreaksACallBringsItsNoteOnce(String host, String calls) {
    Path repository = installed(host, host + " edit");
    String script = "[" + calls.formatted(repository.resolve("tax.py")) + "]";
    String sent = drive(host, repository, "pwd", "").env("DRIVE_CALLS", script).run().ok().out();
    assertEquals(1, count(sent, "[hookd] After this edit"), sent);
    assertEquals(1, count(sent, "4: return net + value_added(net)"), sent);
  }

  /** On a busy machine the first update can outlast the hook, and the note comes a call later. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          claude | [{"tool": "Bash", "input": {"command": "date"}}]
          codex  | [{"tool": "exec", "input": "await tools.exec_command({cmd: `date`})"}]
          """)
  void soDoesAShellCommandThatWrote(String host, String nextCall) {
    String command = "sed -i 's/def value_added(net)/def value_added(net, rate)/' tax.py";
    String sent =
        drive(host, installed(host, host + " sed"), command, "")
            .env("DRIVE_CALLS", nextCall)
            .run()
            .ok()
            .out();
    assertEquals(1, count(sent, "[hookd] After this edit"), sent);
  }

  private static Path installed(String host, String name) {
    assumeTrue(Files.exists(Path.of(System.getenv("HOSTS_DIR"), "node_modules/.bin", host)));
    Path repository = sandbox.repository("shop for " + name, TaxFixture.FILES);
    sandbox.hookd(repository, "install", "--host", host, "--scope", "project").ok();
    // On a busy machine a cold builder can outlast the hook's patience.
    sandbox.hookd(repository, "start", "--wait").ok();
    return repository;
  }

  private static Command drive(String host, Path repository, String command, String pattern) {
    Path drive = Installation.CHECKOUT.resolve("tests/drive/drive");
    return sandbox
        .command(repository, drive, host, repository.toString(), command, pattern)
        .env("HOSTS_DIR", System.getenv("HOSTS_DIR"));
  }

  private static long count(String text, String part) {
    return Pattern.compile(part, Pattern.LITERAL).matcher(text).results().count();
  }
}
