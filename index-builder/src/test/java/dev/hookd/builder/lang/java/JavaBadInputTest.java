package dev.hookd.builder.lang.java;

import static dev.hookd.builder.testing.Bindings.assertBindings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.hookd.builder.InMemory;
import dev.hookd.builder.testing.Programs;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** No text makes extraction or binding fail or run on. */
class JavaBadInputTest {
  private static final int ROUNDS = Integer.getInteger("hookd.rounds", 60);

  @Test
  void mangledProgramsAreBound() throws IOException {
    Map<String, String> program;
    try (InputStream in = getClass().getResourceAsStream("/programs/java.txt")) {
      program = Programs.split(new String(in.readAllBytes(), UTF_8));
    }
    for (int seed = 0; seed < ROUNDS; seed++) {
      var random = new Random(seed);
      var mangled = new LinkedHashMap<String, String>();
      program.forEach((path, text) -> mangled.put(path, mangle(text, random)));
      assertDoesNotThrow(() -> InMemory.bind(mangled), "seed " + seed);
    }
  }

  @Test
  void typesThatDoubleAreCut() {
    var steps = new StringBuilder();
    for (int i = 0; i < 60; i++) {
      steps.append("var v%d = java.util.Map.of(v%d, v%d);\n".formatted(i + 1, i, i));
    }
    assertBindings(
        """
        --- A.java
        class A<T> {
          A<java.util.Map<T, T>> twice() { return null; }
          void /*def run*/run() {}
          void f(A<T> v0) {
            %s
            v0%s.hashCode();
            v0./*to run*/run();
          }
        }
        """
            .formatted(steps, ".twice()".repeat(60)));
  }

  @Test
  void nestedOverloadedLambdasAreWalkedOnce() {
    assertBindings(
        """
        --- A.java
        class A {
          <T> T call(java.util.function.Supplier<T> s) { return null; }
          void call(Runnable r) {}
          int /*def one*/one() { return 1; }
          int n = %s/*to one*/one()%s;
        }
        """
            .formatted("call(() -> ".repeat(60), ")".repeat(60)));
  }

  private static String mangle(String text, Random random) {
    int from = random.nextInt(text.length());
    int to = Math.min(text.length(), from + random.nextInt(30));
    List<String> words = List.of(text.split("\\b"));
    String word = words.get(random.nextInt(words.size()));
    return switch (random.nextInt(5)) {
      case 0 -> text.substring(0, from);
      case 1 -> text.substring(0, from) + text.substring(to);
      case 2 -> text.substring(0, from) + word + text.substring(from);
      case 3 -> text.replace(word, words.get(random.nextInt(words.size())));
      default -> text;
    };
  }
}
