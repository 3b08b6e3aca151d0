package dev.hookd.repo;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class EarlyReadTest {
  @Test
  void aRuleThatComesDuringALongWaitHolds() {
    var rule = new AtomicReference<>("allow");
    var now = new AtomicLong();
    var rules = new EarlyRead<>(rule::get, Runnable::run, now::get);
    rule.set("deny");
    assertEquals("allow", rules.get());

    now.set(EarlyRead.GOOD_FOR.toNanos() + 1);

    assertEquals("deny", rules.get());
  }
}
