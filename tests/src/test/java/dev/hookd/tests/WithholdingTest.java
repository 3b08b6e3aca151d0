package dev.hookd.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.tests.harness.Result;
import dev.hookd.tests.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No output holds any text of a withheld file. All such text here has "hush" in it. */
class WithholdingTest {
  private static final String PROGRAM =
      """
      --- price.ts
      import {Base, lent} from './vault/base';
      export function priceOf(n: number) { return lent(n); }
      export class Cart extends Base { total() { return priceOf(1); } }
      export function dropped() {}
      export function fetchAll() { return fetch('/open'); }
      --- server.js
      const express = require('express');
      const app = express();
      app.get('/open/:id', function listed(req, res) {});
      --- vault/base.ts
      import {priceOf, dropped} from '../price';
      import {hushImport} from 'hush-package';
      export class Base { hushField = 'hush'; total() { return 0; } hushMethod(hushArg = 'hush') { priceOf(2); } }
      export class HushChild extends Base { total() { return hushImport(priceOf(3)); } }
      export function lent(hushParameter: number, key = 'hush-default') { return hushInner(); }
      function hushInner() { dropped(); hushGone(); return fetch('/open/hush-id'); }
      export function hushGone() {}
      export const byKey = { 'sk-hush': () => priceOf(4) };
      --- vault/routes.js
      const express = require('express');
      const {priceOf} = require('../price');
      const app = express();
      app.get('/hush/path', function hushHandler(req, res) { priceOf(5); });
      --- vault/login.test.ts
      import {priceOf} from '../price';
      it('logs in with password hush', () => { priceOf(6); });
      --- vault/jobs.yaml
      run: priceOf hush-token
      --- tax.py
      from vault.keys import Keys, signed
      def vat(net):
          return signed(net) + Keys().size()
      --- vault/keys.py
      import tax
      from hush_library import HushBase, hush_task
      class Keys(HushBase):
          def size(self, hush_salt='hush'): return tax.vat(1)
      @hush_task('hush')
      def signed(hush_value): return tax.vat(hush_value)
      --- Till.java
      class Till { int ring() { return new Safe().open("x"); } }
      --- vault/Safe.java
      class Safe extends HushBase implements Runnable {
        @HushAnnotation("hush") int open(HushType hushCode) { return new Till().ring(); }
        public void run() { new Till().ring(); }
      }
      """;
  private static final List<String> SYMBOLS =
      List.of(
          "priceOf",
          "lent",
          "Cart",
          "Cart.total",
          "Base",
          "listed",
          "vat",
          "signed",
          "Keys",
          "size",
          "ring",
          "Safe",
          "open",
          "vault/base.ts:6",
          "hus",
          "push");

  @AutoClose private static final Sandbox sandbox = new Sandbox();

  private final List<String> printed = new ArrayList<>();

  @Test
  void noAnswerHoldsWithheldText() throws IOException {
    Path root = sandbox.repository("all", PROGRAM);
    sandbox.git(root, "add", "-A");
    sandbox.git(root, "commit", "-qm", "all");
    assertTrue(sandbox.client(root, "callers", "priceOf").ok().out().contains("hush"));
    Sandbox.write(root.resolve(".cursorignore"), "vault/\n");

    for (String symbol : SYMBOLS) {
      for (String query :
          List.of(
              "note",
              "callers --depth 3",
              "callees --depth 3",
              "impact --tests",
              "show",
              "outline",
              "uses",
              "path priceOf")) {
        ask(root, query + " " + symbol);
      }
      printed.add(sandbox.noteAfter(root, "grep -rl " + symbol + " ."));
      hook(
          root,
          event(root, "UserPromptSubmit").put("prompt", "Fix `" + symbol + "` in vault/base.ts"));
    }
    for (String file : List.of("base.ts", "routes.js", "keys.py", "Safe.java")) {
      ask(root, "outline vault/" + file);
    }
    hook(root, event(root, "SessionStart").put("source", "startup"));
    edit(root, "price.ts", "export function dropped() {}", "");
    edit(root, "vault/base.ts", "export function hushGone() {}", "");
    edit(root, "vault/keys.py", "def signed(hush_value)", "def signed(hush_value, hush_more)");
    edit(root, "vault/Safe.java", "HushType hushCode", "");
    ask(root, "check");
    ask(root, "impact --diff HEAD");
    edit(root, "vault/base.ts", "hushInner() {", "hushRenamed() {");
    edit(root, "vault/routes.js", "/hush/path", "/other");
    edit(root, "vault/keys.py", "import tax", "import tax\ndef hush_new(): hush_typo(tax.vat())");
    for (String file : List.of("tax.py", "vault/base.ts", "price.ts", "vault/Safe.java")) {
      ask(root, "check");
      ask(root, "impact --diff HEAD");
      Files.delete(root.resolve(file));
      printed.add(sandbox.noteAfter(root, "grep -rl priceOf ."));
    }
    ask(root, "check");
    ask(root, "impact --diff HEAD");

    List<String> lines = printed.stream().flatMap(String::lines).distinct().toList();
    assertTrue(lines.stream().anyMatch(line -> line.contains("vault/login.test.ts")));
    assertEquals(
        List.of(),
        lines.stream().filter(it -> it.toLowerCase(Locale.ROOT).contains("hush")).toList());
  }

