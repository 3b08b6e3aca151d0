package dev.hookd.tests;

import static dev.hookd.tests.Shop.callIn;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hookd.tests.harness.Result;
import dev.hookd.tests.harness.Sandbox;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Processes that are suspended, folders that move, tight limits and odd names. */
@Timeout(value = 240, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class OddConditionsTest {
  @AutoClose private static final Sandbox sandbox = new Sandbox();

  @Test
  void builderThatHangsIsReportedAndReplaced() throws IOException {
    Shop shop = Shop.indexed(sandbox, "hung");
    signal("STOP", ProcessHandle.of(shop.daemonPid()).orElseThrow().children().toList());
    shop.writeCaller("new.py", "newer");

    Shop.await(
        "a report of the hang",
        () ->
            sandbox.hookd(shop.root(), "doctor").out().contains("does not answer")
                || log().contains("is replaced"));

    assertTrue(callers(shop).contains(callIn("newer")));
    assertTrue(log().contains("the builder does not answer, and is replaced"), log());
  }

  @Test
  void stopEndsADaemonThatDoesNotAnswer() {
    Shop shop = Shop.indexed(sandbox, "frozen");
    long frozen = shop.daemonPid();
    signal("STOP", List.of(ProcessHandle.of(frozen).orElseThrow()));

    sandbox.hookd(shop.root(), "stop").ok();

    assertTrue(callers(shop).contains(callIn("total")));
    assertNotEquals(frozen, shop.daemonPid());
  }

  @Test
  void suspendedIndexCommandLosesItsTurnAndFinishesLater() throws Exception {
    Shop shop = Shop.written(sandbox, "suspended");
    Sandbox.write(shop.root().resolve("long.py"), "x = len('')\n".repeat(30_000));
    Process index = sandbox.command(shop.root(), "env", "hookd", "index").start();
    Shop.await("the builder's lock", () -> hasFile("suspended", "writer.lock"));
    List<ProcessHandle> job =
        Stream.concat(Stream.of(index.toHandle()), index.descendants()).toList();
    signal("STOP", job);
    try {
      shop.writeCaller("new.py", "newer");
      assertTrue(callers(shop).contains(callIn("newer")));
    } finally {
      signal("CONT", job);
    }
    assertEquals(0, index.waitFor(), () -> index.errorReader().lines().toList().toString());
    assertTrue(callers(shop).contains("all 2 calls"));
  }

  @Test
  void rootThatIsAwayDuringAnUpdateLosesNothing() throws Exception {
    Shop shop = Shop.indexed(sandbox, "moved");
    Path away = shop.root().resolveSibling("away");
    for (int round = 1; round <= 8; round++) {
      for (int file = 0; file < 50; file++) {
        shop.writeCaller("round" + round + "/user" + file + ".py", "user");
      }
      Thread.sleep(35 + 4L * round); // The update begins after 40 ms of quiet.
      Files.move(shop.root(), away);
      Thread.sleep(15);
      Files.move(away, shop.root());
      String answer = callers(shop);
      assertTrue(
          answer.contains("all " + (50 * round + 1) + " calls"),
          answer.lines().limit(4).toList() + log());
    }
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "macOS has no such limit")
  void limitOnAddressSpaceIsEnough() {
    try (var limited = new Sandbox()) {
      Shop shop = Shop.written(limited, "shop");
      String script = "ulimit -v 8000000 && hookd index && hook-client callers vat";
      Result result = limited.command(shop.root(), "sh", "-c", script).run().ok();
      assertTrue(result.out().contains(Shop.CURRENT) && result.out().contains(callIn("total")));
    }
  }

  @Test
  void namesCannotSteerTheTerminal() {
    String odd = "a\033[2J\007b";
    Shop shop = Shop.indexed(sandbox, odd);
    Sandbox.write(shop.root().resolve(odd + ".py"), "\0\0\0\1");
    Sandbox.write(shop.root().resolve(".claude/settings.json"), "{" + odd);
    var printed = new StringBuilder();
    for (String words :
        List.of(
            "index",
            "index " + odd,
            "index --" + odd,
            odd,
            "status",
            "doctor",
            "start " + odd,
            "mcp --repo " + odd)) {
      Result result = sandbox.hookd(shop.root(), words.split(" "));
      printed.append(result.out()).append(result.err());
    }
    for (String words :
        List.of(
            "callers " + odd,
            "outline " + odd,
            odd,
            "check --diff " + odd,
            "callers vat --" + odd)) {
      Result result = sandbox.client(shop.root(), words.split(" "));
      printed.append(result.out()).append(result.err());
    }
    assertEquals(
        List.of(),
        (printed + log())
            .lines()
            .filter(line -> line.contains("\033") || line.contains("\007"))
            .toList());
  }

  @Test
  void mcpServerInTheHomeFolderFindsTheProject() throws Exception {
    Shop named = Shop.indexed(sandbox, "by variable");
    Shop rooted = Shop.indexed(sandbox, "by root");
    rooted.writeCaller("only.py", "rooted");

    assertTrue(callersOverMcp(named.root(), null).contains(callIn("total")));
    assertTrue(callersOverMcp(named.root(), rooted.root()).contains(callIn("rooted")));
  }

  private static String callersOverMcp(Path project, Path root) throws IOException {
    Process server =
        sandbox
            .command(sandbox.home(), "env", "hookd", "mcp")
            .env("CLAUDE_PROJECT_DIR", project.toString())
            .start();
    try (var requests = new PrintStream(server.getOutputStream(), true, UTF_8);
        BufferedReader replies = server.inputReader(UTF_8)) {
      requests.printf(
          """
          {"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18",\
          "capabilities":{%s},"clientInfo":{"name":"test","version":"1"}}}
          """,
          root == null ? "" : "\"roots\":{}");
      assertTrue(replies.readLine().contains("serverInfo"));
      requests.print(
          """
          {"jsonrpc":"2.0","method":"notifications/initialized"}
          {"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"callers","arguments":{"symbol":"vat"}}}
          """);
      if (root != null) {
        JsonNode id = new ObjectMapper().readTree(replies.readLine()).get("id");
        requests.printf(
            "{\"jsonrpc\":\"2.0\",\"id\":%s,\"result\":{\"roots\":[{\"uri\":\"%s\"}]}}%n",
            id, root.toUri());
      }
      return replies.readLine();
    }
  }

  private static String callers(Shop shop) {
    return sandbox.client(shop.root(), "callers", "vat").ok().out();
  }

  private static boolean hasFile(String index, String name) {
    try (Stream<Path> indexes = Files.list(sandbox.hookdHome().resolve("cache/indexes"))) {
      return indexes.anyMatch(
          it -> it.getFileName().toString().startsWith(index) && Files.exists(it.resolve(name)));
    } catch (IOException noneYet) {
      return false;
    }
  }

  private static String log() {
    try {
      return Files.readString(sandbox.hookdHome().resolve("state/daemon.log"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void signal(String name, List<ProcessHandle> processes) {
    assertFalse(processes.isEmpty());
    processes.forEach(
        it -> sandbox.command(sandbox.home(), "sh", "-c", "kill -" + name + " " + it.pid()).run());
  }
}
