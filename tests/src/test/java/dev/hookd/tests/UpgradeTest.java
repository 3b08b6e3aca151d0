package dev.hookd.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hookd.tests.harness.Installation;
import dev.hookd.tests.harness.Result;
import dev.hookd.tests.harness.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Builds the first release from git's history, uses it, and installs this build over it. */
class UpgradeTest {
  private static final String FIRST_RELEASE = "2b67eaae622f9716a6c1fb1915ee12adc9b21b90";
  private static final String OWN_SETTINGS = "{\n\t\"model\": \"mine\",\n\t\"hooks\": {}\n}\n";
  private static final String SETTINGS = "{\"version\": 1, \"next_hop\": false} // mine\n";

  @AutoClose private final Sandbox sandbox = new Sandbox();

  private final Path prefix = sandbox.folder("tools");

  @Test
  void nothingThatTheFirstReleaseStoredIsLost() throws IOException {
    installFirstRelease();
    Path settings = Sandbox.write(sandbox.hookdHome().resolve("config/settings.json"), SETTINGS);
    Shop shop = Shop.written(sandbox, "shop");
    Sandbox.write(
        shop.root().resolve("page.py"), "import bill\ndef render():\n    bill.total(1)\n");
    Path entries = Sandbox.write(shop.root().resolve(".claude/settings.local.json"), OWN_SETTINGS);
    hookd(shop.root(), "install", "--host", "claude");
    Path imported = importedShop();
    String oldEntry = searchEntry(entries);
    assertTrue(hook(oldEntry, shop.root()).contains(Shop.callIn("total")));
    hookd(shop.root(), "stop");
    JsonNode before = hookd(shop.root(), "stats", "--json").json();
    assertEquals(1, before.path("notes").asInt());
    hookd(shop.root(), "start", "--wait");
    // The old daemon makes way for a later client, also one that is installed elsewhere.
    assertTrue(sandbox.hookd(shop.root(), "status", "--json").ok().json().path("pid").isNull());
    hookd(shop.root(), "start", "--wait");

    Path installer = Installation.unpackArchive(sandbox.folder("download"));
    sandbox.command(prefix, installer, "--prefix", prefix.toString()).run().ok();

    hookd(shop.root(), "start", "--wait");
    JsonNode after = hookd(shop.root(), "stats", "--json").json();
    for (String field : List.of("searches", "notes", "note_chars")) {
      assertEquals(before.path(field), after.path(field), field);
    }
    String note = hook(oldEntry, shop.root());
    assertTrue(note.contains(Shop.callIn("total")), note);
    assertFalse(note.contains("render"), note);
    assertEquals(SETTINGS, Files.readString(settings));
    hookd(imported, "start", "--wait");
    String fromGraph = hook(oldEntry, imported);
    assertTrue(fromGraph.contains("graphify") && fromGraph.contains("bill.py"), fromGraph);

    hookd(shop.root(), "install", "--host", "claude");
    assertTrue(Files.readString(entries).contains("UserPromptSubmit"));
    hookd(shop.root(), "doctor");
    hookd(shop.root(), "uninstall");
    assertEquals(OWN_SETTINGS, Files.readString(entries));
  }

  private void installFirstRelease() {
    Path source = sandbox.folder("first release");
    Path tar = source.resolve("source.tar");
    Result archived =
        sandbox
            .command(
                Installation.CHECKOUT,
                "git",
                "-c",
                "safe.directory=*",
                "archive",
                "-o",
                tar.toString(),
                FIRST_RELEASE)
            .run();
    assumeTrue(archived.exitCode() == 0, "this checkout lacks git's history");
    sandbox.command(source, "tar", "-xf", tar.toString()).run().ok();
    sandbox
        .command(
            source,
            source.resolve("install/install.sh"),
            "--prefix=" + prefix,
            "--bundled-parser",
            "--no-class-archive")
        .inherit()
        .run()
        .ok();
  }

  private Path importedShop() throws IOException {
    Path root = Shop.written(sandbox, "imported").root();
    Path graph = Sandbox.write(root.resolve("graph.json"), Shop.graphOfCallsIn(List.of("bill.py")));
    hookd(root, "index", "--from", "graph.json");
    Files.delete(graph);
    return root;
  }

  private static String searchEntry(Path entries) throws IOException {
    JsonNode hooks = new ObjectMapper().readTree(entries.toFile());
    return hooks.at("/hooks/PostToolUse/0/hooks/0/command").asText();
  }

  private String hook(String entry, Path root) {
    String payload = sandbox.payloadAfter(root, "grep -rl --include=*.py vat .");
    return sandbox.command(root, "sh", "-c", entry).stdin(payload).run().ok().out();
  }

  private Result hookd(Path directory, String... arguments) {
    return sandbox.command(directory, prefix.resolve("bin/hookd"), arguments).run().ok();
  }
}
