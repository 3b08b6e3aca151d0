package dev.hookd.server;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.LinkedHashMap;
import java.util.Map;

/** Gives one tool call one note, where a host runs the hook once for each of two registrations. */
final class AnsweredCalls {
  private static final long REMEMBERED_NANOS = SECONDS.toNanos(5);

  /** A call that comes again after an edit is no echo, and must not be left without its note. */
  private record Call(String key, long generation) {}

  /** Oldest first. */
  private final Map<Call, Long> answeredAt = new LinkedHashMap<>();

  /** Whether this request is the one to answer the call. */
  synchronized boolean claim(String callKey, long generation, long now) {
    var times = answeredAt.values().iterator();
    while (times.hasNext() && now - times.next() > REMEMBERED_NANOS) {
      times.remove();
    }
    return answeredAt.putIfAbsent(new Call(callKey, generation), now) == null;
  }

  synchronized void clear() {
    answeredAt.clear();
  }
}
