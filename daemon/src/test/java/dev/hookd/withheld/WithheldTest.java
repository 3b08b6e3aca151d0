package dev.hookd.withheld;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WithheldTest {
  private Path home;
  private Path root;
  private Path cwd;
  private final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void makeFolders(@TempDir Path scratch) throws IOException {
    home = scratch.toRealPath();
    root = Files.createDirectories(home.resolve("my [shop]"));
    cwd = root;
  }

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
    assertTrue(
        new Withheld(root, home.resolve("main"), home, new Asker(root, Map.of(), Asker.NO_PROCESS))
            .covers("k.py"));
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
          .claude/settings.json | {"ignorePatterns": ["vault/**"]}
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
          opencode.json | {"tools": {"*": false, "read": true}} | false
          """)
  void aHostThatMayNotReadIsShownNothing(String file, String text, boolean denied)
      throws IOException {
    write(root.resolve(file), text);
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
  @CsvSource({".env, true", "a/prod.env, true", ".env.local, true", "a.env.example, false"})
  void environmentFilesNeedNoRule(String file, boolean denied) {
    assertEquals(denied, isDenied(file));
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

  @ParameterizedTest
  @ValueSource(strings = {".claude/settings.json", "opencode.json", ".codex/config.toml"})
  void rulesThatDoNotParseWithholdEverythingUntilTheyAreMended(String file) throws IOException {
    write(root.resolve(file), "{\"permissions\": {\"deny\": [\"Read(k.py)\" ");
    assertEquals(List.of(file), withheld().brokenRules());
    assertTrue(isDenied("a.py"));
    Files.delete(root.resolve(file));
    assertFalse(isDenied("a.py"));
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

  private boolean isDenied(String path) {
    return withheld().covers(path);
  }

  private Withheld withheld() {
    return new Withheld(root, root, home, new Asker(cwd, environment, Asker.NO_PROCESS));
  }

  private static void deny(Path settings, String rule) throws IOException {
    write(settings, "{\"permissions\": {\"deny\": [\"" + rule + "\"]}}");
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
