package dev.hookd.builder.lang.typescript;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.hookd.builder.InMemory;
import dev.hookd.builder.testing.Programs;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BrokenSourceTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 40);

  @Test
  void codeAroundASyntaxErrorIsStillBound() {
    assertBindings(
        """
        --- main.ts
        function /*def ok*/ok() {}
        function broken() { const = ; }
        /*to ok*/ok();
        """);
  }

  @Test
  void syntaxThatTheGrammarLacksIsRepaired() {
    assertBindings(
        """
        --- box.ts
        export interface Box<in out T> { /*def open*/open(): T }
        export interface Make {
          (size: number): Box<string>
          <T>(value: T, copies: number): Box<T>
        }
        --- index.ts
        export type * from "./box";
        --- main.ts
        import type { Make } from "./index";
        declare const make: Make;
        make(1, 2)./*to open*/open();
        """);
  }

  @Test
  void mangledProgramsNeverThrow() throws IOException {
    String program;
    try (var in = getClass().getResourceAsStream("/programs/typescript.txt")) {
      program = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
    }
    for (int seed = 0; seed < ROUNDS; seed++) {
      var random = new Random(seed);
      var files = new LinkedHashMap<>(Programs.split(program));
      files.replaceAll((path, text) -> random.nextInt(3) == 0 ? text : mangled(text, random));
      assertDoesNotThrow(() -> InMemory.bind(files), "seed " + seed);
    }
  }

  private static String mangled(String text, Random random) {
    int at = random.nextInt(text.length());
    int end = Math.min(text.length(), at + random.nextInt(20));
    return switch (random.nextInt(3)) {
      case 0 -> text.substring(0, at);
      case 1 -> text.substring(0, at) + text.substring(end);
      default ->
          new StringBuilder(text).insert(random.nextInt(text.length()), text, at, end).toString();
    };
  }
}
