package dev.hookd.builder;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.builder.testing.Programs;
import dev.hookd.builder.testing.Repository;
import dev.hookd.control.UpdateRequest;
import dev.hookd.control.UpdateSummary;
import dev.hookd.index.Graph;
import dev.hookd.model.IndexedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * After any sequence of edits, the index equals one built from nothing. The properties {@code
 * edits.seed} and {@code edits.rounds} make a longer run.
 */
class RandomEditsTest {
  private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w+");
  private static final int HEADERS = 80;

  @TempDir Path scratch;
  private final Random random = new Random(Long.getLong("edits.seed", 7));
  private final Random factsDropped = new Random(Long.getLong("edits.seed", 7));
  private Map<String, String> original;
  private Map<String, String> files;

  @ParameterizedTest
  @MethodSource("dev.hookd.builder.testing.Programs#sampleNames")
  void updatedIndexEqualsRebuiltOne(String sample) throws IOException {
    editAtRandom(Programs.sample(sample));
  }

  /** Each source reads so many headers that its reads are stored with those of the others. */
  @Test
  void updatedIndexEqualsRebuiltOneWhereFilesShareReads() throws IOException {
    var program = new TreeMap<String, String>();
    for (int i = 0; i < HEADERS; i++) {
      program.merge("all.h", "#include \"m%d.h\"\n".formatted(i), String::concat);
      program.put("m%d.h".formatted(i), "int f%d(int at);\n".formatted(i));
      program.merge(
          "u%d.c".formatted(i % 10),
          "#include \"all.h\"\nint g%1$d(void) { return f%1$d(0); }\n".formatted(i),
          String::concat);
    }
    editAtRandom(program);
  }

  private void editAtRandom(Map<String, String> program) throws IOException {
    original = program;
    files = new TreeMap<>(original);
    var repo = new Repository(scratch, files);
    repo.sweep();
    Path rebuilt = scratch.resolve("rebuilt");
    int reboundUnchanged = 0;
    for (int round = 0; round < Integer.getInteger("edits.rounds", 60); round++) {
      var before = new TreeMap<>(files);
      for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
        edit();
      }
      String[] changed = writeDifferences(before, repo);
      if (random.nextInt(5) == 0) {
        repo.restartBuilder();
        repo.dropFacts(factsDropped::nextBoolean);
      }
      UpdateSummary update = random.nextInt(4) == 0 ? repo.sweep() : repo.update(changed);
      new Indexer().update(UpdateRequest.sweep(repo.root, rebuilt).rebuilding());

      assertFalse(update.rebuilt(), "the update fell back on a rebuild in round " + round);
      assertSameLines(
          Repository.read(rebuilt, Repository::everything),
          repo.read(Repository::everything),
          "round " + round + " changed " + List.of(changed));
      assertEquals(List.of(), repo.read(RandomEditsTest::skippedSources), "in round " + round);
      reboundUnchanged += Math.max(0, update.bound() - update.parsed());
    }
    assertTrue(reboundUnchanged > 0, "no edit reached another file");
  }

  /** An edit may well break a manifest, but never a language. */
  private static List<IndexedFile> skippedSources(Graph graph) {
    return graph.info().skipped().stream().filter(file -> !file.language().isEmpty()).toList();
  }

  private void edit() {
    String path = pick(List.copyOf(original.keySet()));
    String text = files.getOrDefault(path, original.get(path));
    List<String> lines = new ArrayList<>(text.lines().toList());
    lines.add("");
    int line = random.nextInt(lines.size());
    switch (random.nextInt(12)) {
      case 0 -> files.remove(path);
      case 1 -> files.put(elsewhere(path), text);
      case 2 -> {
        files.remove(path);
        files.put(elsewhere(path), text);
      }
      case 3 -> files.put(path, "\n" + text);
      case 4 -> {
        lines.remove(line);
        files.put(path, String.join("\n", lines));
      }
      case 5 -> {
        lines.add(line, pick(lines));
        files.put(path, String.join("\n", lines));
      }
      case 6, 7 -> files.put(path, text.replaceAll("\\b" + word(text).group() + "\\b", anyWord()));
      case 8, 9 -> {
        MatchResult word = word(text);
        files.put(path, text.substring(0, word.start()) + anyWord() + text.substring(word.end()));
      }
      case 10 -> files.put(path, original.get(path));
      default -> files = new TreeMap<>(original);
    }
  }

  /** The same name in another file's folder. */
  private String elsewhere(String path) {
    return Path.of(pick(List.copyOf(original.keySet())))
        .resolveSibling(Path.of(path).getFileName())
        .toString();
  }

  private String anyWord() {
    return word(pick(List.copyOf(original.values()))).group();
  }

  private MatchResult word(String text) {
    List<MatchResult> words = WORD.matcher(text).results().toList();
    return words.isEmpty()
        ? Pattern.compile("^").matcher(text).results().findFirst().orElseThrow()
        : pick(words);
  }

  private <T> T pick(List<T> options) {
    return options.get(random.nextInt(options.size()));
  }

  private String[] writeDifferences(Map<String, String> before, Repository repo)
      throws IOException {
    var changed = new ArrayList<String>();
    for (var file : files.entrySet()) {
      if (!file.getValue().equals(before.remove(file.getKey()))) {
        repo.write(file.getKey(), file.getValue());
        changed.add(file.getKey());
      }
    }
    for (String gone : before.keySet()) {
      Files.delete(repo.root.resolve(gone));
      changed.add(gone);
    }
    return changed.toArray(String[]::new);
  }

  private static void assertSameLines(String expected, String actual, String when) {
    List<String> wanted = expected.lines().toList();
    List<String> got = actual.lines().toList();
    for (int i = 0; i < Math.min(wanted.size(), got.size()); i++) {
      assertEquals(wanted.get(i), got.get(i), when);
    }
    assertEquals(wanted.size(), got.size(), when);
  }
}
