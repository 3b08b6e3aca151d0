package dev.hookd.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.calls.SampleRepository;
import dev.hookd.calls.Snapshots;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each change in resources/changes/ is written as a diff: a line that starts with "-" is only in
 * the commit, one with "+" only on disk. Exactly the lines that end in "!" and a word must be
 * reported, each with that word in its reason. Those that end in "?" and a file must be counted
 * where that file is named as not checked.
 */
class CheckTest {
  private static final String COMMIT = "git init -q . && git add . && git commit -qm first";

  @TempDir Path folder;

  static Stream<Named<String>> changes() throws IOException {
    var changes = new ArrayList<Named<String>>();
    for (String language :
        "java typescript python go rust csharp kotlin c swift scala dart php ruby".split(" ")) {
      try (InputStream in = CheckTest.class.getResourceAsStream("/changes/" + language + ".txt")) {
        for (String change : new String(in.readAllBytes(), UTF_8).split("(?m)^=== ")) {
          String[] parts = change.split("\n", 2);
          if (parts.length == 2) {
            changes.add(Named.of(language + ": " + parts[0], parts[1]));
          }
        }
      }
    }
    return changes.stream();
  }

  @ParameterizedTest
  @MethodSource("changes")
  void reportsTheMarkedLines(String change) throws Exception {
    try (var repository = new SampleRepository(folder, side(change, '-'))) {
      repository.shell(COMMIT);
      var expected = new TreeSet<String>();
      for (String file : side(change, '+').split("(?m)^--- ")) {
        List<String> lines = file.lines().toList();
        if (lines.size() == 1) {
          Files.delete(repository.root().resolve(lines.get(0)));
        } else if (lines.size() > 1) {
          repository.write(lines.get(0), file.substring(file.indexOf('\n') + 1));
        }
      }
      repository.reindex();
      List<String[]> marks = marksOf(change);
      marks.forEach(mark -> expected.add(mark[0]));
      Asked asked = Asked.in(repository, "check --json");
      var found = new TreeSet<String>();
      for (JsonNode problem : asked.json().get("problems")) {
        String place = problem.get("file").asText() + ":" + problem.get("line");
        String reason = problem.get("reason").asText();
        found.add(place);
        marks.removeIf(mark -> mark[0].equals(place) && reason.contains(mark[1]));
      }
      assertEquals(expected, found, asked.out());
      assertTrue(marks.isEmpty(), asked.out());
      assertEquals(found.isEmpty() ? 0 : 1, asked.code());
      assertEquals(doubtsOf(change), doubtsIn(asked.json()), asked.out());
    }
  }

  @Test
  void textGroupsThePlacesByTheirCause() throws Exception {
    try (var shop = SampleRepository.shop(folder)) {
      shop.shell(COMMIT);
      shop.replace("shop/Rates.java", "convert(long", "convert(int digits, long");
      Snapshots.assertMatches("queries/check", "hook-client check", Asked.in(shop, "check").out());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "shop/GiftCart.java, 'convert(int digits, long'",
    "shop/GiftCart.java, exchange(long",
    "shop/Rates.java, 'convert(int digits, long'",
    "shop/Rates.java, exchange(long"
  })
  void aWithheldFileHidesNoBrokenPlaceAndIsNamed(String withheld, String edited) throws Exception {
    try (var shop = SampleRepository.shop(folder)) {
      shop.shell(COMMIT);
      shop.denied.add(withheld);
      shop.replace("shop/Rates.java", "convert(long", edited);
      JsonNode answer = Asked.in(shop, "check --json").json();
      assertEquals(
          List.of("shop/Cart.java", "shop/GiftCart.java"),
          answer.get("problems").findValuesAsText("file"));
      assertEquals(List.of(withheld), answer.get("not_checked").findValuesAsText("file"));
    }
  }

  @Test
  void aChangeToWithheldFilesAloneIsStillAChange() throws Exception {
    try (var shop = SampleRepository.shop(folder)) {
      shop.shell(COMMIT);
      shop.denied.addAll(List.of("tax/rates.py", "web/config.py"));
      shop.shell("rm web/config.py && echo 'RATE = 1' >>tax/rates.py");
      assertEquals(
          List.of("tax/rates.py", "web/config.py"),
          Asked.in(shop, "impact --json").json().get("untraced").findValuesAsText("file"));
    }
  }

