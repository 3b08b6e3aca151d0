package dev.hookd.builder.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.builder.lang.Languages;
import dev.hookd.builder.testing.Programs;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.treesitter.TSTree;

class ParserTest {
  private static final Grammar JAVA = Grammar.named("Java");

  @Test
  void directReadsGiveTheCursorsTreeForWholeAndBrokenFiles() throws Exception {
    var random = new Random(1);
    int compared = 0;
    for (String name : Programs.sampleNames()) {
      for (var file : Programs.sample(name).entrySet()) {
        var language = Languages.of(file.getKey());
        if (language != null) {
          String text = file.getValue();
          int cut = random.nextInt(text.length());
          String broken = text.substring(0, cut) + text.substring(Math.min(text.length(), cut + 9));
          for (String variant : List.of(text, broken, text.substring(cut))) {
            assertSameBothWays(language.grammar(file.getKey()), variant);
            compared++;
          }
        }
      }
    }
    assertTrue(compared > 20);
    assertTrue(Parser.readsTreesDirectly());
  }

  @Test
  void theCoreCheckExpectsWhatTheBundledCoreMakes() throws Exception {
    assertEquals(CoreCheck.BUNDLED_FINGERPRINT, CoreCheck.fingerprint());
  }

  @Test
  void aParseThatRunsOutOfTimeDoesNotSpoilTheNext() throws Exception {
    byte[] slow = "class A { int a = f(1); }\n".repeat(20_000).getBytes(UTF_8);

    assertThrows(UnparsableException.class, () -> Parser.parse(JAVA, slow, Duration.ofMillis(1)));

    assertEquals("class B {}", Parser.parse(JAVA, "class B {}".getBytes(UTF_8)).root().text());
  }

  @Test
  void refusesNestingByName() {
    String deep = "class A { int a = " + "(".repeat(11_000) + 1 + ")".repeat(11_000) + "; }";

    var refusal =
        assertThrows(UnparsableException.class, () -> Parser.parse(JAVA, deep.getBytes(UTF_8)));

    assertEquals("nested deeper than 10000 levels", refusal.getMessage());
  }

  @Test
  void keepsOffsetsPastWideCharactersAndReadBuffers() throws Exception {
    String text = "// 😀é\n".repeat(9_000) + "/** doc */ class Größe {}";

    SyntaxNode type = Parser.parse(JAVA, text.getBytes(UTF_8)).root().firstNamed();

    assertEquals("Größe", type.fieldText("name"));
    assertEquals(9_001, type.line());
    assertEquals("/** doc */", type.commentsBefore().get(9_000).text());
  }

  private static void assertSameBothWays(Grammar grammar, String text) throws Exception {
    byte[] utf8 = text.getBytes(UTF_8);
    var byCursor = new SyntaxTree(grammar.tables(), utf8, false);
    var direct = new SyntaxTree(grammar.tables(), utf8, false);
    try (TSTree tree = Parser.parseNatively(grammar.tables(), utf8, Duration.ofMinutes(1))) {
      CursorFlattener.flatten(tree, byCursor);
      DirectFlattener.flatten(tree, direct);
    }
    assertEquals(byCursor.root().outline(), direct.root().outline());
    assertTrue(direct.hasSameNodes(byCursor), text);
  }
}
