package dev.hookd.builder.lang.python;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.hookd.builder.InMemory;
import dev.hookd.builder.syntax.Parser;
import dev.hookd.builder.testing.Bindings;
import dev.hookd.builder.testing.Programs;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Broken and outsized sources are ordinary input. */
class BadInputTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 80);
  private static final List<String> SCRAPS =
      List.of("(", ")", "[", "]", ":", "=", ".", ",", "*", "\"", "\n", " as ", "def ", "class ");

  @Test
  void mangledProgramsBindWithoutAFailure() throws IOException {
    Map<String, String> program = Programs.split(new String(read("/programs/python.txt"), UTF_8));
    for (int seed = 0; seed < ROUNDS; seed++) {
      var random = new Random(seed);
      var mangled = new LinkedHashMap<String, String>();
      program.forEach((path, text) -> mangled.put(path, mangle(text, random)));
      assertDoesNotThrow(() -> InMemory.bind(mangled), "seed " + seed);
    }
  }

  @Test
  void hundredsOfBranchesOnOneVariableEnd() {
    String branch = "    if isinstance(x, A): x = x.step()\n";
    var program =
        Bindings.of(
            "--- a.py\nclass A:\n    def step(self) -> 'A': ...\ndef go(x: A):\n"
                + branch.repeat(200));
    assertEquals(200, program.callersOf("step").size());
  }

  @Test
  @Timeout(20)
  void aLongChainOfAttributesIsNotCubic() {
    var program =
        Bindings.of("--- a.py\ndef f(a):\n    a" + ".attribute".repeat(9_000) + ".end()\n");
    assertEquals(List.of("f"), program.callersOf("end"));
  }

  @Test
  void everyStubParses() throws Exception {
    for (String module : Stubs.STUBBED) {
      String name = module + ".pyi";
      assertFalse(Parser.parse(new PythonLanguage().grammar(name), read(name)).hasErrors(), name);
    }
  }

  private static String mangle(String text, Random random) {
    int at = random.nextInt(text.length());
    int end = Math.min(text.length(), at + random.nextInt(12));
    return switch (random.nextInt(4)) {
      case 0 -> text.substring(0, at);
      case 1 -> text.substring(0, at) + text.substring(end);
      case 2 ->
          text.substring(0, at) + SCRAPS.get(random.nextInt(SCRAPS.size())) + text.substring(end);
      default -> text;
    };
  }

  private static byte[] read(String resource) throws IOException {
    try (InputStream in = PythonLanguage.class.getResourceAsStream(resource)) {
      return in.readAllBytes();
    }
  }
}
