package dev.hookd.tests;

import static dev.hookd.tests.Shop.callIn;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.tests.harness.Result;
import dev.hookd.tests.harness.Sandbox;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The hook never harms the agent: it exits 0, with a valid reply or nothing, in time. */
class HarmlessHookTest {
  @AutoClose private static final Sandbox sandbox = new Sandbox();

  private static Shop shop;

  @BeforeAll
  static void index() {
    shop = Shop.indexed(sandbox, "shop");
  }

  @Test
  void whateverItIsFedBothClientsAreSilent() {
    byte[] noise = new byte[100_000];
    new Random(1).nextBytes(noise);
    String payload = sandbox.payloadAfter(shop.root(), "grep -rl vat .");
    List<byte[]> inputs =
        List.of(
            new byte[0],
            noise,
            bytes("[".repeat(100_000)),
            bytes(payload.substring(0, payload.length() / 2)),
            bytes(payload.replace("-rl vat .", "-rl vat /no/such\\u0000folder")),
            new byte[40 << 20]);
    for (Path client :
        List.of(sandbox.installation().client(), sandbox.installation().javaClient())) {
      for (byte[] input : inputs) {
        assertSilent(sandbox.command(shop.root(), client, "hook").stdin(input).run());
      }
    }
    assertTrue(shop.note().contains(callIn("total")));
    assertTrue(sandbox.hookd(shop.root(), "doctor").exits(1).out().contains("unknown host"));
  }

  @Test
  void oversizedPayloadIsRefusedByName() {
    Result refusal =
        sandbox
            .command(shop.root(), sandbox.installation().client(), "explain")
            .stdin(new byte[40 << 20])
            .run();
    assertEquals("hookd: the payload is over the limit of 32 MB\n", refusal.exits(1).err());
  }

  @Test
  void frozenDaemonCostsTheAgentSecondsAtMost() {
    String pid = Long.toString(shop.daemonPid());
    String payload = sandbox.payloadAfter(shop.root(), "grep -rl vat .");
    sandbox.command(shop.root(), "sh", "-c", "kill -STOP " + pid).run().ok();
    try {
      assertSilent(sandbox.hook(shop.root(), payload));
    } finally {
      sandbox.command(shop.root(), "sh", "-c", "kill -CONT " + pid).run().ok();
    }
    assertTrue(shop.note().contains(callIn("total")));
  }

  @Test
  void clientsThatSendNothingOrNonsenseDoNotShutOthersOut() throws IOException {
    var address = UnixDomainSocketAddress.of(sandbox.hookdHome().resolve("run/socket"));
    var idlers = new ArrayList<SocketChannel>();
    try {
      for (int i = 0; i < 200; i++) {
        idlers.add(SocketChannel.open(address));
      }
      idlers.get(199).write(ByteBuffer.wrap(bytes("GET / HTTP/1.1\r\n\r\n")));
      assertTrue(shop.note().contains(callIn("total")));
    } finally {
      for (SocketChannel idler : idlers) {
        idler.close();
      }
    }
  }

  @Test
  void oneCallGetsOneNoteHoweverManyRegistrationsFire() {
    String payload = sandbox.payloadAfter(shop.root(), "grep -rl vat .");
    long notes =
        IntStream.range(0, 4)
            .parallel()
            .filter(i -> !sandbox.hook(shop.root(), payload).ok().out().isEmpty())
            .count();
    assertEquals(1, notes);
  }

  private static void assertSilent(Result result) {
    assertEquals(List.of(0, "", ""), List.of(result.exitCode(), result.out(), result.err()));
  }

  private static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
