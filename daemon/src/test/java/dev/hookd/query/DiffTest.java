package dev.hookd.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.calls.SampleRepository;
import dev.hookd.calls.Snapshots;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code impact --diff} on repositories that git itself wrote. */
class DiffTest {
  private SampleRepository repository;

  @BeforeEach
  void commit(@TempDir Path folder) throws Exception {
    repository =
        new SampleRepository(
            folder,
            """
            --- tax.py
            def vat_of(net):
                rate = 0.2
                print(rate)

            def duty_on(net):
                return net * 0.1
            --- bill.py
            import tax
            def gross(net):
                return net + tax.vat_of(net)
            def landed(net):
                return net + tax.duty_on(net)
            --- tests/test_bill.py
            from bill import gross, landed
            def test_gross():
                assert gross(1)
            def test_landed():
                assert landed(1)
            --- rates.csv
            0.2
            """);
    git("git init -q -b main . && git add . && git commit -qm first");
  }

  @AfterEach
  void close() {
    repository.close();
  }

  @Test
  void editReachesItsCallersAndTheirTests() throws IOException {
    assertTrue(Asked.in(repository, "impact").out().contains("Nothing has changed."));
    repository.replace("tax.py", "0.2", "0.25");
    repository.write("rates.csv", "0.25\n");
    String command = "impact --diff main";
    Snapshots.assertMatches(
        "queries/impact-diff", "hook-client " + command, Asked.in(repository, command).out());
  }

  @Test
  void removedLastLineChangesItsFunction() throws IOException {
    repository.replace("tax.py", "    print(rate)\n", "");
    assertEquals(List.of("vat_of"), impact("HEAD").get("changed").findValuesAsText("name"));
  }

  @Test
  void removedFunctionReachesThoseWhoStillCallIt() throws IOException {
    repository.replace("tax.py", "def duty_on(net):\n    return net * 0.1\n", "");
    JsonNode impact = impact("HEAD");
    assertEquals(List.of(), impact.get("changed").findValuesAsText("name"));
    assertEquals(List.of("test_landed"), impact.get("tests").findValuesAsText("name"));
  }

  @Test
  void lineEndsAndCommentsBetweenDefinitionsChangeNothing() throws IOException {
    repository.replace("tax.py", "\ndef duty_on", "\n# Paid at the border.\ndef duty_on");
    repository.replace("bill.py", "\n", "\r\n");
    assertTrue(Asked.in(repository, "impact").out().contains("Nothing has changed."));
  }

  @Test
  void threeDotsCompareWithWhereTheBranchBegan() throws Exception {
    git("git branch topic && echo 'def other(): ...' >> bill.py && git commit -qam other");
    git("git checkout -q topic && echo 'def fresh(): ...' > new.py && git gc -q");
    repository.reindex();
    assertEquals(List.of("new.py"), impact("main...").findValuesAsText("file"));
    assertEquals(List.of("new.py", "bill.py"), impact("main").findValuesAsText("file"));
  }

  @Test
  void unknownRevisionIsNamed() {
    for (String revision : List.of("nowhere", "HEAD~5", "main..topic", "HEAD^{tree}", "@{")) {
      Asked asked = Asked.in(repository, "impact --diff " + revision);
      assertEquals(1, asked.code());
      assertTrue(asked.err().contains("git has no commit named " + revision), asked.err());
    }
  }

  @Test
  void nothingThatTheRepositoryConfiguresIsRunAndNothingIsWritten() throws Exception {
    git(
        "for key in filter.x.clean filter.x.process diff.x.textconv diff.external core.fsmonitor; do git config $key 'touch ran'; done");
    repository.write(".gitattributes", "* filter=x diff=x\n");
    repository.replace("tax.py", "0.2", "0.3");
    Path gitFolder = repository.root().resolve(".git");
    FileTime before = FileTime.fromMillis(1_000_000_000);
    Files.setLastModifiedTime(gitFolder, before);
    assertEquals(List.of("vat_of"), impact("HEAD").get("changed").findValuesAsText("name"));
    assertFalse(Files.exists(repository.root().resolve("ran")));
    assertEquals(before, Files.getLastModifiedTime(gitFolder));
  }

  private JsonNode impact(String revision) throws IOException {
    Asked asked = Asked.in(repository, "impact --json --diff " + revision);
    assertEquals("", asked.err());
    return asked.json();
  }

  private void git(String commands) throws Exception {
    var shell = new ProcessBuilder("sh", "-c", commands).directory(repository.root().toFile());
    shell.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    shell.environment().put("GIT_CONFIG_GLOBAL", "/dev/null");
    shell.environment().put("GIT_CONFIG_NOSYSTEM", "1");
    for (String role : List.of("AUTHOR", "COMMITTER")) {
      shell.environment().put("GIT_" + role + "_NAME", "Test");
      shell.environment().put("GIT_" + role + "_EMAIL", "test@example.com");
    }
    Process process = shell.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), output);
  }
}
