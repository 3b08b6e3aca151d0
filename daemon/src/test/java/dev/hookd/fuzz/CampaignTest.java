package dev.hookd.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.hookd.fuzz.Campaign.Finding;
import dev.hookd.fuzz.Target.Input;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignTest {
  @Test
  void findsAPlantedThrow() {
    List<Finding> findings = findings(text -> text.charAt(text.indexOf('(') + 1));

    assertTrue(findings.get(0).signature().startsWith("StringIndexOutOfBoundsException"));
    assertTrue(
        findings.get(0).input().text().endsWith("(") || findings.get(0).input().text().isEmpty());
  }

  @Test
  void tellsQuadraticFromLinearTime() {
    assertTrue(
        findings(text -> (long) text.length() * text.length())
            .get(0)
            .signature()
            .startsWith("slow"));
    assertEquals(List.of(), findings(text -> 100_000L * text.length()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"payload", "shell", "pattern", "output"})
  void aShortRunThrowsNothing(String name) throws IOException {
    Target real = Targets.named(name, List.of(), 1);
    Target untimed = new Target(name, real.seeds(), real.reader(), () -> 0, 1);

    assertEquals(List.of(), trials(untimed, 300));
  }

  /** Runs a reader that only says how many nanoseconds it took. */
  private static List<Finding> findings(ToLongFunction<String> reader) {
    AtomicLong clock = new AtomicLong();
    List<Input> seeds = List.of(new Input("", "call(x)"));
    return trials(
        new Target(
            "t", seeds, in -> clock.addAndGet(reader.applyAsLong(in.text())), clock::get, 30),
        1_000);
  }

  private static List<Finding> trials(Target target, int count) {
    Campaign campaign = new Campaign(target, 1, input -> {});
    return Stream.generate(campaign::trial).limit(count).flatMap(found -> found.stream()).toList();
  }
}
