package dev.hookd.tests;

import static dev.hookd.tests.Shop.callIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.tests.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;

/** Nothing is quoted from outside the root, from an ignored file, or from a denied one. */
class QuotingTest {
  @AutoClose private static final Sandbox sandbox = new Sandbox();

  private Shop shop;
  private Path root;

  @BeforeEach
  void index(TestInfo test) {
    shop = Shop.indexed(sandbox, test.getTestMethod().orElseThrow().getName());
    root = shop.root();
  }

  @Test
  void linksDoNotLeadOutOfTheRoot() throws IOException {
    Path outside = Sandbox.write(sandbox.folder("outside").resolve("s.py"), Shop.caller("secret"));
    Files.createSymbolicLink(root.resolve("linked.py"), outside);
    Files.createSymbolicLink(root.resolve("linked"), outside.getParent());
    assertOnlyTotalIsQuoted();
  }

  @Test
  void ignoredFileIsNotQuotedEvenIfTheSearchNamesIt() {
    Sandbox.write(root.resolve(".hookdignore"), "secret.py\n");
    shop.writeCaller("secret.py", "secret");
    assertOnlyTotalIsQuoted();
    assertFalse(sandbox.noteAfter(root, "grep -l vat secret.py").contains(callIn("secret")));
  }

  @Test
  void fileThatTheHostDeniesIsNotQuoted() {
    shop.writeCaller("vault/keys.py", "secret");
    assertTrue(shop.note().contains(callIn("secret")));
    Sandbox.write(
        root.resolve(".claude/settings.local.json"),
        "{\"permissions\": {\"deny\": [\"Read(./vault/**)\"]}}");
    assertOnlyTotalIsQuoted();
  }

  @Test
  void ignoreFileThatComesLaterCountsAtOnceThoughGitIgnoresIt() {
    Sandbox.write(root.resolve(".gitignore"), ".cursorignore\n");
    shop.writeCaller("vault/deep/keys.py", "secret");
    assertTrue(shop.note().contains(callIn("secret")));
    Sandbox.write(root.resolve("vault/.cursorignore"), "keys.py\n");
    assertOnlyTotalIsQuoted();
  }

  @Test
  void profileThatDidNotStartTheDaemonHasItsOwnRules() {
    shop.writeCaller("vault/keys.py", "secret");
    Path profile = sandbox.folder("work-profile");
    Sandbox.write(
        profile.resolve("settings.json"), "{\"permissions\": {\"deny\": [\"Read(vault)\"]}}");
    String answer =
        sandbox
            .command(root, "env", "CLAUDE_CONFIG_DIR=" + profile, "hook-client", "callers", "vat")
            .run()
            .ok()
            .out();
    assertTrue(answer.contains("vault/keys.py") && !answer.contains("secret"), answer);
    assertTrue(sandbox.client(root, "callers", "vat").out().contains(callIn("secret")));
  }

  @Test
  void fileInAnotherHostsIgnoreFileIsCountedButNotQuoted() {
    shop.writeCaller("keys.py", "secret");
    Sandbox.write(root.resolve(".geminiignore"), "keys.py\n");
    assertOnlyTotalIsQuoted();
    assertTrue(shop.note().contains("2 calls"));
  }

  @Test
  void hookAnswersForNoRepositoryThatWasNotRegistered() {
    Path other = sandbox.repository("stranger", "--- tax.py\ndef vat(net):\n    pass\n");
    new Shop(sandbox, other).writeCaller("bill.py", "secret");
    assertEquals("", sandbox.noteAfter(other, "grep -rl vat ."));
    assertEquals("", sandbox.noteAfter(root, "grep -rl vat ../stranger"));
    assertFalse(sandbox.hookd(root, "status").ok().out().contains("stranger"));
  }

  @Test
  void importedGraphCannotPointAtWhatMayNotBeQuoted() throws IOException {
    Path outside = Sandbox.write(sandbox.folder("beside").resolve("s.py"), Shop.caller("secret"));
    Files.createSymbolicLink(root.resolve("link.py"), outside);
    shop.writeCaller("ignored.py", "secret");
    Sandbox.write(root.resolve(".gitignore"), "ignored.py\n");
    Path graph =
        Sandbox.write(
            sandbox.folder("graphs").resolve("graph.json"),
            Shop.graphOfCallsIn(
                List.of("bill.py", "../beside/s.py", outside.toString(), "link.py", "ignored.py")));
    sandbox.hookd(root, "index", "--from", graph.toString()).ok();
    assertOnlyTotalIsQuoted();
  }

  private void assertOnlyTotalIsQuoted() {
    String callers = sandbox.client(root, "callers", "vat").ok().out();
    for (String answer : List.of(callers, sandbox.noteAfter(root, "grep -rl vat ."))) {
      assertTrue(answer.contains(callIn("total")), answer);
      assertFalse(answer.contains("secret"), answer);
    }
  }
}
