package dev.hookd.builder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.builder.intake.ParseGuard;
import dev.hookd.builder.testing.Programs;
import dev.hookd.builder.testing.Repository;
import dev.hookd.bytes.DamagedIndexException;
import dev.hookd.control.ProgressListener;
import dev.hookd.control.UpdateRequest;
import dev.hookd.control.UpdateSummary;
import dev.hookd.index.Graph;
import dev.hookd.index.Index;
import dev.hookd.model.Site;
import dev.hookd.model.SiteKind;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IndexerTest {
  private static final String PROGRAM =
      """
      --- shop/Cart.java
      package shop;
      public class Cart { public int total() { return 1; } }
      --- shop/Till.java
      package shop;
      class Till { int ring(Cart cart) { return cart.total() + cart.discount(); } }
      --- shop/Door.java
      package shop;
      class Door { void open() {} }
      """;

  @TempDir Path scratch;
  private Repository repo;

  @BeforeEach
  void build() throws IOException {
    repo = Repository.of(scratch, PROGRAM);
    assertEquals(3, repo.sweep().files());
  }

  @Test
  void anIndexShrinksWithItsRepository() throws IOException {
    var text = new StringBuilder();
    for (int i = 0; i < 15_000; i++) {
      text.append("def function_%d(): function_%d()\n".formatted(i, i / 2));
    }
    repo.write("large.py", text.toString());
    long large = repo.update("large.py").indexBytes();
    Files.delete(repo.root.resolve("large.py"));

    long small = repo.update("large.py").indexBytes();

    assertTrue(small < large / 10, small + " of " + large);
    repo.write("shop/Door.java", "package shop;\nclass Door { int n = new Cart().total(); }");
    assertEquals(1, repo.update("shop/Door.java").parsed());
    assertEquals(2, repo.sitesTo("total").size());
  }

  @Test
  void denseCodeHasAnIndexSmallerThanItsTextHoweverItIsEdited() throws IOException {
    int files = 60;
    long text = 0;
    for (int file = 0; file < files; file++) {
      repo.write("m" + file + ".py", denseModule(file));
      text += denseModule(file).length();
    }
    long first = repo.sweep().indexBytes();
    assertTrue(first > 0.5 * text && first < 0.7 * text, first + " of " + text);

    repo.restartBuilder();
    for (int file = 0; file < files; file++) {
      repo.write("m" + file + ".py", "\n" + denseModule(file));
      UpdateSummary update = repo.update("m" + file + ".py");
      assertFalse(update.rebuilt());
      assertTrue(update.indexBytes() < 0.8 * text, update.indexBytes() + " of " + text);
    }
    assertEquals(List.of("m6.py:4"), repo.sitesTo("f7"));
  }

  /** Its facts alone would take most of its size. */
  private static String denseModule(int number) {
    var random = new Random(number);
    var text = new StringBuilder("from m%1$d import f%1$d\n".formatted(number + 1));
    text.append("def f%d(a, b, c):\n f%d(a, b, c)\n".formatted(number, number + 1));
    for (int line = 0; line < 100; line++) {
      text.append(" x=");
      for (int part = 0; part < 30; part++) {
        text.append("abc".charAt(random.nextInt(3))).append("+*,&|".charAt(random.nextInt(5)));
      }
      text.append("a\n");
    }
    return text.toString();
  }

  @Test
  void aFileThatIsParsedAgainAndTurnsOutChangedIsTakenIn() throws IOException {
    repo.restartBuilder();
    repo.dropFacts(() -> true);
    repo.write("shop/Cart.java", "package shop;\nclass Cart { int sum() { return 1; } }");
    repo.write("shop/Door.java", "package shop;\nclass Door { int n = new Cart().sum(); }");

    UpdateSummary update = repo.update("shop/Door.java");

    assertFalse(update.rebuilt());
    assertEquals(2, update.parsed());
    assertEquals(List.of("shop/Door.java:2"), repo.sitesTo("sum"));
  }

  @Test
  void anEditToABodyRebindsOnlyThatFile() throws IOException {
    repo.write(
        "shop/Cart.java",
        "package shop;\n\n\npublic class Cart { public int total() { return 2 + 2; } }");

    assertEquals(1, repo.update("shop/Cart.java").bound());
    assertEquals(List.of("shop/Till.java:2"), repo.sitesTo("total"));
  }

  @Test
  void readingOneNameGivesWhatTheWholeFileHoldsOfIt() throws IOException {
    String path = "shop/Till.java";
    repo.write(
        path,
        """
        package shop;
        class Till {
          int total(Cart cart) { return cart.total() + größe(); }
          int total(Gone gone) { return gone.total() + total(new Cart()); }
          int größe() { return Math.abs(1); }
        }""");
    repo.update(path);

    assertEquals(3, repo.read(graph -> graph.sitesIn(path, "total")).size());
    assertEquals(2, repo.read(graph -> graph.definitionsIn(path, "total")).size());
    var sites = repo.read(graph -> graph.sitesIn(path));
    var definitions = repo.read(graph -> graph.definitionsIn(path));
    for (String name : List.of("total", "größe", "abs", "Cart", "Till", "absent", "")) {
      assertEquals(
          sites.stream().filter(site -> site.name().equals(name)).toList(),
          repo.read(graph -> graph.sitesIn(path, name)));
      assertEquals(
          definitions.stream().filter(one -> one.name().equals(name)).toList(),
          repo.read(graph -> graph.definitionsIn(path, name)));
    }
  }

  @Test
  void aNewMemberRebindsTheFileWhoseLookupHadFailed() throws IOException {
    repo.write(
        "shop/Cart.java",
        "package shop; public class Cart { public int total() { return 1; } int discount() { return 0; } }");

    assertEquals(2, repo.update("shop/Cart.java").bound());
    assertEquals(List.of("shop/Till.java:2"), repo.sitesTo("discount"));
  }

  @Test
  void aSweepSeesAnEditThatKeepsSizeAndTime() throws IOException {
    Path door = repo.root.resolve("shop/Door.java");
    var time = Files.getLastModifiedTime(door);
    Files.writeString(door, Files.readString(door).replace("open", "shut"));
    Files.setLastModifiedTime(door, time);
    repo.restartBuilder();

    assertEquals(1, repo.sweep().parsed());
    assertEquals(1, repo.read(graph -> graph.definitionsNamed("shut")).size());
  }

  @Test
  void anIgnoreFileTakesFilesOutAndBringsThemBack() throws IOException {
    repo.write(".gitignore", "Till.java");
    assertEquals(1, repo.update(".gitignore").removed());
    assertEquals(List.of(), repo.sitesTo("total"));

    repo.write(".gitignore", "");
    repo.update(".gitignore");
    assertEquals(List.of("shop/Till.java:2"), repo.sitesTo("total"));
  }

  @Test
  void aRenamedFolderNeedsOnlyItsTwoNames() throws IOException {
    Files.move(repo.root.resolve("shop"), repo.root.resolve("store"));

    repo.update("shop", "store");

    assertEquals(List.of("store/Till.java:2"), repo.sitesTo("total"));
  }

  @Test
  void aWorktreeStartsFromItsSiblingsIndex() throws IOException {
    var sibling = new Repository(scratch.resolve("sibling"), Programs.split(PROGRAM));
    sibling.write(
        "shop/Door.java", "package shop; class Door { int f(Cart c) { return c.total(); } }");

    UpdateSummary summary =
        new Indexer()
            .update(
                new UpdateRequest(
                    sibling.root, sibling.indexDir, List.of(), false, repo.indexDir, null, false));

    assertEquals(1, summary.parsed());
    assertEquals(List.of("shop/Door.java:1", "shop/Till.java:2"), sibling.sitesTo("total"));
    assertEquals(sibling.root.toString(), sibling.read(graph -> graph.info().root()));
  }

  @Test
  void namesInFilesThatAreNotParsedArePossibleCallers() throws IOException {
    repo.write("Report.groovy", "\ncart.total()");
    repo.write("Page.vue", "cart.total()");
    repo.write("Huge.java", " ".repeat(9 << 20) + "cart.total()");

    repo.sweep();

    List<Site> sites = repo.read(g -> g.possibleSitesTo(g.definitionsNamed("total").get(0)));
    assertEquals(List.of("Huge.java", "Report.groovy"), sites.stream().map(Site::path).toList());
    assertEquals(SiteKind.MENTION, sites.get(1).kind());
    assertEquals(2, sites.get(1).line());
    assertEquals("larger than 8 MB", repo.read(g -> g.info().skipped().get(0).skipReason()));
  }

  @Test
  void scriptsWithoutAnEndingArePossibleCallers() throws IOException {
    repo.write("lib.py", "def launch(): pass");
    repo.write("bin/run", "#!/usr/bin/env python3.12\nlaunch()");
    repo.write("bin/serve", "#!/usr/bin/env node\nlaunch()");
    repo.write("bin/setup", "#!/bin/sh\npython launch");
    repo.write("NOTICE", "launch()");
    repo.sweep();
    assertEquals(List.of("bin/run:2"), possibleCallsOf("launch"));

    repo.write("bin/run", "launch()");
    repo.sweep();
    assertEquals(List.of(), possibleCallsOf("launch"));
  }

  @Test
  void codeInPagesIsAPossibleCallerAndProseIsNot() throws IOException {
    repo.write("lib.js", "export function launch() {}");
    repo.write(
        "page.html",
        """
        <p class="launch">Prêt? Call launch() to begin.</p>
        <SCRIPT type="module">
          launch();
        </SCRIPT> launch
        <a onclick='launch()'>
        {{ launch() }}
        """);

    repo.sweep();

    assertEquals(List.of("page.html:3", "page.html:5", "page.html:6"), possibleCallsOf("launch"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A.JAVA | class A { void launch() { launch(); } }",
        "A.PY | def launch(): launch()",
        "A.TS | function launch() { launch(); }",
        "A.JS | function launch() { launch(); }"
      })
  void endingsInCapitalsAreParsed(String path, String text) throws IOException {
    repo.write(path, text);

    repo.sweep();

    assertEquals(List.of(path + ":1"), repo.sitesTo("launch"));
  }

  @Test
  void aCallOnAnUnknownClassMayPassTheReceiver() throws IOException {
    repo.write(
        "jobs.py",
        """
        class Job:
            def launch(self, delay): pass
        def run(cls, job, other):
            cls.launch(job, 1)
            type(other).launch(job, 1)
            other.Runner.launch(job, 1)
            other.launch(job, 1)
        """);

    repo.sweep();

    assertEquals(List.of("jobs.py:4", "jobs.py:5", "jobs.py:6"), possibleCallsOf("launch"));
  }

  private List<String> possibleCallsOf(String name) throws IOException {
    return repo.read(g -> g.possibleSitesTo(g.definitionsNamed(name).get(0))).stream()
        .map(site -> site.path() + ":" + site.line())
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32"})
  void unicodeEncodingsGiveTheSameNamesAndLines(String encoding) throws IOException {
    String name = "größe";
    String text = "class A {\r\n\tvoid %s() {}\r\n\tvoid b() { %s(); }\r\n}".formatted(name, name);
    Files.write(repo.root.resolve("A.java"), text.getBytes(Charset.forName(encoding)));

    repo.sweep();

    assertEquals(List.of("A.java:3"), repo.sitesTo(name));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ISO-8859-1", "ISO-8859-2", "windows-1251", "GBK", "Shift_JIS"})
  void olderEncodingsGiveTheSameCalls(String encoding) throws IOException {
    String text = "class A { // %s\n void a(String s) {}\n void b() { a(\"%<s\"); }\n}";
    String words = "café łódź налог 税率 表示";
    Files.write(repo.root.resolve("A.java"), text.formatted(words).getBytes(encoding));

    repo.sweep();

    assertEquals(List.of("A.java:3"), repo.sitesTo("a"));
  }

  @Test
  void aFileWhoseBindingKilledTheBuilderKeepsItsDefinitionsAndPossibleCalls() throws IOException {
    repo.write("a.py", "def end(): pass\ndef start():\n    end()\n");
    var afterACrash =
        new ParseGuard() {
          @Override
          public String refusal(String task) {
            return task.equals("/bind/a.py") ? "crashed" : "";
          }
        };

    new Indexer().update(repo.sweepRequest(), ProgressListener.NONE, afterACrash);

    assertEquals(
        "binding stalled or crashed the builder",
        repo.read(g -> g.info().skipped().get(0).skipReason()));
    assertEquals(1, repo.read(g -> g.possibleSitesTo(g.definitionsNamed("end").get(0))).size());
  }

  @Test
  void namesThatNestingMultipliesCostOnlyTheirFile() throws IOException {
    String name = "N".repeat(1_000);
    repo.write("a.java", ("class " + name + " {\n").repeat(400) + "}".repeat(400));
    repo.write("a.js", ("function " + name + "() {\n").repeat(400) + "}".repeat(400));
    repo.write("a.scala", "package xml\n".repeat(3_000));

    repo.sweep();

    assertEquals(
        List.of(
            "its qualified names take over 50 million characters",
            "its qualified names take over 50 million characters",
            "a namespace or type has a path of over 4096 characters"),
        repo.read(g -> g.info().skipped().stream().map(file -> file.skipReason()).toList()));
    assertEquals(List.of("shop/Till.java:2"), repo.sitesTo("total"));
    assertEquals(16, repo.read(g -> g.definitionsIn(g.info().skipped().get(0).path())).size());
  }

  @Test
  void chainsOfThousandsOfLinksLoseNoCall() throws IOException {
    repo.write(
        "a.ts", "function end() {}\nclass A { f() { " + "this.".repeat(4_000) + "x = end(); } }");
    repo.write(
        "a.py", "def end(): pass\ndef f(self):\n  " + "c = self.c".repeat(1_500) + " = end()\n");

    assertEquals(0, repo.sweep().skipped());
    assertEquals(List.of("a.py:3", "a.ts:2"), repo.sitesTo("end"));
  }

  @Test
  void findsNamesSpelledAnotherWay() throws IOException {
    repo.write(
        "A.java", "class A { void parseYaml() {} void parse_yaml() {} void parseYamlFile() {} }");
    repo.sweep();

    assertEquals(
        List.of("parseYaml", "parse_yaml"), repo.read(g -> g.namesSpelledLike("PARSE-YAML")));
    assertEquals(3, repo.read(graph -> graph.namesStartingLike("parse_y", 9)).size());
  }

  @Test
  void aReaderSeesUpdatesButIsReplacedByARebuild() throws IOException {
    try (Index index = Index.open(repo.indexDir).orElseThrow()) {
      Files.delete(repo.root.resolve("shop/Door.java"));
      repo.sweep();
      try (Graph graph = index.read()) {
        assertEquals(2, graph.info().files());
      }
      assertFalse(index.isReplaced());

      new Indexer().update(repo.sweepRequest().rebuilding());

      assertTrue(index.isReplaced());
    }
  }

  @Test
  void aTruncatedIndexIsRefusedAndRebuilt() throws IOException {
    try (var data = FileChannel.open(Index.dataFile(repo.indexDir), WRITE)) {
      data.truncate(data.size() / 2);
    }

    assertThrows(DamagedIndexException.class, () -> Index.open(repo.indexDir));
    assertTrue(repo.sweep().rebuilt());
    assertEquals(List.of("shop/Till.java:2"), repo.sitesTo("total"));
  }

  @Test
  void aChangedByteIsNeverServed() throws IOException {
    Path data = Index.dataFile(repo.indexDir);
    Files.writeString(
        data, Files.readString(data, ISO_8859_1).replace("Cart.", "Curt."), ISO_8859_1);

    assertThrows(DamagedIndexException.class, () -> repo.sitesTo("total"));
    assertTrue(new Indexer().update(repo.sweepRequest().verifying()).rebuilt());
    assertFalse(new Indexer().update(repo.sweepRequest().verifying()).rebuilt());
  }
}
