package dev.hookd.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.tests.harness.Sandbox;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A tiny served repository, for tests of the daemon. */
record Shop(Sandbox sandbox, Path root) {
  static final String CURRENT = "current with the files on disk";

  private static final Duration PATIENCE = Duration.ofSeconds(90);

  static Shop indexed(Sandbox sandbox, String name) {
    Shop shop = written(sandbox, name);
    sandbox.hookd(shop.root(), "start", "--wait").ok();
    return shop;
  }

  static Shop written(Sandbox sandbox, String name) {
    Path root = sandbox.repository(name, "--- tax.py\ndef vat(net):\n    return net\n");
    var shop = new Shop(sandbox, root);
    shop.writeCaller("bill.py", "total");
    return shop;
  }

  /** Its call line is {@code return vat(FUNCTION_net)}. */
  static String caller(String function) {
    return "from tax import vat\ndef %1$s(%1$s_net):\n    return vat(%1$s_net)\n"
        .formatted(function);
  }

  static String callIn(String function) {
    return "vat(" + function + "_net)";
  }

  /** A graph, as graphify writes it, in which each file calls {@code vat} on line 3. */
  static String graphOfCallsIn(List<String> files) {
    ObjectNode graph = JsonNodeFactory.instance.objectNode();
    ArrayNode nodes = graph.putArray("nodes");
    ArrayNode links = graph.putArray("links");
    at(nodes.addObject(), "tax.py", 1)
        .put("id", "vat")
        .put("label", "vat()")
        .put("file_type", "code");
    for (String file : files) {
      at(nodes.addObject(), file, 2)
          .put("id", file)
          .put("label", "user()")
          .put("file_type", "code");
      at(links.addObject(), file, 3)
          .put("source", file)
          .put("target", "vat")
          .put("relation", "calls")
          .put("confidence", "EXTRACTED");
    }
    return graph.toString();
  }

  private static ObjectNode at(ObjectNode entry, String file, int line) {
    return entry.put("source_file", file).put("source_location", "L" + line);
  }

  Path writeCaller(String path, String function) {
    return Sandbox.write(root.resolve(path), caller(function));
  }

  /** The note after a search that shows no lines, so that the note quotes each call. */
  String note() {
    return noteAfter("grep -rl vat .");
  }

  /** The first note that claims to be current. On a busy machine, the first may own up instead. */
  String noteAfter(String search) {
    var note = new AtomicReference<>("");
    await(
        "a current note",
        () -> note.updateAndGet(last -> sandbox.noteAfter(root, search)).contains(CURRENT));
    return note.get();
  }

  long daemonPid() {
    return sandbox.hookd(root, "status", "--json").ok().json().path("pid").asLong();
  }

  /** For what no command waits for, such as a daemon that is started in the background. */
  static void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!condition.getAsBoolean()) {
      assertTrue(System.nanoTime() - deadline < 0, "waited in vain for " + what);
      LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
    }
  }
}
