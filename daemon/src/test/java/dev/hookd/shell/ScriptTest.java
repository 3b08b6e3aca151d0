package dev.hookd.shell;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScriptTest {
  private static final String ALPHABET = "ab \\'\"$`|&;()<>*#{}~!=\n";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '%',
      textBlock =
          """
          cd a && x; cd b; y => a: x, a/b: y
          (cd a; x); y => a: x, : y
          cd a | x; y => : x, : y
          cd a || cd b; x => a: x
          cd a; cd /b; cd -; x => a: x
          bash -c 'cd a; x'; y => a: x, : y
          cd; x ~/b "~" => /home/u: x /home/u/b ~
          v='a b'; x $v "$v"c => : x a b a bc
          x $unset $(y) => : y, : x ? ?
          x {a,b}{1,2} {} => : x a1 a2 b1 b2 {}
          x 2>&1 a >out b <in => : x a b
          f() { f; x $2; }; f a b => : f, : x b
          find a b -name c -exec x {} + => : find a b -name c -exec x {} +, : x a/? b/?
          """)
  void findsProgramsAndWhereTheyRun(String text, String expected) {
    String found =
        Script.read(text, "/home/u").commands().stream()
            .map(c -> c.directory() + ": " + c.program() + " " + String.join(" ", c.arguments()))
            .map(String::stripTrailing)
            .collect(Collectors.joining(", "));

    assertEquals(expected, found.replace(Script.UNKNOWN, '?'));
  }

  @Test
  void argumentsSurviveAnyQuotingInAnyNumberOfWrappers() {
    Random random = new Random(1);
    for (int round = 0; round < 2_000; round++) {
      List<String> arguments = randomArguments(random);
      String text = "x " + quoted(arguments, random);
      for (int wrappers = random.nextInt(3); wrappers > 0; wrappers--) {
        text = "/bin/zsh -lc " + quoted(List.of(text), random);
      }

      assertEquals(arguments, Script.read(text, "/").commands().get(0).arguments(), text);
    }
  }

  /** Shows that the quoting of the test above is the shell's, and not a shared mistake. */
  @Test
  void theRealShellReadsTheSameArguments() throws IOException {
    Random random = new Random(2);
    List<String> arguments = new ArrayList<>();
    while (arguments.size() < 500) {
      arguments.addAll(randomArguments(random));
    }
    String text = "printf '%s@' " + quoted(arguments, random);

    Process shell = new ProcessBuilder("/bin/sh", "-c", text).start();
    String printed = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    List<String> read = Script.read(text, "/").commands().get(0).arguments();
    assertEquals(printed, String.join("@", read.subList(1, read.size())) + "@");
  }

  @Test
  void anyTextIsReadOrRefused() {
    Random random = new Random(3);
    String[] pieces =
        "a _ \n ' \" ` \\ $ ${ $( $(( ( ) { } ; ;; & | < << > <( # = for in do done if fi case esac [[ ]] function eval xargs \0"
            .split(" ");
    int read = 0;
    for (int round = 0; round < 20_000; round++) {
      StringBuilder text = new StringBuilder();
      for (int i = random.nextInt(10); i >= 0; i--) {
        text.append(pieces[random.nextInt(pieces.length)]).append(random.nextBoolean() ? " " : "");
      }
      try {
        Script.read(text.toString(), "/");
        read++;
      } catch (UnreadableCommandException e) {
        assertTrue(e.getMessage().length() > 10);
      }
    }
    assertTrue(read > 1_000, "only " + read + " were read");
  }

  static Stream<String> runaways() {
    return Stream.of(
        "( ".repeat(100_000),
        "$(".repeat(100_000),
        "\"$(".repeat(100_000),
        "if ".repeat(100_000),
        "f() ".repeat(100_000),
        "eval ".repeat(100_000),
        "env ".repeat(100_000),
        "a=xx; " + "a=$a$a; ".repeat(100),
        "for i in 1 2 3 4; do ".repeat(40) + "x; " + "done; ".repeat(40),
        "for n in " + "a ".repeat(50_000) + "; do x " + "'b' ".repeat(50_000) + "$n; done",
        "x " + "{a,b}".repeat(100),
        "x".repeat(Script.MAX_LENGTH + 1));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("runaways")
  void deepNestingAndRunawayExpansionAreRefused(String text) {
    assertTimeoutPreemptively(
        Duration.ofSeconds(20),
        () -> assertThrows(UnreadableCommandException.class, () -> Script.read(text, "/")));
  }

  private static List<String> randomArguments(Random random) {
    List<String> arguments = new ArrayList<>();
    for (int i = random.nextInt(4); i >= 0; i--) {
      StringBuilder argument = new StringBuilder();
      random
          .ints(random.nextInt(7), 0, ALPHABET.length())
          .forEach(c -> argument.append(ALPHABET.charAt(c)));
      arguments.add(argument.toString());
    }
    return arguments;
  }

  /** Quotes each run of a few characters in a way of its own. */
  private static String quoted(List<String> arguments, Random random) {
    StringBuilder text = new StringBuilder();
    for (String argument : arguments) {
      text.append(argument.isEmpty() ? "''" : "");
      int at = 0;
      while (at < argument.length()) {
        String run =
            argument.substring(at, Math.min(argument.length(), at + 1 + random.nextInt(4)));
        at += run.length();
        text.append(
            switch (random.nextInt(run.contains("\n") ? 2 : 3)) {
              case 0 -> "'" + run.replace("'", "'\\''") + "'";
              case 1 -> '"' + run.replaceAll("[\\\\\"$`]", "\\\\$0") + '"';
              default -> run.replaceAll("[^ab]", "\\\\$0");
            });
      }
      text.append(random.nextInt(8) == 0 ? " \\\n " : " ");
    }
    return text.toString();
  }
}
