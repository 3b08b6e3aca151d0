package dev.hookd.builder.lang.go;

import static dev.hookd.builder.testing.Bindings.assertBindings;

import dev.hookd.builder.testing.Programs;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class GoBrokenSourceTest {
  private static final String SOUND =
      """
      --- sound/sound.go
      package sound
      func /*def step*/step() {}
      func run() { /*to step*/step() }
      """;
  private static final List<String> NOISE =
      List.of(
          "( ) { } [ ] , ; . * := ... <- ~ _ ` func type struct interface case const range"
              .split(" "));

  @Test
  void mangledFilesNeverStopTheOthersFromBinding() throws IOException {
    Map<String, String> files = Programs.sample("go.txt");
    var random = new Random(Long.getLong("mangle.seed", 1));
    for (int round = Integer.getInteger("mangle.rounds", 50); round > 0; round--) {
      var program = new StringBuilder(SOUND);
      files.forEach((path, text) -> program.append("\n--- " + path + "\n" + mangle(text, random)));
      assertBindings(program.toString());
    }
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void typesThatGrowOrUnfoldWithoutEndAreCut() {
    var program = new StringBuilder(SOUND).append("import \"x.io/lib\"\ntype T0 = int\n");
    for (int i = 0; i < 60; i++) {
      program.append("type T%d = map[T%d]T%d\n".formatted(i + 1, i, i));
    }
    program.append(
        """
        type Even [][]Even
        type Odd [][]Odd
        func take[T any](even Even) T
        func grow(huge T60, odd []Odd) {
          lib.Take(huge).Size()
          take(odd).Size()
        """);
    assertBindings(program + "lib.Table[".repeat(40) + "0" + "]".repeat(40) + ".Size() }");
  }

  private static String mangle(String original, Random random) {
    var text = new StringBuilder(original);
    for (int edits = random.nextInt(5); edits > 0; edits--) {
      int start = random.nextInt(text.length() + 1);
      switch (random.nextInt(7)) {
        case 0 -> text.setLength(start);
        case 1, 2, 3 -> text.delete(start, start + random.nextInt(12));
        default -> text.insert(start, " " + NOISE.get(random.nextInt(NOISE.size())) + " ");
      }
    }
    return text.toString();
  }
}