  /** Each row is a host, whether it withholds the vault, and its options, parted by semicolons. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          claude  | true  | --disallowedTools;Bash(git log *);Read(./vault/**)
          claude  | true  | --disallowed-tools=Edit,Read(./a (b)/**) Read(./vault/**)
          claude  | true  | --settings;{"permissions": {"deny": ["Read(./vault/**)"]}}
          claude  | true  | --settings;rules.json
          claude  | true  | --settings;{"permissions":
          claude  | false | --disallowedTools;Edit;--allowedTools;Read(./vault/**)
          claude  | true  | --managed-settings;{"permissions": {"deny": ["Read(./vault/**)"]}}
          claude  | true  | --agents;{"a": {"disallowedTools": ["Read(./vault/**)"]}}
          claude  | true  | --await-initialize;--initialize-fields=settings
          claude  | true  | --await-initialize;--managed-settings-in-initialize
          claude  | false | --await-initialize;--initialize-fields=additionalDirectories
          claude  | true  | --tools=
          claude  | true  | --bg-spare;claim.sock
          claude  | false | --tools;Bash,Read
          mvn     | false | --settings;rules.json
          codex   | true  | -c;permissions.mine.filesystem.vault=deny
          codex   | true  | --config;permissions.mine.filesystem={vault="deny"}
          codex   | false | -c;model=o3;-c;permissions.mine.filesystem./elsewhere=deny
          copilot | true  | --deny-tool;read(vault/**)
          copilot | true  | --excluded-tools;view
          copilot | true  | --available-tools;bash
          copilot | false | --available-tools;bash;view
          gemini  | true  | --policy;none.toml,rules.toml
          qwen    | true  | --exclude-tools;read_file
          qwen    | true  | --core-tools;run_shell_command
          """)
  void rulesOnTheHostsCommandLineWithhold(String host, boolean withholds, String options) {
    Path root =
        sandbox.repository(
            "options " + Objects.hash(host, options),
            """
            --- rules.json
            {"permissions": {"deny": ["Read(./vault/**)"]}}
            --- rules.toml
            rule = [{toolName = "read_file", argsPattern = "vault", decision = "deny"}]
            --- tax.py
            def vat_of(n): return n
            --- vault/fee.py
            from tax import vat_of
            def fee(): return vat_of('hush')
            """);
    sandbox.hookd(root, "start", "--wait").ok();
    Sandbox.write(root.resolve(host), "hook-client hook && hook-client callers vat_of; true");
    var words = new ArrayList<>(List.of(host, "-p", "a long prompt ".repeat(500)));
    words.addAll(List.of(options.split(";")));

    String out =
        sandbox
            .command(root, "sh", words.toArray(String[]::new))
            .stdin(sandbox.payloadAfter(root, "grep -l vat_of tax.py"))
            .run()
            .out();

    assertTrue(out.contains("additionalContext") && out.contains("vault/fee.py"), out);
    assertEquals(withholds, !out.contains("hush"), out);
  }

  @Test
  void copilotsRelativePathMatchesAtAnyDepth() {
    Path root = vaulted("copilot", "lib/");
    assertFalse(
        callersUnder("copilot", root, "--deny-tool", "read(vault/fee.py)").contains("hush"));
    assertTrue(callersUnder("copilot", root, "--deny-tool", "read(other/fee.py)").contains("hush"));
  }

  @Test
  void geminiAloneIsNotShownIgnoredFilesOrThoseBesideItsWorkspace() {
    Path root = vaulted("gemini", "");
    assertTrue(callersUnder("gemini", root).contains("hush"));
    Path below = Sandbox.write(root.resolve("docs/a.txt"), "").getParent();
    assertFalse(callersUnder("gemini", below).contains("hush"));
    assertTrue(callersUnder("gemini", below, "--include-directories", "..").contains("hush"));
    sandbox.git(root, "add", "-A");
    Sandbox.write(root.resolve(".gitignore"), "vault\n");
    assertFalse(callersUnder("gemini", root).contains("hush"));
    assertTrue(callersUnder("qwen", root).contains("hush"));
  }

  /** Each row is how a host or its sandbox runs the client, and whether the vault is withheld. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          $APART sh claude --disallowedTools 'Read(vault/**)' | true
          $APART sh claude --disallowedTools 'Read(other/**)' | false
          sh outside/claude --disallowedTools 'Read(vault/**)' | true
          $APART sh -c 'mount --bind mounted ~/.claude; sh claude' | true
          """)
  void rulesReachAcrossNamespaces(String command, boolean withholds) {
    String apart = "unshare --map-root-user --pid --fork --mount-proc";
    Path root = vaulted("apart " + command.hashCode(), "");
    assumeTrue(sandbox.command(root, "sh", "-c", apart + " echo can").run().out().contains("can"));
    sandbox.folder("home/.claude");
    Sandbox.write(root.resolve("claude"), "hook-client callers vat_of; true");
    Sandbox.write(root.resolve("outside/claude"), "$APART hook-client callers vat_of; true");
    Sandbox.write(
        root.resolve("mounted/settings.json"), "{\"permissions\": {\"deny\": [\"Read(vault)\"]}}");

    String out = sandbox.command(root, "sh", "-c", command).env("APART", apart).run().ok().out();

    assertTrue(out.contains("vault/fee.py") && out.contains("vat_of(n)"), out);
    assertEquals(withholds, !out.contains("hush"), out);
  }

  @Test
  void hookBeforeReadingStopsAllQuotingAndSaysSo() {
    Path root = vaulted("guarded", "");
    Sandbox.write(
        root.resolve(".claude/settings.json"),
        "{\"hooks\": {\"PreToolUse\": [{\"matcher\": \"Read\", \"hooks\": [{}]}]}}");
    String out = callersUnder("claude", root);
    assertTrue(out.contains("in a PreToolUse hook of .claude/settings.json cannot be read"), out);
    assertFalse(out.contains("hush"), out);
    assertTrue(out.contains("fee  vault/fee.py:2"), out);
    assertTrue(sandbox.hookd(root, "doctor").exits(1).out().contains("quotes_despite_unseen"));
  }

  private static Path vaulted(String name, String folder) {
    Path root =
        sandbox.repository(
            name,
            """
            --- tax.py
            def vat_of(n): return n
            def twice(n): return 2 * vat_of(n)
            --- %svault/fee.py
            from tax import vat_of
            def fee(): return vat_of('hush')
            """
                .formatted(folder));
    sandbox.hookd(root, "start", "--wait").ok();
    return root;
  }

  private static String callersUnder(String host, Path cwd, String... options) {
    Sandbox.write(cwd.resolve(host), "hook-client callers vat_of; true");
    String[] words = Stream.concat(Stream.of(host), Stream.of(options)).toArray(String[]::new);
    String out = sandbox.command(cwd, "sh", words).run().out();
    assertTrue(out.contains("vault/fee.py"), out);
    return out;
  }

  @Test
  void changeReachesWithheldCallersByPathAndLine() throws IOException {
    Path root =
        sandbox.repository(
            "callers",
            """
            --- .aiignore
            vault
            --- tax.py
            def vat_of(n): return n
            --- vault/fee.py
            from tax import vat_of
            def hush_fee(n): return vat_of(n)
            --- vault/test_fee.py
            from tax import vat_of
            def test_hush(): assert vat_of(1)
            """);
    sandbox.git(root, "add", "-A");
    sandbox.git(root, "commit", "-qm", "all");
    edit(root, "tax.py", "vat_of", "levy");
    assertReachesTheVault(root);
    Files.delete(root.resolve("tax.py"));
    assertReachesTheVault(root);
    assertFalse(String.join("", printed).contains("hush"), printed::toString);
  }

  private void assertReachesTheVault(Path root) {
    String check = sandbox.client(root, "check").exits(1).out();
    String impact = sandbox.client(root, "impact").ok().out();
    printed.addAll(List.of(check, impact));
    assertTrue(check.contains("broke 4 places") && check.contains("vault/fee.py:2"), check);
    assertTrue(impact.contains("2 known callers") && impact.contains("fee.py:2"), impact);
    assertTrue(impact.contains("Tests, likeliest first, in 1 file:\n  vault/test_fee.py"), impact);
  }

  @Test
  void removedRouteDoesNotGiveAwayAnEarlierPrefix() throws IOException {
    Path root =
        sandbox.repository(
            "routes",
            """
            --- vault/app.js
            const app = require('express')();
            app.use('/hush', require('../pages'));
            --- pages.js
            const router = require('express').Router();
            router.get('/open', function listed(req, res) {});
            module.exports = router;
            """);
    sandbox.git(root, "add", "-A");
    sandbox.git(root, "commit", "-qm", "all");
    edit(root, "vault/app.js", "/hush", "/other");
    edit(root, "pages.js", "/open", "/shut");
    assertTrue(sandbox.client(root, "impact").ok().out().contains("/hush/open"));
    Sandbox.write(root.resolve(".aiignore"), "vault\n");
    ask(root, "impact");
    ask(root, "check");
    assertFalse(String.join("", printed).contains("hush"), printed::toString);
  }

  @Test
  void aliasOrDutyDoesNotGiveAwayTheDeclaredName() {
    Path root =
        sandbox.repository(
            "aliases",
            """
            --- .aiignore
            vault
            --- vault/d.ts
            export default function hushDefault() {}
            function hushInner() {}
            export { hushInner as outer };
            export interface Shape { hushArea(): number }
            --- a.ts
            import first, { outer, Shape } from './vault/d';
            export function run() { first(); outer(); }
            export class Square implements Shape {}
            --- vault/k.py
            def hush_real(): pass
            alias = hush_real
            def spelled(): pass
            --- a.py
            from vault.k import alias, spelled
            def run():
                alias()
                spelled()
            """);
    ask(root, "callees run");
    ask(root, "outline Square");

    String all = String.join("", printed);
    assertTrue(all.contains("spelled  line 4") && all.contains("vault/d.ts:2"), all);
    assertFalse(all.contains("hush"), all);
  }

  @Test
  void withheldMethodIsFoundByItsQualifiedName() {
    Path root =
        sandbox.repository(
            "qualified", "--- .aiignore\nk.py\n--- k.py\nclass Key:\n  def turn(self): pass\n");
    assertTrue(sandbox.client(root, "callers", "Key.turn").ok().out().contains("k.py:2"));
  }

  @Test
  void rulesThatDoNotParseStopAllQuotingAndSaySo() {
    Shop shop = Shop.indexed(sandbox, "broken");
    Sandbox.write(shop.root().resolve(".qwen/settings.json"), "{\"permissions\": {\"deny\": [");

    for (String query : List.of("callers", "show", "note", "uses", "impact", "outline")) {
      String answer = sandbox.client(shop.root(), query, "vat").out();
      assertTrue(answer.contains("the rules in .qwen/settings.json cannot be read"), answer);
      assertFalse(answer.contains("net"), answer);
    }
    assertTrue(shop.note().contains(".qwen/settings.json"));
    assertTrue(sandbox.hookd(shop.root(), "doctor").exits(1).out().contains(".qwen/settings.json"));
  }

  private void ask(Path root, String words) {
    for (String form : List.of(words, words + " --json")) {
      Result result = sandbox.client(root, form.split(" "));
      assertTrue(result.exitCode() < 2, result::toString);
      printed.add(result.out() + result.err());
    }
  }

  private void edit(Path root, String path, String old, String text) throws IOException {
    Path file = root.resolve(path);
    Files.writeString(file, Files.readString(file).replace(old, text));
    ObjectNode payload = event(root, "PostToolUse").put("tool_name", "Edit");
    payload.putObject("tool_input").put("file_path", file.toString());
    payload.putObject("tool_response").put("filePath", file.toString());
    hook(root, payload);
  }

  private void hook(Path root, ObjectNode payload) {
    printed.add(sandbox.hook(root, payload.toString()).ok().out());
  }

  private static ObjectNode event(Path root, String name) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("session_id", UUID.randomUUID().toString())
        .put("transcript_path", "/.claude/projects/p/s.jsonl")
        .put("cwd", root.toString())
        .put("hook_event_name", name);
  }
}
