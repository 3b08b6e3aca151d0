package dev.hookd.server;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class AnsweredCallsTest {
  @Test
  void callIsAnsweredAgainOnlyAfterAnEditOrAPause() {
    var calls = new AnsweredCalls();
    assertTrue(calls.claim("call", 1, 0));
    assertFalse(calls.claim("call", 1, SECONDS.toNanos(1)));
    assertTrue(calls.claim("other", 1, SECONDS.toNanos(1)));
    assertTrue(calls.claim("call", 2, SECONDS.toNanos(2)));
    assertTrue(calls.claim("call", 2, SECONDS.toNanos(60)));
  }
}
