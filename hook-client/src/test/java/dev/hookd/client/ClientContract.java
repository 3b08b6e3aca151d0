package dev.hookd.client;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What both clients must do. */
@Timeout(60)
abstract class ClientContract {
  private static final Result SILENT = new Result(0, "", "");

  private final Map<String, String> environment = new HashMap<>();
  private Path scratch;
  private Path hookd;
  private List<String> client;

  private record Result(int code, String out, String err) {}

  /** Installs the client beside this {@code hookd}, and gives the command that runs it. */
  abstract List<String> install(Path hookd) throws IOException;

  @BeforeEach
  void installBesideAFakeHookd(@TempDir Path folder) throws IOException {
    scratch = folder.toRealPath();
    hookd = scratch.resolve("hookd");
    Files.writeString(
        hookd,
        """
        #!/bin/sh
        if [ "$2" = revive ]; then echo "$*" > revivals; else echo "$*"; cat; exit 7; fi
        """);
    Files.setPosixFilePermissions(hookd, PosixFilePermissions.fromString("rwx------"));
    client = install(hookd);
    environment.put("HOOKD_HOME", scratch.resolve("home").toString());
  }

  @Test
  void hookForwardsItsInputAndCopiesTheReply() throws Exception {
    byte[] bytes = new byte[200_000];
    new Random(1).nextBytes(bytes);
    String payload = new String(bytes, ISO_8859_1);
    try (var daemon = new FakeDaemon(endpoint())) {
      Process hook = start(payload, "hook");
      var request = daemon.accept();
      daemon.send('W', "").send('O', "a\0").send('E', "noise").send('O', "\377b").exit(0);

      assertEquals(new Result(0, "a\0\377b", ""), finish(hook));
      assertEquals(List.of(Frame.CURRENT_VERSION), request.get('V'));
      assertEquals(List.of(hookd.toString()), request.get('L'));
      assertEquals(List.of(scratch.toString()), request.get('D'));
      assertEquals(payload, String.join("", request.get('I')));
    }
  }

  @Test
  void queryKeepsItsArgumentsApartAndPassesOnTheExitCode() throws Exception {
    try (var daemon = new FakeDaemon(endpoint())) {
      Process query = command("path", "A.b(int, int)", "").start(); // stdin stays open
      var request = daemon.accept();
      daemon.send('O', "out").send('E', "err").exit(2);

      assertEquals(new Result(2, "out", "err"), finish(query));
      assertEquals(List.of("path", "A.b(int, int)", ""), request.get('A'));
    }
  }

  @Test
  void hookPrintsNothingOfAReplyThatFailedOrWasCutShort() throws Exception {
    try (var daemon = new FakeDaemon(endpoint())) {
      Process failed = start("{}", "hook");
      daemon.accept();
      daemon.send('O', "{").exit(2);
      assertEquals(SILENT, finish(failed));

      Files.createFile(endpoint().revivalMark());
      Process cut = start("{}", "hook");
      daemon.accept();
      daemon.send('O', "{").hangUp();
      assertEquals(SILENT, finish(cut));
    }
  }

  @Test
  void hookMeetsItsDeadlineWhenTheDaemonOrTheHostStalls() throws Exception {
    try (var daemon = new FakeDaemon(endpoint())) {
      Process unanswered = start("{}", "hook");
      daemon.accept();
      Process unfed = command("hook").start();
      // Heartbeats keep a query waiting, but not a hook.
      for (int beats = 0; !unanswered.waitFor(1, SECONDS); beats++) {
        assertTrue(beats < 8, "still waiting");
        beat(daemon);
      }
      assertEquals(SILENT, finish(unanswered));
      assertEquals(SILENT, finish(unfed));
    }
  }

  @Test
  void onlyTheFirstHookWaitsForADaemonThatIsStopped() throws Exception {
    try (var daemon = new FakeDaemon(endpoint())) {
      Files.createFile(endpoint().revivalMark());
      Files.setLastModifiedTime(
          endpoint().revivalMark(), FileTime.fromMillis(System.currentTimeMillis() + 4_000));
      // More than a socket holds, so that the client is stuck in sending.
      assertEquals(SILENT, finish(start("x".repeat(2_000_000), "hook")));
      assertTrue(Files.exists(endpoint().silenceMark()));
      daemon.pickUp().hangUp();

      assertEquals(SILENT, finish(start("{}", "hook")));
      assertTrue(daemon.pickUp().heardNothing());

      Process greeted = start("{}", "hook");
      daemon.pickUp().send('W', "").read();
      daemon.send('O', "note").exit(0);
      assertEquals(new Result(0, "note", ""), finish(greeted));
      assertFalse(Files.exists(endpoint().silenceMark()));
    }
  }

  @Test
  void variablesThatLocateSettingsAreForwardedAndNoOthers() throws Exception {
    environment.putAll(
        Map.of("CLAUDE_CONFIG_DIR", "/a=b", "CLAUDE_JOB_DIR", "/j", "API_KEY", "HOME"));
    try (var daemon = new FakeDaemon(endpoint())) {
      Process query = command("callers", "f").start();
      List<String> variables = daemon.accept().get('N');
      daemon.exit(0);
      finish(query);
      assertTrue(variables.contains("CLAUDE_CONFIG_DIR=/a=b"), variables::toString);
      assertTrue(variables.contains("CLAUDE_JOB_DIR=/j"), variables::toString);
      assertFalse(variables.contains("API_KEY=HOME"));
    }
  }

