package dev.hookd.withheld;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.home.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rules that cannot be read, and the plugins that may bring such. */
class UnseenRulesTest extends RuleFolders {
  @ParameterizedTest
  @ValueSource(strings = {".claude/settings.json", "opencode.json", ".codex/config.toml"})
  void rulesThatDoNotParseWithholdEverythingUntilTheyAreMended(String file) throws IOException {
    write(root.resolve(file), "{\"permissions\": {\"deny\": [\"Read(k.py)\" ");
    assertEquals(List.of(file), withheld().brokenRules());
    assertTrue(isDenied("a.py"));
    Files.delete(root.resolve(file));
    assertFalse(isDenied("a.py"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          .claude/settings.json # {"hooks": {"PreToolUse": [{"matcher": "Edit|Read", "hooks": [{}]}]}} # true
          .claude/settings.json # {"hooks": {"PreToolUse": [{"matcher": "*", "hooks": [{}]}]}} # true
          .claude/settings.json # {"hooks": {"PreToolUse": [{"hooks": [{"if": "Read(*.py)"}]}]}} # true
          .claude/settings.json # {"hooks": {"PreToolUse": [{"matcher": "Bash|Agent", "hooks": [{}]}]}} # false
          .claude/settings.json # {"hooks": {"PreToolUse": [{"hooks": [{"async": true}, {"if": "Bash(git *)"}]}]}} # false
          .claude/settings.json # {"hooks": {"PostToolUse": [{"matcher": "Read", "hooks": [{}]}]}} # false
          .claude/settings.json # {"policyHelper": {"path": "/counts/only/if/managed"}} # false
          ../.claude/remote-settings.json # {"policyHelper": {"path": "/bin/policy"}} # true
          .gemini/settings.json # {"hooks": {"BeforeTool": [{"matcher": "read_.*", "hooks": [{}]}]}} # true
          .qwen/settings.json # {"hooks": {"PreToolUse": [{"matcher": "^ReadFile$", "hooks": [{}]}]}} # true
          .github/hooks/guard.json # {"hooks": {"preToolUse": [{"bash": "guard"}]}} # true
          .cursor/hooks.json # {"hooks": {"beforeReadFile": [{"command": "guard"}]}} # true
          .opencode/plugins/a.js # export const A = () => ({"tool.execute.before": guard}) # true
          .opencode/plugins/a.js # export const A = () => ({"tool.execute.after": log}) # false
          .opencode/plugins/a.js.off # export const A = () => ({"tool.execute.before": guard}) # false
          opencode.json # {"permission": {"read": {"{env:VAULT}": "deny"}}} # true
          opencode.json # {"permission": {"read": {"{env:HOME}/.ssh/*": "deny"}}} # false
          """)
  void rulesThatCannotBeSeenWithholdEverythingUntilTheUserAllowsQuotes(
      String file, String text, boolean unseen) throws IOException {
    write(root.resolve(file).normalize(), text);
    write(root.resolve(".aiignore"), "k.py");
    assertEquals(unseen ? 1 : 0, withheld().unseenRules().size());
    assertEquals(unseen, isDenied("a.py"));
    write(home.resolve(".config/hookd/settings.json"), "{\"quotes_despite_unseen_rules\": true}");
    assertEquals(List.of(), withheld().brokenRules());
    assertFalse(isDenied("a.py"));
    assertTrue(isDenied("k.py"));
  }

  @ParameterizedTest
  @CsvSource({
    "*, gemini, true",
    "*, claude, false",
    ".*, codex, false",
    "*, sh, true",
    "read_file, claude, true"
  })
  void hookOnEveryToolCountsOnlyForItsOwnHost(String matcher, String host, boolean withholds)
      throws IOException {
    write(
        root.resolve(".gemini/settings.json"),
        "{\"hooks\": {\"BeforeTool\": [{\"matcher\": \"" + matcher + "\", \"hooks\": [{}]}]}}");
    assertEquals(withholds, withheldUnder(host).covers("a.py"));
  }

  @Test
  void pluginCountsWhileItIsEnabled() throws IOException {
    write(
        home.resolve(".claude/plugins/installed_plugins.json"),
        "{\"plugins\": {\"p@m\": [{\"installPath\": \"" + home.resolve("p") + "\"}]}}");
    write(home.resolve("p/skills/s/SKILL.md"), "---\ndisallowed-tools: Read(k.py)\n---\n");
    assertFalse(isDenied("k.py"));
    write(root.resolve(".claude/settings.json"), "{\"enabledPlugins\": {\"p@m\": true}}");
    assertEquals(List.of(true, false), List.of(isDenied("k.py"), isDenied("a.py")));
    write(home.resolve("p/hooks/hooks.json"), "{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{}]}]}}");
    assertEquals(List.of("a PreToolUse hook of ~/p/hooks/hooks.json"), withheld().brokenRules());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'hooks': './own/guard.json'}",
        "{'hooks': [{'PreToolUse': [{'hooks': [{}]}]}]}",
        "{'skills': './own'}",
        "{'skills': ['./own/s']}",
        "{'agents': ['./own/s/SKILL.md']}",
        "{'commands': './own'}"
      })
  void pluginsManifestCanPutItsPartsAnywhere(String manifest) throws IOException {
    write(
        home.resolve(".claude/plugins/installed_plugins.json"),
        "{\"plugins\": {\"p@m\": [{\"installPath\": \"~/p\"}]}}");
    write(root.resolve(".claude/settings.json"), "{\"enabledPlugins\": {\"p@m\": true}}");
    write(home.resolve("p/own/guard.json"), "{\"hooks\": {\"PreToolUse\": [{\"hooks\": [{}]}]}}");
    write(home.resolve("p/own/s/SKILL.md"), "---\ndisallowed-tools: Read(k.py)\n---\n");
    assertFalse(isDenied("k.py"));
    write(home.resolve("p/.claude-plugin/plugin.json"), manifest.replace('\'', '"'));
    assertTrue(isDenied("k.py"));
    assertEquals(manifest.contains("hooks"), isDenied("a.py"));
  }

  @Test
  void processOfAnUnknownNamespaceIsNotTakenForItsNamesake() {
    var asker = new Asker(root, Map.of(), ProcessHandle.current().pid(), "pid:[1]");
    var withheld = new Withheld(Survey.take(root, root, Home.under(home), asker));
    assertTrue(withheld.covers("a.py"));
    assertEquals(
        List.of("the options of a host outside the daemon's container"), withheld.brokenRules());
  }
}
