package dev.hookd.builder.lang.rust;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.builder.testing.Programs;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BrokenSourceTest {
  private static final String SOUND =
      """
      --- sound/lib.rs
      fn /*def go*/go() {}
      fn run() { /*to go*/go(); }
      """;

  @Test
  void mangledFilesNeverStopTheOthersFromBinding() throws IOException {
    Map<String, String> files;
    try (var in = Objects.requireNonNull(getClass().getResourceAsStream("/programs/rust.txt"))) {
      files = Programs.split(new String(in.readAllBytes(), UTF_8));
    }
    var random = new Random(6);
    for (int round = 0; round < 60; round++) {
      var program = new StringBuilder(SOUND);
      files.forEach((path, text) -> program.append("\n--- " + path + "\n" + mangle(text, random)));
      assertBindings(program.toString());
    }
  }

  @Test
  void typesThatDoubleWithEachLineAreCut() {
    var program = new StringBuilder(SOUND).append("type T0 = u8;\n");
    for (int i = 0; i < 60; i++) {
      program.append("type T%d = (T%d, T%d);\n".formatted(i + 1, i, i));
    }
    program.append("fn twice<T>(a: T) -> (T, T) {}\nfn grow(a: T60) {");
    program.append("let a = (a, a);".repeat(60)).append("twice(".repeat(60) + "a" + ")".repeat(60));
    assertBindings(program + ".size(); }");
  }

  private static String mangle(String text, Random random) {
    int start = random.nextInt(text.length());
    int end = Math.min(text.length(), start + random.nextInt(12));
    String before = text.substring(0, start);
    return switch (random.nextInt(4)) {
      case 0 -> before;
      case 1 -> before + text.substring(end);
      case 2 -> before + "(){}<>,;:&|!.=".charAt(random.nextInt(14)) + text.substring(start);
      default -> text;
    };
  }
}
