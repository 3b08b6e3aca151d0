package dev.hookd.server;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hookd.client.Exchange;
import dev.hookd.home.Home;
import dev.hookd.home.Version;
import dev.hookd.repo.Repositories;
import dev.hookd.repo.RepositoryStatus;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.Optional;

/** What a running daemon says of itself and of the repositories that it has open. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record Activity(long pid, String version, List<RepositoryStatus> repositories) {
  private static final ObjectMapper JSON = new ObjectMapper();

  static Activity of(Repositories repositories) throws InterruptedException {
    return new Activity(ProcessHandle.current().pid(), Version.current(), repositories.statuses());
  }

  String toJson() throws IOException {
    return JSON.writeValueAsString(this);
  }

  /**
   * Empty if no daemon runs.
   *
   * @throws IOException if one cannot be reached or does not answer
   */
  public static Optional<Activity> ask(Home home) throws IOException, InterruptedException {
    for (int attempt = 0; attempt < 2; attempt++) {
      Optional<SocketChannel> channel = DaemonProcess.connect(home);
      if (channel.isEmpty()) {
        return Optional.empty();
      }
      var visit = new Visit(home, channel.get(), Exchange.SILENCE_MILLIS * (attempt + 1));
      if (visit.ask("/", List.of("activity"), new byte[0], OutputStream.nullOutputStream()) == 0) {
        return Optional.of(JSON.readValue(visit.output(), Activity.class));
      }
    }
    throw new IOException("it does not answer");
  }
}
