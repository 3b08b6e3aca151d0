package dev.hookd.repo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DenyRulesTest {
  private Path home;
  private Path root;
  private DenyRules rules;

  @BeforeEach
  void makeFolders(@TempDir Path scratch) throws IOException {
    home = scratch.toRealPath();
    root = Files.createDirectories(home.resolve("my [shop]"));
    rules = new DenyRules(home, Map.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Read(./secrets/**)      | secrets/deep/k.py  | lib/secrets/k.py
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
          Read(./src/[oops)       | src/x.py           | lib/x.py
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
  @CsvSource({"Read, true", "Edit(k.py), false", "Bash(cat k.py), false"})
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
  void worktreeObeysItsMainCheckout() throws IOException {
    deny(home.resolve("main/.claude/settings.local.json"), "Read(/k.py)");
    assertTrue(rules.inForce(root, home.resolve("main"), root).test(root.resolve("k.py")));
  }

  @Test
  void rulesSurviveAMarkCommentsAndALaterSyntaxError() throws IOException {
    write(
        root.resolve(".claude/settings.json"),
        "\ufeff{ // ours\r\n\"permissions\": {\"deny\": [\"Read(k.py)\",]}, oops");
    assertTrue(isDenied("k.py"));
  }

  @Test
  @Timeout(10)
  void patternOfManyWildcardsIsQuick() throws IOException {
    deny(root.resolve(".claude/settings.json"), "Read(./" + "*a".repeat(40) + "b)");
    assertTrue(isDenied("a".repeat(100) + "b"));
    assertFalse(isDenied("c".repeat(100)));
  }

  private boolean isDenied(String path) {
    return rules.inForce(root, root, root).test(root.resolve(path));
  }

  private static void deny(Path settings, String rule) throws IOException {
    write(settings, "{\"permissions\": {\"deny\": [\"" + rule + "\"]}}");
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
