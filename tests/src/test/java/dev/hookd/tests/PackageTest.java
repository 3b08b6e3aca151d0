package dev.hookd.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.tests.harness.Command;
import dev.hookd.tests.harness.Installation;
import dev.hookd.tests.harness.Result;
import dev.hookd.tests.harness.Sandbox;
import dev.hookd.tests.harness.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** What package.sh writes, installed by npm or from the archive. */
class PackageTest {
  @AutoClose private static final Sandbox sandbox = new Sandbox();

  private static Path packages;
  private static Path bin;

  @BeforeAll
  static void packAndInstall() {
    packages = sandbox.folder("packages");
    Path script = Installation.CHECKOUT.resolve("install/package.sh");
    sandbox.command(packages, script, "--built", ".").run().ok();
    bin = npmInstall("node 20", "*.tgz");
  }

  @Test
  void eachDownloadIsUnder70Megabytes() {
    var files = List.of(packages.toFile().listFiles());
    assertEquals(3, files.size(), files::toString);
    files.forEach(file -> assertTrue(file.length() < 70_000_000, file::toString));
  }

  @Test
  void hookEntriesRunTheClientItselfAndOutliveAnUpgrade() throws IOException {
    Path shop = installedShop("shop");
    String entry = hookEntry(shop);
    assertTrue(entry.contains("/@hookd/"), entry);

    npmInstall("node 20", "*.tgz");

    sandbox.command(shop, bin.resolve("hookd"), "start", "--wait").run().ok();
    String payload = sandbox.payloadAfter(shop, "grep -rl value_added .");
    Result reply =
        sandbox.command(shop, "/bin/sh", "-c", entry).env("PATH", "").stdin(payload).run();
    assertTrue(reply.out().contains("gross_price"), reply::toString);
  }

  @Test
  void doctorSaysWhatToDoAboutEntriesOfAnotherInstallation() {
    Path shop = installedShop("shop of an old Node");

    Result doctor = sandbox.hookd(shop, "doctor").exits(1);

    assertTrue(doctor.out().contains("run `hookd install --host claude"), doctor::toString);
  }

  @Test
  void installTakesOverFromAnotherInstallationsDaemon() {
    Path shop = installedShop("shop of two installations");
    int first = sandbox.hookd(shop, "status", "--json").ok().json().path("pid").asInt();

    sandbox.hookd(shop, "install", "--host", "claude").ok();

    int next = sandbox.hookd(shop, "status", "--json").ok().json().path("pid").asInt();
    assertTrue(first > 0 && next > 0 && first != next, first + " and " + next);
  }

  @Test
  void aPlatformWithoutAPackageGetsOneLineAndASilentHook() {
    Path alone = npmInstall("other platform", "hookd-[0-9]*.tgz");

    Result refused = sandbox.command(packages, alone.resolve("hookd"), "status").run().exits(1);
    Result hook = sandbox.command(packages, alone.resolve("hook-client"), "hook").run().ok();

    assertEquals(1, refused.err().lines().count(), refused::toString);
    assertTrue(refused.err().contains("install/install.sh"), refused::toString);
    assertEquals("", hook.out() + hook.err());
  }

  /** HOSTS_DIR is set only where namespaces can be had. */
  @Test
  @EnabledIfEnvironmentVariable(named = "HOSTS_DIR", matches = ".+")
  void withNoJavaOnTheMachineClaudeCodeGetsANote() {
    assertNoteWithoutJava(bin, "shop without Java");
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "HOSTS_DIR", matches = ".+")
  void theArchiveNeedsNoJavaEither() {
    Path prefix = sandbox.folder("from the archive");
    String install = "tar -xzf \"$0\"/*.tar.gz && ./hookd-*/install.sh --prefix .";
    withoutJava(prefix, "sh", "-c", install, packages.toString()).run().ok();

    assertNoteWithoutJava(prefix.resolve("bin"), "shop from the archive");
  }

  @Test
  void theNoticesNameEveryLibrary() throws IOException {
    Path notices = sandbox.installation().root().resolve("notices");
    String text = Files.readString(notices.resolve("README.md"));
    // The build makes a folder for each jar, whether or not it holds a licence.
    var libraries =
        new ArrayList<>(List.of(notices.toFile().list((in, name) -> !name.contains("."))));
    assertFalse(libraries.isEmpty());
    libraries.removeIf(
        name -> text.contains(name.replaceAll("^(asm|jackson|jffi|netty|slf4j)-.*", "$1")));
    assertEquals(List.of(), libraries);
  }

  private static void assertNoteWithoutJava(Path launchers, String name) {
    Path shop = sandbox.repository(name, TaxFixture.FILES);
    sandbox.hookd(shop, "stop").ok();
    String drive = Installation.CHECKOUT.resolve("tests/drive/drive").toString();

    withoutJava(shop, launchers.resolve("hookd").toString(), "install", "--host", "claude")
        .run()
        .ok();
    Result sent =
        withoutJava(shop, drive, "claude", shop.toString(), "grep -rl value_added .", "")
            .env("HOSTS_DIR", System.getenv("HOSTS_DIR"))
            .run();

    assertTrue(sent.out().contains("4: return net + value_added(net)"), sent::toString);
  }

  private static Path npmInstall(String prefix, String files) {
    Path folder = sandbox.folder(prefix);
    Scratch.delete(folder.resolve("lib"));
    String install = "npm install -g --offline --ignore-scripts --force --prefix \"$0\" ./" + files;
    sandbox.command(packages, "sh", "-c", install, folder.toString()).run().ok();
    return folder.resolve("bin");
  }

  private static Path installedShop(String name) {
    Path shop = sandbox.repository(name, TaxFixture.FILES);
    sandbox.command(shop, bin.resolve("hookd"), "install", "--host", "claude").run().ok();
    return shop;
  }

  private static String hookEntry(Path shop) throws IOException {
    var command = Pattern.compile("\"([^\"]*/hook-client'? hook[^\"]*)\"");
    String settings = Files.readString(shop.resolve(".claude/settings.local.json"));
    return command.matcher(settings).results().findFirst().orElseThrow().group(1);
  }

  /** In a mount namespace where the folder of this machine's JDKs is empty. */
  private static Command withoutJava(Path directory, String... command) {
    String jdks = Path.of(System.getProperty("java.home")).getParent().toString();
    String hide = "mount -t tmpfs none \"$0\" && ! java -version 2>/dev/null && exec \"$@\"";
    var words = new ArrayList<>(List.of("-rm", "sh", "-c", hide, jdks));
    words.addAll(List.of(command));
    return sandbox.command(directory, "unshare", words.toArray(String[]::new));
  }
}
