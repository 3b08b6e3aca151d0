package dev.hookd.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** The C twin, with warnings as errors and under the address and undefined-behaviour sanitizers. */
class NativeClientTest extends ClientContract {
  private static final String STRICT =
      "-O1 -g -std=c11 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror";
  private static final String SANITIZERS = "-fsanitize=address,undefined -fno-sanitize-recover=all";

  private static Path binary;

  @BeforeAll
  static void compile(@TempDir Path folder) throws Exception {
    binary = folder.resolve("hook-client");
    assumeTrue(shell("command -v cc").waitFor() == 0, "no C compiler");
    // Some compilers come without the sanitizers' libraries; CI must not.
    String probe =
        "echo 'int main(void){}' | cc %s -x c -o \"$0\" - && \"$0\"".formatted(SANITIZERS);
    boolean sanitize = System.getenv("CI") != null || shell(probe).waitFor() == 0;
    Process compiler =
        shell(
            "cc %s %s -o \"$0\" src/main/c/hook-client.c"
                .formatted(STRICT, sanitize ? SANITIZERS : ""));
    String messages = new String(compiler.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, compiler.waitFor(), messages);
  }

  private static Process shell(String script) throws IOException {
    return new ProcessBuilder("sh", "-c", script, binary.toString())
        .redirectErrorStream(true)
        .start();
  }

  @Override
  List<String> install(Path hookd) throws IOException {
    Path client = hookd.resolveSibling("hook-client");
    return List.of(Files.copy(binary, client, StandardCopyOption.COPY_ATTRIBUTES).toString());
  }
}
