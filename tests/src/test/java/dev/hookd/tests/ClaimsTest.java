package dev.hookd.tests;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hookd.tests.harness.Sandbox;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What stands in the way of "all", where a folder of {@link CasesTest} cannot show it. */
class ClaimsTest {
  @AutoClose private static final Sandbox sandbox = new Sandbox();

  @Test
  void aCallFromTheRepositoryAroundCounts() {
    Path outer = sandbox.repository("outer", "--- app.py\nimport lib.toll\nlib.toll.toll_on(1)\n");
    Path inner =
        sandbox.repository("outer/lib", "--- toll.py\ndef toll_on(n): pass\ndef spare(): pass\n");
    assertTrue(note(inner, "toll_on").contains("the repository around this one (..)"));

    sandbox.hookd(outer, "start", "--wait").ok();

    assertTrue(note(inner, "toll_on").contains("also named in ../app.py:2"));
    assertTrue(note(inner, "spare").contains("no calls in this repository"));
  }

  @Test
  void onlyAnotherRootThatDependsOnThisOneCounts() {
    Path library = sandbox.repository("duties", "--- index.js\nexport function dutyOn() {}\n");
    String call = "--- a.js\nimport { dutyOn } from '%s';\ndutyOn();\n--- package.json\n";
    String manifest = "{\"dependencies\": {\"%<s\": \"*\"}}";
    Path stranger = sandbox.repository("stranger", (call + manifest).formatted("customs"));
    sandbox.hookd(stranger, "start", "--wait").ok();
    assertTrue(note(library, "dutyOn").contains("no calls in this repository"));

    Path user = sandbox.repository("user", (call + manifest).formatted("duties"));
    sandbox.hookd(user, "start", "--wait").ok();

    assertTrue(note(library, "dutyOn").contains("also named in ../user/a.js:2"));
  }

  @Test
  void settingsOfAnotherRootCountOnlyIfItsCodeCouldCallThisOne() {
    Path library = sandbox.repository("core", "--- tolls.py\ndef toll_on(): pass\n");
    String settings = "--- jobs.yml\nrun: toll_on\n";
    String java = "--- pom.xml\n<project><name>core</name></project>\n--- A.java\nclass A {}\n";
    sandbox.hookd(sandbox.repository("stranger", settings + java), "start", "--wait").ok();
    String python =
        "--- pyproject.toml\n[project]\ndependencies = [\"core\"]\n--- a.py\ndef main(): pass\n";
    sandbox.hookd(sandbox.repository("user", settings + python), "start", "--wait").ok();

    String note = note(library, "toll_on");

    assertTrue(note.contains("../user/jobs.yml:1") && !note.contains("stranger"), note);
  }

  @Test
  void aFolderThatIsNotNamedAfterItsProjectCountsOnlyAsAPath() {
    Path library =
        sandbox.repository(
            "app",
            "--- package.json\n{\"name\": \"duties\"}\n--- index.js\nexport function dutyOn() {}\n");
    String files = "--- a.js\nrun('dutyOn');\n--- package.json\n{\"dependencies\": {%s}}\n";
    Path stranger = sandbox.repository("stranger", files.formatted("\"app\": \"*\""));
    Path user = sandbox.repository("user", files.formatted("\"duties\": \"file:../app\""));
    sandbox.hookd(stranger, "start", "--wait").ok();
    sandbox.hookd(user, "start", "--wait").ok();

    String note = note(library, "dutyOn");

    assertTrue(note.contains("../user/a.js:1") && !note.contains("stranger"), note);
  }

  @Test
  void aSecondCloneOfTheProjectDoesNotCount() {
    String files =
        "--- pyproject.toml\n[project]\nname = \"tolls\"\n--- a.py\nclass Gate:\n    def toll_on(self): pass\ndef use(gate):\n    gate.toll_on()\n";
    sandbox.hookd(sandbox.repository("tolls-old", files), "start", "--wait").ok();
    String note = note(sandbox.repository("tolls", files), "toll_on");
    assertFalse(note.contains("tolls-old"), note);
  }