  @Test
  void longListFitsAScreenAndIsCounted() throws Exception {
    var program = new StringBuilder("--- a.ts\nfunction levy() {}\n");
    IntStream.range(0, 900)
        .forEach(i -> program.append("function caller" + i + "() { levy(); }\n"));
    try (var repository = new SampleRepository(folder, program.toString())) {
      repository.shell(COMMIT);
      repository.replace("a.ts", "function levy()", "function levy(rate: number)");
      for (String query : List.of("check", "impact")) {
        String text = Asked.in(repository, query).out();
        assertTrue(
            text.length() <= Screen.LENGTH && text.contains("left out; --all prints them"), text);
        assertTrue(Asked.in(repository, query + " --all").out().contains("caller899"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"3, problems", "30, not_checked"})
  void aScriptWithoutABannerIsAnotherReleaseOnceMuchOfItIsNew(int functions, String listedIn)
      throws Exception {
    var before = new StringBuilder("--- plot.js\nfunction enrol() {}\n");
    var after = new StringBuilder("enrol();\n");
    for (int i = 0; i < functions; i++) {
      before.append("function draw" + i + "(at) {}\n");
      after.append("class Layer" + i + " {}\n");
    }
    try (var repository = new SampleRepository(folder, before.toString())) {
      repository.shell(COMMIT);
      repository.write("plot.js", after.toString());
      repository.reindex();

      JsonNode answer = Asked.in(repository, "check --json").json();

      assertEquals(List.of("plot.js"), answer.get(listedIn).findValuesAsText("file"));
      assertEquals(1, answer.get("problems").size() + answer.get("not_checked").size());
    }
  }

  @Test
  void sourcesTooFarFromADeletedFileAreCounted() throws Exception {
    String program =
        """
        --- app/setup.ts
        console.log('ready');
        --- app/main.ts
        import './setup';
        --- far/main.ts
        import '../app/setup';
        """;
    try (var repository = new SampleRepository(folder, program)) {
      String sixMegabytes = ("//" + "-".repeat(97) + "\n").repeat(61_000);
      for (int i = 0; i < 4; i++) {
        repository.write("app/padding" + i + ".ts", sixMegabytes);
      }
      repository.shell(COMMIT + " && rm app/setup.ts");

      JsonNode answer = Asked.in(repository, "check --json").json();

      assertEquals(List.of("app/main.ts"), answer.get("problems").findValuesAsText("file"));
      assertTrue(answer.get("not_checked").toString().contains("1 distant file"), answer::toString);
    }
  }

  private static String side(String change, char sign) {
    var text = new StringBuilder();
    linesOf(change, sign)
        .forEach(line -> text.append(line.replaceFirst(" +[!?] .*", "")).append('\n'));
    return text.toString();
  }

  private static List<String> linesOf(String change, char sign) {
    return change
        .lines()
        .filter(line -> line.startsWith("--- ") || line.startsWith(" ") || line.indexOf(sign) == 0)
        .map(line -> line.startsWith("--- ") ? line : line.substring(1))
        .toList();
  }

  private static Map<String, Long> doubtsOf(String change) {
    return change
        .lines()
        .filter(line -> line.contains(" ? "))
        .collect(groupingBy(line -> line.substring(line.indexOf(" ? ") + 3), counting()));
  }

  private static Map<String, Long> doubtsIn(JsonNode answer) {
    var doubts = new HashMap<String, Long>();
    for (JsonNode file : answer.get("not_checked")) {
      Matcher count = Pattern.compile("(\\d+) place").matcher(file.get("reason").asText());
      if (count.find()) {
        doubts.put(file.get("file").asText(), Long.valueOf(count.group(1)));
      }
    }
    return doubts;
  }

  /** Each as a place and a word. */
  private static List<String[]> marksOf(String change) {
    var marks = new ArrayList<String[]>();
    String path = "";
    int number = 0;
    for (String line : linesOf(change, '+')) {
      number++;
      if (line.startsWith("--- ")) {
        path = line.substring("--- ".length());
        number = 0;
      } else if (line.contains(" ! ")) {
        marks.add(new String[] {path + ":" + number, line.substring(line.indexOf(" ! ") + 3)});
      }
    }
    return marks;
  }
}
