package dev.hookd.withheld;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.home.Home;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WithheldTest extends RuleFolders {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Read(./secrets/**)      | secrets/deep/k.py  | lib/k.py
          Read(./secrets/**)      | lib/secrets/k.py   | lib/secrets.py
          Read(./Secrets/**)      | secrets/k.py       | k.py
          Read(./src/keys.py)     | SRC/Keys.py        | lib/src/keys.py
          Read(./caf\u00e9/**)     | cafe\u0301/k.py     | cafe/k.py
          Read(**/*.{key,cred}.ts) | a/x.cred.ts       | a/x.ts
          Read(./app/[id]/**)     | app/[id]/page.ts   | app/id/page.ts
          Read(./vault/**         | vault/k.py         | k.py
          Grep(./vault/**)        | vault/k.py         | k.py
          Read(secrets/**)        | lib/secrets/k.py   | secretsauce/k.py
          Read(./secrets)         | secrets/k.py       | secrets.py
          Read(secrets/)          | a/secrets/k.py     | a/k.py
          Read(/src/keys.py)      | src/keys.py        | lib/src/keys.py
          Read(keys.py)           | a/b/keys.py        | a/b/monkeys.py
          Read(*.secret.ts)       | a/x.secret.ts      | a/x.ts
          Read(**/private/*.go)   | private/x.go       | public/x.go
          Read(src/**/key?.py)    | src/key1.py        | lib/src/key1.py
          Read(./[^a-c]x.py)      | dx.py              | ax.py
          Read(./{id}/*.ts)       | {id}/x.ts          | id/x.ts
          Read(./*/{id}.ts)       | a/{id}.ts          | a/id.ts
          Read(./src/[oops)       | src/[oops/x.py     | lib/x.py
          Read(~/*/vault/**)      | vault/k.py         | lib/vault/k.py
          Read(//**/vault/**)     | lib/vault/k.py     | lib/k.py
          """)
  void patternDeniesOneFileAndNotItsNeighbour(String rule, String denied, String allowed)
      throws IOException {
    deny(root.resolve(".claude/settings.json"), rule);
    assertTrue(isDenied(denied));
    assertFalse(isDenied(allowed));
  }

  @ParameterizedTest
  @CsvSource({"Read, true", "Grep, false", "Edit(k.py), false", "Bash(cat k.py), false"})
  void onlyReadRulesCount(String rule, boolean denied) throws IOException {
    deny(root.resolve(".claude/settings.local.json"), rule);
    assertEquals(denied, isDenied("k.py"));
  }

  @Test
  void allowRulesAreNoDenials() throws IOException {
    write(root.resolve(".claude/settings.json"), "{\"permissions\": {\"allow\": [\"Read(**)\"]}}");
    assertFalse(isDenied("k.py"));
  }

  @Test
  void userSettingsApplyAndAnEditCountsAtOnce() throws IOException {
    deny(home.resolve(".claude/settings.json"), "Read(./a.py)");
    assertTrue(isDenied("a.py"));
    deny(home.resolve(".claude/settings.json"), "Read(./bb.py)");
    assertFalse(isDenied("a.py"));
    assertTrue(isDenied("bb.py"));
  }

  @Test
  void absolutePatternMayPassThroughALink() throws IOException {
    Path link = Files.createSymbolicLink(home.resolve("link"), root);
    deny(root.resolve(".claude/settings.json"), "Read(/" + link + "/vault/**)");
    assertTrue(isDenied("vault/k.py"));
  }

  @Test
  void relativePatternMayPassThroughALink() throws IOException {
    Files.createSymbolicLink(root.resolve("open"), Files.createDirectory(root.resolve("vault")));
    deny(root.resolve(".claude/settings.json"), "Read(./open/**)");
    assertTrue(isDenied("vault/k.py"));
  }

  @Test
  void worktreeObeysItsMainCheckout() throws IOException {
    deny(home.resolve("main/.claude/settings.local.json"), "Read(/k.py)");
    assertTrue(withheld(home.resolve("main")).covers("k.py"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          .claude/settings.json | {"permissions": {"ask": ["Read(vault/**)", "Read"]}}
          .claude/settings.json | {"permissions": {"deny": "Read(vault/**)"}}
          .claude/settings.json | {"sandbox": {"filesystem": {"denyRead": ["~/", "./vault"], "allowRead": ["."]}}}
          .claude/settings.json | {"sandbox": {"filesystem": {"deny": ["vault", {"path": "src", "access": "write"}]}}}
          .claude/settings.json | {"sandbox": {"filesystem": {"ask": [{"path": ["a", "vault"]}]}}}
          .claude/settings.json | {"sandbox": {"credentials": {"files": [{"path": "vault/k.py", "mode": "mask"}]}}}
          ../.claude/cowork_settings.json | {"permissions": {"deny": ["Read(vault/**)", "mcp__*"]}}
          .claude/skills/s/SKILL.md | ---;description: a: b;disallowed-tools: Edit Read(./vault/**);---;Read(src/**)
          ../.claude/commands/g/c.md | ---;disallowedTools:;  - Read;  - "Read(vault/**)";model: Read(src/**);---
          .claude/agents/a.md | ---;disallowedTools: [Read(./vault/**)];---
          .claude/agents/a.md | ---;"disallowedTools" : ["Read(./vault/**)"];---
          .opencode/agents/a.md | ---;'permission':;  read:;    "vault/*": deny;---
          ../.codex/mine.config.toml | permissions.p.filesystem.vault = "deny"
          ../.codex/cloud-config-bundle-cache.json | {"signed_payload": {"bundle": {"requirements_toml": {"enterprise_managed": [{"contents": "permissions.filesystem.deny_read = ['vault']"}]}}}}
          ../.cache/copilot/managed-settings/a.json | // Disposable;{"response": {"permissions": {"deny": ["Read(vault/**)"]}}}
          ../.config/Cursor/User/settings.json | {"cursor.general.globalCursorIgnoreList": ["**/*.py", "!a.py"]}
          ../Library/Application Support/Cursor/User/profiles/1/settings.json | {"cursor.general.globalCursorIgnoreList": ["vault/"],}
          ../.gemini/extensions/e/policies/a.toml | [[rule]];argsPattern = "vault";decision = "deny"
          .opencode/agents/team/a.md | ---;permission:;  read:;    "vault/*": deny;---
          ../.claude/remote-settings.json | {"permissions": {"deny": ["Read(vault/**)"]}}
          .qwen/settings.json | {"permissions": {"deny": ["read_file(./vault/**)"]}}
          ../.qwen/settings.json | {"permissions": {"deny": ["ReadFile(/vault/*.py)"]}}
          .qwen/settings.json | {"context": {"fileFiltering": {"customIgnoreFiles": ["listed"]}}}
          ../.gemini/settings.json | {"context": {"fileFiltering": {"customIgnoreFilePaths": ["listed"]}}}
          ../.gemini/policies/a.toml | [[rule]];toolName = "read_file";argsPattern = '"vault/';decision = "deny"
          .gemini/policies/a.toml | [[rule]];toolName = "*";decision = "deny";[[rule]];toolName = ["read_file"];argsPattern = "src/";decision = "allow";priority = 9
          .gemini/settings.json | {"policyPaths": ["ours"]}
          ../.gemini/settings.json | {"adminPolicyPaths": ["ours/a.toml"]}
          .gooseignore | vault
          .cursor/cli.json | {"permissions": {"deny": ["Read(vault/**)"]}}
          ../.config/cursor/cli-config.json | {"permissions": {"deny": ["Read(/**/vault/**)"]}}
          ../.copilot/settings.json | {"sandbox": {"userPolicy": {"filesystem": {"deniedPaths": ["vault"]}}}}
          .codex/config.toml | [permissions.p.filesystem.":workspace_roots"];"." = "write";"**/k.py" = "deny"
          ../.codex/config.toml | [permissions.p.filesystem];":root" = "deny";":project_roots" = {"." = "read", vault = "none"}
          ../.codex/requirements.toml | [permissions.filesystem];deny_read = ["/**/vault"]
          opencode.json | {"permission": {"read": {"*": "allow", "*/k.py": "deny"}}}
          .opencode/opencode.jsonc | {"permission": {"*": "deny", "read": {"src/*": "allow"}}}
          ../.config/opencode/opencode.json | {"permission": {"*": "ask", "read": {"~/*/vault/*": "deny"}}}
          opencode.jsonc | {"permissions": [{"action": "read", "resource": "vault/*", "effect": "deny"}]}
          opencode.json | {"agent": {"a": {"permission": "deny"}, "b": {"permission": {"read": {"vault*": "deny"}}}}}
          .qwen/settings.json | {"tools": {"exclude": ["read_file(vault/**)", "web_fetch"]}}
          opencode.json | {"tools": {"read": false}, "permission": {"read": {"src/*": "allow"}}}
          opencode.json | {"tools": {"*": false}, "permission": {"read": {"src/*": "allow"}}}
          opencode.json | {"mode": {"a": {"permission": {"read": {"vault*": "deny"}}}}}
          .opencode/agent/a.md | ---;description: a: b;permission:;  read:;    "vault/*": deny;mode: all;---;Hi
          .geminiignore | *.py;!a.py
          .qwenignore | Vault/
          .cursorignore | /vault
          .aiignore | vault/**
          .bobignore | # ours;  k.py
          vault/.aiexclude | /k.py
          ../.cursorignore | vault
          """)
  void eachHostsRulesWithholdTheVaultAlone(String file, String text) throws IOException {
    write(root.resolve("listed"), "vault\n");
    write(root.resolve("ours/a.toml"), "[[rule]]\nargsPattern = 'vault'\ndecision = 'deny'\n");
    write(root.resolve(file).normalize(), text.replace(';', '\n'));
    assertEquals(List.of(), withheld().brokenRules());
    assertTrue(isDenied("vault/k.py"));
    assertFalse(isDenied("src/a.py"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CLAUDE_CONFIG_DIR | settings.json | {"permissions": {"deny": ["Read(k.py)"]}}
          CLAUDE_CODE_MANAGED_SETTINGS_PATH | managed-settings.d/a.json | {"permissions": {"deny": ["Read(k.py)"]}}
          CLAUDE_JOB_DIR | state.json | {"respawnFlags": ["--disallowedTools", "Read(k.py)"]}
          CLAUDE_JOB_DIR | state.json | {"respawnFlags": ["--tools", "Bash"]}
          CLAUDE_JOB_DIR | state.json | {"sessionPermissionRules": {"deny": ["Read(k.py)"]}}
          CODEX_HOME | config.toml | permissions.p.filesystem.":workspace_roots"."k.py" = "deny"
          XDG_CONFIG_HOME | opencode/opencode.json | {"permission": {"read": "deny"}}
          HOME | .qwen/settings.json | {"permissions": {"deny": ["Read(k.py)"]}}
          """)
  void theAskersVariablesSayWhereSettingsAre(String variable, String file, String text)
      throws IOException {
    write(home.resolve("moved").resolve(file), text);
    assertFalse(isDenied("k.py"));
    environment.put(variable, home.resolve("moved").toString());
    assertTrue(isDenied("k.py"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .gemini/settings.json | {"tools": {"exclude": ["read_file"]}} | true
          .gemini/settings.json | {"excludeTools": ["ReadFileTool"]} | true
          .gemini/settings.json | {"tools": {"exclude": ["run_shell_command"]}} | false
          .gemini/settings.json | {"tools": {"core": ["run_shell_command(git)"]}} | true
          .gemini/settings.json | {"coreTools": ["ReadFileTool", "GlobTool"]} | false
          .qwen/settings.json | {"tools": {"core": []}} | false
          .qwen/settings.json | {"tools": {"disabled": ["read_file"]}} | true
          .claude/settings.json | {"permissions": {"deny": ["Re*"]}} | true
          ../.gemini/extensions/e/gemini-extension.json | {"excludeTools": ["read_file"]} | true
          ../.config/Cursor/User/settings.json | {"editor.tabSize": | false
          opencode.json | {"tools": {"*": false, "read": true}} | false
          """)
  void aHostThatMayNotReadIsShownNothing(String file, String text, boolean denied)
      throws IOException {
    write(root.resolve(file).normalize(), text);
    assertEquals(denied, isDenied("k.py"));
  }

  @ParameterizedTest
  @CsvSource({
    "GEMINI_CLI_SYSTEM_DEFAULTS_PATH, system-defaults.json",
    "QWEN_CODE_SYSTEM_DEFAULTS_PATH, system-defaults.json",
    "GEMINI_CLI_SYSTEM_SETTINGS_PATH, settings.json"
  })
  void theSystemsDefaultsCanBeMoved(String variable, String file) throws IOException {
    write(home.resolve("etc/system-defaults.json"), "{\"excludeTools\": [\"read_file\"]}");
    environment.put(variable, home.resolve("etc").resolve(file).toString());
    assertTrue(isDenied("k.py"));
  }

  @Test
  void patternStartsWhereTheSessionBeganWhereverTheAgentWent() throws IOException {
    deny(root.resolve(".claude/settings.local.json"), "Read(/conf/k.py)");
    assertFalse(isDenied("api/conf/k.py"));
    cwd = root.resolve("api/src/deep");
    assertTrue(isDenied("api/conf/k.py"));
    cwd = root;
    environment.put("CLAUDE_PROJECT_DIR", root.resolve("api").toString());
    assertTrue(isDenied("api/conf/k.py"));
  }

  @Test
  void userPatternDoesNotMatchTheFoldersAboveTheProject() throws IOException {
    deny(home.resolve(".claude/settings.json"), "Read(./my*/**)");
    assertFalse(isDenied("k.py"));
  }

  @ParameterizedTest
  @CsvSource({
    ".env, true",
    "a/prod.env, true",
    ".env.local, true",
    "a.env.example, false",
    "a.env.local, true",
    "config.env.ts, false",
    "a/tls.PEM, true",
    "a.key, true",
    "a/secrets.json, true",
    "id_rsa, true",
    "gha-creds-1.json, true",
    "secrets.py, false",
    "key.ts, false"
  })
  void filesOfSecretsNeedNoRule(String file, boolean denied) {
    assertEquals(denied, isDenied(file));
  }

  @Test
  void codeNamedLikeAnEnvironmentIsWithheldFromOpenCode() {
    Asker asker = new Asker(root, Map.of(), Asker.NO_PROCESS, "").as("opencode", root);
    var byPayload = new Withheld(Survey.take(root, root, Home.under(home), asker));
    assertTrue(byPayload.covers("config.env.ts"));
    assertTrue(withheldUnder("/usr/bin/opencode").covers("config.env.ts"));
  }

  @ParameterizedTest
  @CsvSource({
    "/usr/bin/claude, true",
    "node /lib/@anthropic-ai/claude-code/cli.js, true",
    "/home/a/.local/share/claude/versions/2.1.3, true",
    "python /home/claude/agent.py, false"
  })
  void optionCountsOnlyIfItIsTheHosts(String program, boolean denied) {
    assertEquals(denied, withheldUnder(program + " --tools search").covers("a.py"));
  }

  @Test
  void rulesSurviveMarksCommentsAndOtherEncodings() throws IOException {
    write(
        root.resolve(".claude/settings.json"),
        "\ufeff{ // ours\r\n\"permissions\": {\"deny\": [\"Read(k.py)\",]}}");
    Files.writeString(root.resolve(".aiignore"), "j.py\r\n", StandardCharsets.UTF_16);
    write(root.resolve(".qwen/settings.json"), "");
    assertEquals(
        List.of(true, true, false), List.of(isDenied("k.py"), isDenied("j.py"), isDenied("a.py")));
  }

  @Test
  void sessionBoundToItsFoldersIsShownNothingBesideThem() throws IOException {
    cwd = root.resolve("api");
    write(
        cwd.resolve(".claude/settings.json"),
        """
        {"permissions": {"blockReadsOutsideWorkingDirectories": true,
          "additionalDirectories": ["../lib"], "workingDirectoriesExclude": ["%s/vault"]}}
        """
            .formatted(cwd));
    assertEquals(
        List.of("api2/a.py", "api/vault/k.py"),
        Stream.of("api/a.py", "lib/a.py", "api2/a.py", "api/vault/k.py")
            .filter(this::isDenied)
            .toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "etc/claude-code/managed-settings.json",
        "Library/Application Support/ClaudeCode/managed-settings.d/a.json",
        "etc/github-copilot/managed-settings.json",
        "Library/Application Support/GitHubCopilot/managed-settings.json"
      })
  void managedSettingsApply(String file) throws IOException {
    deny(home.resolve("top").resolve(file), "Read(k.py)");
    var withheld = new Withheld(surveyBelow(home.resolve("top")));
    assertEquals(List.of(true, false), List.of(withheld.covers("k.py"), withheld.covers("a.py")));
  }

  /** Only macOS can read them; elsewhere they count as broken. */
  @Test
  void managedPreferencesApply() throws IOException {
    write(
        home.resolve("top/Library/Managed Preferences/com.anthropic.claudecode.plist"),
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <plist version="1.0"><dict><key>permissions</key><dict>
        <key>deny</key><array><string>Read(k.py)</string></array></dict></dict></plist>
        """);
    var withheld = new Withheld(surveyBelow(home.resolve("top")));
    assertTrue(withheld.covers("k.py"));
    assertEquals(OS.MAC.isCurrentOs(), withheld.brokenRules().isEmpty());
  }

  @Test
  void preferencesThatHoldSettingsAsTextAreUnpacked() throws IOException {
    Survey survey = surveyBelow(home);
    String json =
        """
        {"permissions.deny": "[\\"Read(k.py)\\"]", "config_toml_base64": "cGVybWlzc2lvbnMuYT0x"}
        """;
    var preferences = new Survey.Settings(RuleFiles.parseJson(json), root, "preferences");
    assertEquals(
        List.of("Read(k.py)"),
        Survey.texts(CopilotRules.nested(preferences, survey).content().at("/permissions/deny")));
    assertEquals(
        1, CodexRules.decoded(preferences, survey).get(0).content().at("/permissions/a").asInt());
  }

  @Test
  void readerInASandboxIsShownOnlyWhatItCanOpen() throws IOException {
    write(root.resolve("a.py"), "");
    Files.createSymbolicLink(root.resolve("masked.py"), Path.of("/dev/null"));
    assertEquals(
        List.of("masked.py", "vault/hidden.py"),
        Stream.of("a.py", "masked.py", "vault/hidden.py")
            .filter(withheld().andWhatIsShut()::covers)
            .toList());
  }

  private Survey surveyBelow(Path top) {
    var places = new Places(root, root, home, new Asker(root, Map.of(), Asker.NO_PROCESS, ""));
    return Survey.take(places, new CommandLines(List.of()), new RuleFiles(top));
  }

  @Test
  @Timeout(10)
  void patternOfManyWildcardsIsQuick() throws IOException {
    deny(root.resolve(".claude/settings.json"), "Read(./" + "*a".repeat(40) + "b)");
    write(
        root.resolve(".gemini/policies/a.toml"),
        "[[rule]]\ndecision = 'allow'\nargsPattern = '(.*a){30}x'");
    assertTrue(isDenied("a".repeat(100) + "b"));
    assertFalse(isDenied("c".repeat(100)));
  }
}