  @Test
  void inALargeRepositoryAPlainNameCountsByWhatLinksItToALookUp() {
    String files =
        """
        --- plant/pump.py
        class Pump:
            def drain(self): pass
            def prime(self): pass
            def vent(self): pass
            def rest(self): pass
            def cycle(self): self.drain(); self.prime(); self.vent(); self.rest()
        --- plant/valve.py
        class Valve:
            def shut(self): pass
            def cycle(self): self.shut()
        --- jobs/worker.py
        from plant.valve import Valve
        from web.steps import STEPS
        SPARE = [Valve, STEPS]
        def work(device, name): getattr(device, name)()
        --- jobs/plan.py
        def plan(queue): queue.put("drain")
        --- web/steps.py
        STEPS = ["vent"]
        --- web/direct.py
        from jobs.worker import work
        def now(device): work(device, "prime")
        --- web/form.py
        def choices(queue): queue.put("shut"); return ["rest"]
        """;
    String filler =
        IntStream.range(0, 300).mapToObj("--- more/m%d.py\nx = 1\n"::formatted).collect(joining());
    Path root = sandbox.repository("large", files + filler);

    assertTrue(note(root, "drain").contains("jobs/plan.py:1"));
    assertTrue(note(root, "vent").contains("web/steps.py:1"));
    assertTrue(note(root, "prime").contains("web/direct.py:2"));
    assertTrue(note(root, "shut").contains("web/form.py:1"));
    assertTrue(note(root, "rest").contains("1 call in all"));
  }

  @Test
  void aWithheldTemplateCountsAndIsNotQuoted() {
    Path root =
        sandbox.repository(
            "withheld",
            """
            --- fee.py
            def fee_on(n): pass
            --- vault/mail.html
            {{ fee_on(secret) }}
            --- .claude/settings.json
            {"permissions": {"deny": ["Read(./vault/**)"]}}
            """);
    String note = note(root, "fee_on");
    assertTrue(note.contains("vault/mail.html:1"), note);
    assertFalse(note.contains("no calls") || note.contains("secret"), note);
  }

  @Test
  void aLineThatDidNotDecodeIsCountedAndNotQuoted() throws IOException {
    Path root = sandbox.repository("legacy", "--- tax.py\ndef levy(n): pass\n");
    String text = "from tax import levy\nlevy('налог')\nlevy('plain')\n";
    for (String charset : List.of("windows-1251", "GBK")) {
      Files.write(root.resolve("old.py"), text.getBytes(Charset.forName(charset)));
      String callers = sandbox.client(root, "callers", "levy").ok().out();
      assertTrue(callers.contains("all 2 calls") && callers.contains("levy('plain')"), callers);
      assertFalse(callers.contains("2: levy("), callers);
    }
  }

  @Test
  void statusGivesTheShareOfDecidedCallsAndNamesABrokenManifest() {
    Path root =
        sandbox.repository(
            "shares",
            """
            --- a.py
            def f(x):
                x.g()
                len(x)
                f(x)
            --- web/package.json
            {"name":
            """);
    sandbox.hookd(root, "start", "--wait").ok();

    JsonNode status =
        sandbox
            .hookd(root, "status", "--json")
            .ok()
            .json()
            .get("repositories")
            .valueStream()
            .filter(one -> one.get("root").asText().endsWith("shares"))
            .findFirst()
            .orElseThrow();

    assertEquals(
        "[{\"language\":\"python\",\"calls\":3,\"decided\":2}]",
        status.get("languages").toString());
    assertEquals("web/package.json", status.at("/skipped/0/file").asText());
    assertTrue(sandbox.hookd(root, "doctor").out().contains("cannot use web/package.json"));
  }

  private static String note(Path root, String symbol) {
    return sandbox.client(root, "note", symbol).ok().out();
  }
}
