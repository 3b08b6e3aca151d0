package dev.hookd.server;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.hookd.client.Exchange;
import dev.hookd.home.Disk;
import dev.hookd.home.Home;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.Optional;

/**
 * One request to the daemon. A daemon that makes way for another hangs up on every client until it
 * has taken its socket away, so a visit outlasts it: the next one then meets its successor, or
 * none.
 */
final class Visit {
  private static final int LEAVING_SECONDS = 5;
  private static final int POLL_MILLIS = 20;

  private final Home home;
  private final String socketStamp;
  private final Exchange exchange;

  Visit(Home home, SocketChannel channel, long silenceMillis) {
    this.home = home;
    this.socketStamp = Disk.stamp(home.socket());
    this.exchange = new Exchange(channel, silenceMillis);
  }

  /** Returns the exit code, or {@link Exchange#NO_ANSWER}. */
  int ask(String directory, List<String> words, byte[] input, OutputStream errors)
      throws IOException, InterruptedException {
    int code = exchange.send(directory, words, new ByteArrayInputStream(input)).receive(errors);
    if (code == Exchange.NO_ANSWER && !exchange.timedOut()) {
      long deadline = System.nanoTime() + SECONDS.toNanos(LEAVING_SECONDS);
      while (stillListens() && System.nanoTime() - deadline < 0) {
        Thread.sleep(POLL_MILLIS);
      }
    }
    return code;
  }

  /** One that crashed leaves its socket behind, and only a connection tells. */
  private boolean stillListens() throws IOException {
    Optional<SocketChannel> channel = DaemonProcess.connect(home);
    if (channel.isEmpty()) {
      return false;
    }
    channel.get().close();
    return Disk.stamp(home.socket()).equals(socketStamp);
  }

  byte[] output() {
    return exchange.output();
  }

  boolean timedOut() {
    return exchange.timedOut();
  }
}
