package dev.hookd.install;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hookd.install.JsonHooks.Hook;
import dev.hookd.install.JsonHooks.Shape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** However a file is laid out, hooks go in once and come out without a trace. */
class JsonHooksPropertyTest {
  private static final String COMMAND = new Programs(null).hookCommand();
  private static final List<String> TRIVIA =
      List.of("", "", " ", "\n", "\n  ", "\r\n\t", "\r", " /* ,}] // */ ", " // ,}] /* \n", "/**/");
  private static final List<String> SCALARS =
      List.of("1", "-2.50e3", "true", "null", "\"\"", "\"a, // } \\\" é 😀\"", "{}", "[ ]");

  private final Random random = new Random(1);

  @Test
  void removalUndoesAddition() throws SettingsException {
    for (int round = 0; round < 1500; round++) {
      Shape shape = pick(List.of(Shape.values()));
      var hooks = List.of(new Hook("A", "x", COMMAND, 5), new Hook("B", "", COMMAND, 5));
      var entry = new JsonHooks(Path.of("opencode.jsonc"), shape, hooks);
      String original = pick(TRIVIA) + settings() + pick(TRIVIA);
      var receipt = new Receipt();

      String added = entry.add(original, receipt);

      assertEquals(count(original, "A") + 1, count(added, "A"), added);
      assertEquals(count(original, "B") + 1, count(added, "B"), added);
      assertEquals(added, entry.add(added, receipt));
      assertEquals(original, entry.remove(added, receipt), added);
    }
  }

  private static int count(String text, String event) throws SettingsException {
    return JsonSpan.parse(text, /* trailingCommas= */ true).childrenOf("hooks", event).size();
  }

  private String settings() {
    String events = some("{", "}", member("A", list()), member("B", list()), member("C", list()));
    return some(
        "{", "}", member("hooks", events), member("version", "1"), member("z", pick(SCALARS)));
  }

  private String list() {
    return some("[", "]", pick(SCALARS), "{\"hooks\": [{\"command\": \"mine\"}]}");
  }

  private String member(String key, String value) {
    return '"' + key + '"' + pick(TRIVIA) + ":" + pick(TRIVIA) + value;
  }

  private String some(String open, String close, String... candidates) {
    var parts = new ArrayList<>(List.of(candidates));
    Collections.shuffle(parts, random);
    List<String> chosen = parts.subList(0, random.nextInt(parts.size() + 1));
    String body =
        chosen.stream()
            .map(part -> pick(TRIVIA) + part + pick(TRIVIA))
            .collect(Collectors.joining(","));
    String trailingComma = !chosen.isEmpty() && random.nextInt(5) == 0 ? "," : "";
    return open + body + trailingComma + pick(TRIVIA) + close;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