  @Test
  void socketIsSoughtInTheStandInThatTheDaemonMade() throws Exception {
    Path standIn = Endpoint.standIn("/tmp", scratch.resolve("home/run"));
    try (var daemon = new FakeDaemon(new Endpoint(standIn))) {
      Process hook = start("{}", "hook");
      daemon.accept();
      daemon.send('O', "note").exit(0);
      assertEquals(new Result(0, "note", ""), finish(hook));
    } finally {
      Files.deleteIfExists(new Endpoint(standIn).socket());
      Files.deleteIfExists(standIn);
    }
  }

  @Test
  void disabledHookCallsNobody() throws Exception {
    environment.put("HOOKD_DISABLE", "1");
    try (var daemon = new FakeDaemon(endpoint())) {
      assertEquals(SILENT, finish(start("{}", "hook")));
      assertFalse(daemon.wasCalled());
    }
  }

  @Test
  void hookRevivesADeadDaemonOnceAndAgainOnlyAfterAPause() throws Exception {
    FakeDaemon.createFolder(endpoint());
    Path revivals = scratch.resolve("revivals");
    assertEquals(0, new ProcessBuilder("mkfifo", revivals.toString()).start().waitFor());

    // The fake hookd blocks until its pipe is read, so the hook cannot have waited for it.
    assertEquals(SILENT, finish(start("{}", "hook")));
    assertEquals(List.of("relay revive"), Files.readAllLines(revivals));

    FileTime first = Files.getLastModifiedTime(endpoint().revivalMark());
    assertEquals(SILENT, finish(start("{}", "hook")));
    assertEquals(first, Files.getLastModifiedTime(endpoint().revivalMark()));

    Files.setLastModifiedTime(endpoint().revivalMark(), FileTime.fromMillis(0));
    assertEquals(SILENT, finish(start("{}", "hook")));
    assertEquals(List.of("relay revive"), Files.readAllLines(revivals));
  }

  @Test
  void hookLeavesAnUnusedHomeAlone() throws Exception {
    assertEquals(SILENT, finish(start("{}", "hook")));
    assertFalse(Files.exists(scratch.resolve("home")));
  }

  @Test
  void unansweredQueryGoesToHookd() throws Exception {
    assertEquals(new Result(7, "relay explain\n{}", ""), finish(start("{}", "explain")));
    try (var daemon = new FakeDaemon(endpoint())) {
      Process query = start("", "note", "x");
      daemon.accept();
      daemon.send('O', "half").hangUp();
      assertEquals(new Result(7, "relay note x\n", ""), finish(query));
    }
  }

  @Test
  void missingHookdIsNamed() throws Exception {
    Files.delete(hookd);
    Result result = finish(start("", "note", "x"));
    assertEquals(1, result.code());
    assertTrue(result.err().startsWith("hook-client: cannot run " + hookd), result.err());
  }

  @Test
  void socketInAFolderOpenToOthersIsNotUsed() throws Exception {
    try (var daemon = new FakeDaemon(endpoint())) {
      Files.setPosixFilePermissions(
          endpoint().folder(), PosixFilePermissions.fromString("rwxrwxrwx"));
      assertEquals(SILENT, finish(start("{}", "hook")));
      assertFalse(daemon.wasCalled());
    }
  }

  @Test
  void findsTheSocketUnderEachKindOfHome() throws Exception {
    for (Map<String, String> home :
        List.of(
            Map.of("HOOKD_HOME", scratch + "//" + "long ".repeat(30) + "/"),
            Map.of("XDG_RUNTIME_DIR", scratch.resolve("runtime").toString()),
            Map.of("XDG_RUNTIME_DIR", scratch + "/missing", "HOME", scratch.toString()))) {
      Files.createDirectories(scratch.resolve("runtime"));
      environment.clear();
      environment.putAll(home);
      try (var daemon = new FakeDaemon(endpoint())) {
        Process hook = start("{}", "hook");
        daemon.accept();
        daemon.send('O', "found").exit(0);
        assertEquals(new Result(0, "found", ""), finish(hook));
      }
    }
  }

  private static void beat(FakeDaemon daemon) throws IOException {
    try {
      daemon.send('W', "");
    } catch (IOException hookHasLeft) {
      daemon.hangUp();
    }
  }

  private Endpoint endpoint() {
    return Endpoint.of(environment);
  }

  private ProcessBuilder command(String... args) {
    var command = new ArrayList<>(client);
    command.addAll(List.of(args));
    var builder = new ProcessBuilder(command).directory(scratch.toFile());
    builder.environment().keySet().retainAll(List.of("PATH"));
    builder.environment().putAll(environment);
    return builder;
  }

  private Process start(String input, String... args) throws IOException {
    Path file = Files.writeString(scratch.resolve("input"), input, ISO_8859_1);
    return command(args).redirectInput(file.toFile()).start();
  }

  private static Result finish(Process process) throws IOException, InterruptedException {
    String out = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
    String err = new String(process.getErrorStream().readAllBytes(), ISO_8859_1);
    return new Result(process.waitFor(), out, err);
  }
}
