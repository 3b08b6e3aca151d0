package dev.hookd.install;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HostCheckTest {
  private Machine machine;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    machine = new Machine(scratch);
  }

  @Test
  void asksForInstallUntilItIsDoneAndAgainOnceHookdHasMoved() throws IOException {
    assertRemedies("run `hookd install`");
    machine.install(AgentHost.CLAUDE, Scope.LOCAL);
    assertRemedies();
    machine.bin = Path.of("/opt/bin");
    assertRemedies("run `hookd install --host claude --scope local`");
  }

  @Test
  void anMcpServerOfAnotherInstallationIsNamedAndRenewedWithTheHooks() throws IOException {
    machine.plan().install(AgentHost.CLAUDE, Scope.LOCAL, /* mcp= */ true).apply();
    machine.bin = Path.of("/opt/bin");
    String remedy = "run `hookd install --host claude --scope local`";
    assertRemedies(remedy, remedy);
    machine.install(AgentHost.CLAUDE, Scope.LOCAL);
    assertRemedies();
    assertTrue(machine.snapshot().get(machine.user.resolve(".claude.json")).contains("/opt/bin/"));
  }

  @Test
  void sharedSettingsNeedTheClientOnThePath() throws IOException {
    machine.install(AgentHost.GEMINI, Scope.PROJECT);
    assertRemedies("add " + machine.bin + " to the PATH");
    machine.write("../user/.local/bin/hook-client", "").toFile().setExecutable(true);
    assertRemedies();
  }

  @Test
  void codexNeedsApproval() throws IOException {
    machine.install(AgentHost.CODEX, Scope.USER);
    assertRemedies("start Codex, and run /hooks");
    String key = machine.user.resolve(".codex/hooks.json") + ":post_tool_use:0:0";
    String approval = "[hooks.state.'" + key + "']\ntrusted_hash = 'x'\n";
    machine.write("../user/.codex/config.toml", approval);
    assertRemedies("start Codex, and run /hooks");
    machine.write(
        "../user/.codex/config.toml",
        approval + approval.replace("post_tool_use", "user_prompt_submit"));
    assertRemedies();
  }

  @Test
  void namesTheHooksThatAnOlderSetUpLacksAndInstallAddsThem() throws IOException {
    String hook =
        "[{\"hooks\": [{\"type\": \"command\", \"command\": \"/old/hook-client hook 2>/dev/null || true\"}]}]";
    machine.write(".gemini/settings.json", "{\"hooks\": {\"AfterTool\": " + hook + "}}");
    String text = HostCheck.of(machine.places()).get(0).text();
    assertTrue(text.endsWith("missing for SessionStart, BeforeAgent"), text);
    machine.install(AgentHost.GEMINI, Scope.PROJECT);
    machine.write("../user/.local/bin/hook-client", "").toFile().setExecutable(true);
    assertRemedies();
  }

  @Test
  void noticesHooksThatAreTurnedOffOrUnreadable() throws IOException {
    machine.install(AgentHost.CLAUDE, Scope.LOCAL);
    machine.write(".claude/settings.json", "{\"disableAllHooks\": true}");
    assertRemedies("take disableAllHooks out of them");
    machine.write(".claude/settings.json", "{");
    assertRemedies("fix that file, then run `hookd install`");
  }

  @Test
  void knowsWhichHostsSkipAFileWithCommentsOrAMark() throws IOException {
    machine.write(".claude/settings.local.json", "\uFEFF{ /* mine */ }");
    machine.write("../user/.gemini/settings.json", "\uFEFF{ /* mine */ }");
    machine.write("../user/.qwen/settings.json", "\uFEFF{ /* mine */ }");
    machine.install(AgentHost.CLAUDE, Scope.LOCAL);
    machine.install(AgentHost.GEMINI, Scope.USER);
    machine.install(AgentHost.QWEN, Scope.USER);
    assertRemedies("take the comments out of it", "take the byte order mark out of it");
  }

  private void assertRemedies(String... expected) {
    var problems = HostCheck.of(machine.places()).stream().filter(finding -> !finding.ok());
    assertEquals(List.of(expected), problems.map(HostCheck.Finding::remedy).toList());
  }
}
