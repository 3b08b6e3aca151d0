package dev.hookd.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.search.Places;
import dev.hookd.search.Reading;
import dev.hookd.search.Search;
import dev.hookd.seen.Output;
import dev.hookd.seen.OutputReader;
import dev.hookd.seen.Seen;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The part of an event that is the same for every host. It does no more than it is asked for. */
final class PayloadEvent implements HookEvent {
  private final Payload payload;
  private final Path cwd;
  private final Reading reading;
  private final List<Search> searches;
  private @Nullable Seen seen;

  PayloadEvent(Payload payload, Path clientCwd) {
    this.payload = payload;
    Path fallback = clientCwd.toAbsolutePath();
    cwd = Places.join(fallback, payload.cwd()).orElse(fallback);
    reading =
        payload.kind() == Kind.TOOL_CALL || payload.host() == Host.UNKNOWN
            ? payload.read(cwd)
            : Reading.noSearch("the event is no finished tool call");
    searches = reading.searches();
  }

  @Override
  public Host host() {
    return payload.host();
  }

  @Override
  public Kind kind() {
    return payload.kind();
  }

  @Override
  public Optional<String> conversation() {
    return key(payload.conversation(), "");
  }

  @Override
  public Optional<String> callKey() {
    return kind() == Kind.TOOL_CALL
        ? key(payload.callIdentity(), payload.conversation() + cwd)
        : Optional.empty();
  }

  /**
   * Keys are remembered, so their size must not be the payload's to choose. They leave out the
   * host, which a compaction's few fields do not always tell.
   */
  private static Optional<String> key(String identity, String scope) {
    return identity.isEmpty()
        ? Optional.empty()
        : Optional.of(UUID.nameUUIDFromBytes((scope + "\n" + identity).getBytes(UTF_8)).toString());
  }

  @Override
  public Path cwd() {
    return reading.places().real(cwd);
  }

  @Override
  public List<Search> searches() {
    return searches;
  }

  @Override
  public Seen seen() {
    if (seen == null) {
      seen =
          OutputReader.read(reading, searches.isEmpty() ? Output.HIDDEN : payload.output(reading));
    }
    return seen;
  }

  @Override
  public String reason() {
    return reading.reason();
  }

  @Override
  public byte[] reply(String note) {
    return payload.reply(note).getBytes(UTF_8);
  }
}
