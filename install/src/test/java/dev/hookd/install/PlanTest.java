package dev.hookd.install;

import static dev.hookd.install.AgentHost.CLAUDE;
import static dev.hookd.install.AgentHost.CODEX;
import static dev.hookd.install.AgentHost.CURSOR;
import static dev.hookd.install.AgentHost.GEMINI;
import static dev.hookd.install.AgentHost.OPENCODE;
import static dev.hookd.install.Scope.LOCAL;
import static dev.hookd.install.Scope.PROJECT;
import static dev.hookd.install.Scope.USER;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlanTest {
  private static final String SETTINGS = ".claude/settings.json";

  private Machine machine;

  @BeforeEach
  void setUp(@TempDir Path scratch) throws IOException {
    machine = new Machine(scratch);
  }

  @ParameterizedTest
  @EnumSource
  void installsOnceAndLeavesNoTraceAtEveryScope(AgentHost host) throws IOException {
    var before = machine.snapshot();
    for (Scope scope : host.scopes()) {
      machine.plan().install(host, scope, /* mcp= */ true).apply();
      var installed = machine.snapshot();
      assertNotEquals(before, installed);
      String everything = String.join("", installed.values());
      assertEquals(scope != PROJECT, everything.contains("brien"), "a path of this machine");

      Plan again = machine.plan().install(host, scope, /* mcp= */ true);
      assertEquals(List.of(), again.diff());
      again.apply();
      assertEquals(installed, machine.snapshot());

      machine.uninstall(host, scope);
      assertEquals(before, machine.snapshot());
    }
  }

  @Test
  void followsTheFilesIndentationAndLeavesCommentsWithTheirValues() throws IOException {
    Path file = machine.write(".bob/mcp.json", "{\r\n\t\"z\": 1.50 // why\r\n}");
    machine.install(AgentHost.BOB, PROJECT);
    assertEquals(
        """
        {
        \t"z": 1.50, // why
        \t"mcpServers": {
        \t\t"hookd": {
        \t\t\t"command": "hookd",
        \t\t\t"args": [
        \t\t\t\t"mcp"
        \t\t\t]
        \t\t}
        \t}
        }"""
            .replace("\n", "\r\n"),
        Files.readString(file));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " \n",
        "\uFEFF",
        "{}",
        "{ }\n",
        "{\"hooks\": {}}",
        "{\"version\": 1}",
        "{\"version\": 1, \"hooks\": {\"postToolUse\": [ ]}}",
        "{\"hooks\": {\"stop\": [{\"command\": \"hook-client hook\"}]}}",
        "// mine\n{ // nothing yet\n}",
        "{\"hooks\": 1, \"hooks\": {}}"
      })
  void givesBackWhatWasThereThoughEmpty(String text) throws IOException {
    machine.write(".cursor/hooks.json", text);
    assertRoundTrip(CURSOR);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "model = 'x'", "model = 'x'\n", "# é\r\n[a]\r\nb = 1\r\n\r\n", "\na = 1"})
  void givesBackTheSameToml(String text) throws IOException {
    machine.write(".codex/config.toml", text);
    assertRoundTrip(CODEX);
  }

  @Test
  void keepsAFolderThatWasEmpty() throws IOException {
    Files.createDirectory(machine.root.resolve(".opencode"));
    assertRoundTrip(OPENCODE);
  }

  private void assertRoundTrip(AgentHost host) throws IOException {
    var before = machine.snapshot();
    machine.install(host, PROJECT);
    machine.plan().install(host, PROJECT, /* mcp= */ true).apply();
    assertNotEquals(before, machine.snapshot());
    machine.uninstall(host, PROJECT);
    assertEquals(before, machine.snapshot());
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "ISO-8859-1,false"})
  void keepsTheEncoding(Charset charset, boolean marked) throws IOException {
    String start = (marked ? "\uFEFF" : "") + "{\"name\": \"café\"";
    byte[] bytes = (start + "}").getBytes(charset);
    Path file = Files.write(machine.write(SETTINGS, ""), bytes);
    machine.install(CLAUDE, PROJECT);
    assertTrue(Files.readString(file, charset).startsWith(start + ", \"hooks\": {"));
    machine.uninstall(CLAUDE, PROJECT);
    assertArrayEquals(bytes, Files.readAllBytes(file));
  }

  @Test
  void keepsTheLinkAndTheMode() throws IOException {
    Path real = machine.write("dotfiles/claude.json", "{}");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Path link = machine.write(SETTINGS, "");
    Files.delete(link);
    Files.createSymbolicLink(link, Path.of("../dotfiles/claude.json"));

    machine.install(CLAUDE, PROJECT);

    assertTrue(Files.isSymbolicLink(link));
    assertTrue(Files.readString(real).contains("hook-client"));
    assertEquals("rw-r-----", PosixFilePermissions.toString(Files.getPosixFilePermissions(real)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{~\"a\": 1~\"b\": 2}|line 3: not valid JSON",
        "{~\"a\": [1,]}|line 2: not valid JSON",
        "{\"a\": {|line 1: not valid JSON",
        "{}~{}|line 2: there is more",
        "[]|line 1: the settings are not a JSON object",
        "{~\"hooks\": []}|line 2: \"hooks\" is not an object",
        "{\"hooks\": {~~\"AfterTool\": null}}|line 3: \"AfterTool\" is not a list"
      })
  void refusesABrokenFileByNameAndLineAndWritesNoOther(String text, String fault)
      throws IOException {
    Path file = machine.write(".gemini/settings.json", text.replace('~', '\n'));
    var before = machine.snapshot();
    Plan plan = machine.plan().install(CLAUDE, LOCAL, /* mcp= */ false);

    var error = assertThrows(IOException.class, () -> plan.install(GEMINI, PROJECT, false));

    assertTrue(error.getMessage().startsWith(file + ": " + fault), error.getMessage());
    assertEquals(1, error.getMessage().lines().count());
    assertEquals(before, machine.snapshot());
  }

  @Test
  void undoesEarlierWritesWhenAFileChangesUnderIt() throws IOException {
    Plan plan = machine.plan().install(CLAUDE, LOCAL, false).install(GEMINI, PROJECT, false);
    machine.write(".gemini/settings.json", "{\"theirs\": true}");
    var before = machine.snapshot();

    assertThrows(IOException.class, plan::apply);

    assertEquals(before, machine.snapshot());
  }

  @Test
  void uninstallKeepsWhatTheUserAddedSince() throws IOException {
    machine.install(CLAUDE, PROJECT);
    Path file = machine.root.resolve(SETTINGS);
    Files.writeString(
        file,
        Files.readString(file)
            .replaceFirst("\"timeout\": 10\\s*}", "$0, {\"command\": \"mine\"}")
            .replaceFirst("\\s*}\\s*$", ", \"model\": \"x\"}"));

    machine.uninstall(CLAUDE, PROJECT);

    assertEquals(
        "{\"hooks\":{\"SessionStart\":[{\"hooks\":[{\"command\":\"mine\"}]}]},\"model\":\"x\"}",
        new ObjectMapper().readTree(file.toFile()).toString());
  }

  @Test
  void aTeammateWithNoReceiptCanUninstall() throws IOException {
    machine.write(SETTINGS, "{\n  \"model\": \"x\"\n}\n");
    var before = machine.snapshot();
    machine.plan().install(CLAUDE, PROJECT, true).install(CURSOR, PROJECT, true).apply();
    machine.receipts = machine.receipts.resolveSibling("elsewhere");

    machine.plan().uninstall(CLAUDE, PROJECT).uninstall(CURSOR, PROJECT).apply();

    assertEquals(before, machine.snapshot());
  }

  @ParameterizedTest
  @EnumSource
  void aMovedInstallationReplacesItsOldEntries(AgentHost host) throws IOException {
    machine.plan().install(host, USER, /* mcp= */ true).apply();
    machine.bin = Path.of("/opt/new/bin");
    machine.plan().install(host, USER, /* mcp= */ true).apply();
    var moved = machine.snapshot();

    machine.uninstall(host, USER);
    machine.plan().install(host, USER, /* mcp= */ true).apply();

    assertEquals(machine.snapshot(), moved);
  }

  @Test
  void leavesTheUsersOwnServerAndPluginAlone() throws IOException {
    machine.write(".mcp.json", "{\"mcpServers\": {\"hookd\": {\"command\": \"wrapper\"}}}");
    machine.write(".codex/config.toml", "[mcp_servers.hookd]\ncommand = 'hookd'\n");
    machine.write(".opencode/plugins/hookd.js", "// my own hookd plugin");
    assertRoundTrip(CLAUDE);
    assertRoundTrip(CODEX);
    assertThrows(IOException.class, () -> machine.install(OPENCODE, PROJECT));
    assertEquals(List.of(), machine.plan().uninstall(OPENCODE, PROJECT).diff());
  }

  @Test
  void followsAHostsOwnFolderVariable() throws IOException {
    machine.environment.put("CODEX_HOME", machine.user.resolve("work").toString());
    machine.install(CODEX, USER);
    assertTrue(Files.exists(machine.user.resolve("work/hooks.json")));
    assertFalse(Files.exists(machine.user.resolve(".codex")));
  }

  @Test
  void takesOutWhatTheFirstReleaseWrote() throws IOException {
    Path file =
        machine.write(
            SETTINGS,
            """
            {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command":
              "PATH=\\"$PATH:$HOME/.local/bin\\" hookd start >/dev/null 2>/dev/null || true"}]}],
             "PostToolUse": [{"hooks": [{"type": "command", "command":
              "'/a b/hook-client' hook 2>/dev/null || true"}]}]}}
            """);
    Files.createDirectories(machine.receipts);
    Files.writeString(
        Receipt.fileFor(file, machine.places()), "{\"version\":1,\"before\":{\"/hooks\":\" \"}}");

    machine.uninstall(CLAUDE, PROJECT);

    assertEquals("{\"hooks\": { }}\n", Files.readString(file));
  }

  @Test
  void thePluginHoldsTheSameHooksAsAProject() throws IOException {
    machine.install(CLAUDE, PROJECT);
    assertEquals(
        Files.readString(machine.root.resolve(SETTINGS)),
        Files.readString(Path.of("plugin/hooks/hooks.json")));
  }
}
