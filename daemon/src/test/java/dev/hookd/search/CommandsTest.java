package dev.hookd.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hookd.search.Searches.Cwd;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CommandsTest {
  @Test
  void eachCommandGivesExactlyItsSymbols() throws IOException {
    List<String> wrong = new ArrayList<>();
    try (InputStream in = getClass().getResourceAsStream("commands.txt")) {
      for (String line : new String(in.readAllBytes(), UTF_8).split("\n")) {
        if (line.isBlank() || line.startsWith("#")) {
          continue;
        }
        String[] sides = line.split(" <= ", 2);
        Set<String> found = describe(sides[1].replace('⏎', '\n'));
        if (!found.equals(Set.of(sides[0].split(" ")))) {
          wrong.add(line + "   gave " + found);
        }
      }
    }

    assertEquals("", String.join("\n", wrong));
  }

  private static Set<String> describe(String command) {
    Reading reading = Searches.inShell(command, Path.of("/srv/maps"), Cwd.AT_START);
    Set<String> names =
        reading.searches().stream()
            .flatMap(search -> search.symbols().stream())
            .map(Symbol::name)
            .collect(Collectors.toSet());
    assertEquals(names.isEmpty(), !reading.reason().isEmpty(), command);
    return names.isEmpty() ? Set.of(reading.searches().isEmpty() ? "no" : "-") : names;
  }
}
