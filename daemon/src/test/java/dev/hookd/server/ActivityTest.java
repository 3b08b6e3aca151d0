package dev.hookd.server;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hookd.home.Home;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActivityTest {
  private static final int CLIENTS_TURNED_AWAY = 6;

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void daemonThatIsSlowToLeaveIsNoFault(boolean removesSocket, @TempDir Path scratch)
      throws Exception {
    Home home = Home.under(scratch).create();
    var socket = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
    socket.bind(UnixDomainSocketAddress.of(home.socket()));
    var leaving =
        new FutureTask<>(
            () -> hangUpAndLeave(socket, removesSocket ? home.socket() : scratch.resolve("none")));
    new Thread(leaving).start();

    try (socket) {
      assertEquals(Optional.empty(), Activity.ask(home));
      assertEquals(removesSocket, leaving.get());
    }
  }

  private static boolean hangUpAndLeave(ServerSocketChannel socket, Path file) throws IOException {
    try (socket) {
      for (int i = 0; i < CLIENTS_TURNED_AWAY; i++) {
        socket.accept().close();
      }
      return Files.deleteIfExists(file);
    }
  }
}
