package dev.hookd.withheld;

import dev.hookd.host.Host;
import java.util.List;
import java.util.stream.Stream;

/** The host that an answer goes to, for the few rules that hold for one host alone. */
final class AskingHost {
  private static final List<String> ALL =
      Stream.of(Host.values()).filter(host -> host != Host.UNKNOWN).map(Host::id).toList();

  private AskingHost() {}

  /** By its payload, or by a process above the client. */
  static boolean is(String host, Survey survey) {
    return survey.places.host().equals(host) || !survey.options.of(host).lines().isEmpty();
  }

  /** As {@link #is}, but true also where no host can be told. */
  static boolean mayBeAmong(List<String> hosts, Survey survey) {
    return hosts.stream().anyMatch(host -> is(host, survey))
        || ALL.stream().noneMatch(host -> is(host, survey));
  }
}
