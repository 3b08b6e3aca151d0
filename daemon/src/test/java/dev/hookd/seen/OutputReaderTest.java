package dev.hookd.seen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.search.Searches;
import dev.hookd.search.Searches.Cwd;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputReaderTest {
  private static final Map<String, String> FILES =
      new TreeMap<>(
          Map.of(
              "a.py", "def tax_of(net):\n    rate.x: int = 2\n    return net * rate\n",
              "b/2-c-3-d.py", "import a\nx = a.tax_of(1)\ny = {a.b:3:4}\nz = tax_of(2)\n",
              "b/(e f)/g.py", "def gross(net):\r\n\treturn net + tax_of(net)\r\n"));

  @TempDir static Path temp;
  private static Path root;

  @BeforeAll
  static void writeFiles() throws IOException {
    root = Files.createDirectory(temp.toRealPath().resolve("real"));
    Files.createSymbolicLink(temp.resolve("link"), root);
    for (Map.Entry<String, String> file : FILES.entrySet()) {
      Files.createDirectories(root.resolve(file.getKey()).getParent());
      Files.writeString(root.resolve(file.getKey()), file.getValue());
    }
  }

  /** Runs the real programs. Lines are named by their file's last letter: a1, d2, g2. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '%',
      textBlock =
          """
          grep -rn tax_of . => a1 g2 d2 d4 => a1 d2 d4 g2
          grep -r tax_of . => a1 g2 d2 d4 => a0 d0 d0 g0
          grep -rn --color=always tax_of b => g2 d2 d4 => d2 d4 g2
          grep -rn -A1 tax_of . => a1 a2 g2 d2 d3 d4 => a1 d2 d4 g2
          grep -r -B1 tax_of b => g1 g2 d1 d2 d3 d4 => d0 d0 g0
          grep -n -A2 tax_of a.py => a1 a2 a3 => a1
          grep -A1 tax_of a.py => a1 a2 => a0
          grep -rhn tax_of b => g2 d2 d4 => ?2 ?2 ?4
          grep -rno tax_of a.py b/2* => none => a1 d2 d4
          grep -rl tax_of . => none => none
          grep -rc tax_of . => none => none
          grep -n tax_of b/2* | head -1 => d2 => ?2
          grep -n tax_of a.py; grep -n 'def gross' 'b/(e f)/g.py' => a1 g1 => a1 g1
          grep -n tax_of a.py; echo ---; sed -n 3,4p b/2-c-3-d.py => a1 d3 d4 => a1
          grep -Hn gross b/*/g.py; cat a.py => a1 a2 a3 g1 => g1
          grep -rl gross .; nl -ba a.py | sed -n 2,3p => a2 a3 => none
          sed -n 2,4p b/2-c-3-d.py | grep -n tax_of => d2 d4 => d0 d0
          cat a.py | grep -n tax_of => a1 => a1
          cd b && grep -rn 'z = tax_of' . && cd .. && grep -rn 'def tax_of' . => a1 d4 => a1 d4
          grep -rn tax_of "$PWD/b" | grep -v gross => g2 d2 d4 => d2 d4 g2
          grep -rn tax_of . | cut -c1-16 => none => a1
          grep -rn tax_of . > /dev/null => none => none
          """)
  void findsTheLinesSeenAndTheHits(String command, String lines, String hits) throws IOException {
    Seen seen = run(command);

    assertEquals(lines, linesSeen(seen));
    assertEquals(hits, hits(seen));
    assertFalse(seen.isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '%',
      textBlock =
          """
          grep -rn no_such . => true
          grep -rn no_such . || echo 'none left' => true
          grep -rc no_such . => true
          grep -r no_such . | wc -l => true
          grep -rn no_such gone => true
          grep -n no_such a.py; cat a.py => true
          grep -rl no_such . | head -1 => true
          grep -r tax_of . | wc -l => false
          grep -rn no_such .; echo "exit $?" => true
          grep -rl --null tax_of . => false
          cd b; grep -rn 'def tax_of' "$(dirname "$PWD")" => false
          grep -rq no_such . => false
          grep -rn tax_of . | awk -F: '{print "in " $2}' => false
          cd gone && grep -rn no_such . => false
          """)
  void knowsAnEmptySearch(String command, boolean empty) throws IOException {
    assertEquals(empty, run(command).isEmpty());
  }

  @Test
  void knowsWhetherALimitWasReached() throws IOException {
    assertTrue(run("grep -rn tax_of . | head -2").isCut());
    assertFalse(run("grep -rn tax_of . | head -20").isCut());
  }

  @Test
  void listsPrintedPaths() throws IOException {
    assertEquals(3, run("grep -rl tax_of .").printedPaths().size());
    assertTrue(run("grep -rl tax_of .").printedPath(root.resolve("b/(e f)/g.py")));
    assertFalse(run("grep -n tax_of a.py").printedPath(root.resolve("a.py")));
  }

  @Test
  void readsRipgrepsOtherLayouts() {
    Seen headed =
        read(
            "rg -p -A1 tax_of",
            """
            \033[0m\033[35ma.py\033[0m
            \033[32m1\033[0m:def \033[1mtax_of\033[0m(net):
            2-    rate.x: int = 2

            b/2-c-3-d.py
            4:z = tax_of(2)
            """);
    Seen columns = read("rg --vimgrep tax_of", "a.py:1:5:def tax_of(net):\n");
    Seen json =
        read(
            "rg --json tax_of",
            """
            {"type":"begin","data":{"path":{"text":"a.py"}}}
            {"type":"match","data":{"path":{"text":"a.py"},"lines":{"text":"def tax_of(net):\\n"},"line_number":1}}
            {"type":"context","data":{"path":{"text":"a.py"},"lines":{"text":"    rate.x: int = 2\\n"},"line_number":2}}
            """);

    assertEquals("a1 a2 d4 / a1 d4", linesSeen(headed) + " / " + hits(headed));
    assertEquals("a1 / a1", linesSeen(columns) + " / " + hits(columns));
    assertEquals("a1 a2 / a1", linesSeen(json) + " / " + hits(json));
  }

  @Test
  void aLineThatHasChangedSinceWasNotSeen() {
    assertEquals("none", linesSeen(read("rg -n tax_of", "a.py:1:def tax_of(gross):\n")));
  }

  @Test
  void pathsPrintedThroughALinkAreTheSameFiles() {
    Path link = temp.resolve("link");

    assertEquals("a1", linesSeen(read("rg -n tax_of " + link, link + "/a.py:1:def tax_of(net):")));
  }

  @Test
  void aMissingProgramIsNoEmptySearch() {
    assertFalse(read("rg -n tax_of", "bash: line 1: rg: command not found\n").isEmpty());
    assertFalse(read("rg -n tax_of", "/usr/bin/zsh:1: command not found: rg\n").isEmpty());
  }

  private static Seen run(String command) throws IOException {
    Process shell =
        new ProcessBuilder("bash", "-c", command)
            .directory(root.toFile())
            .redirectErrorStream(true)
            .start();
    return read(command, new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
  }

  private static Seen read(String command, String output) {
    return OutputReader.read(Searches.inShell(command, root, Cwd.AT_START), Output.whole(output));
  }

  private static String linesSeen(Seen seen) {
    List<String> names = new ArrayList<>();
    FILES.forEach(
        (path, text) -> {
          List<String> lines = text.lines().toList();
          for (int line = 1; line <= lines.size(); line++) {
            if (seen.sawLine(root.resolve(path), line, lines.get(line - 1))) {
              names.add(letterOf(path) + line);
            }
          }
        });
    return names.isEmpty() ? "none" : String.join(" ", names);
  }

  private static String hits(Seen seen) {
    List<String> names =
        seen.hits().stream()
            .map(hit -> (hit.file() == null ? "?" : letterOf(hit.file().toString())) + hit.line())
            .sorted()
            .toList();
    return names.isEmpty() ? "none" : String.join(" ", names);
  }

  private static String letterOf(String path) {
    return path.substring(path.length() - 4, path.length() - 3);
  }
}
