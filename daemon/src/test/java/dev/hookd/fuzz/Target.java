package dev.hookd.fuzz;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Something to feed inputs to.
 *
 * @param cpuNanos a clock that counts its work, and not the time that it waited for a core
 * @param slowMillis less CPU time than this is never a finding
 */
record Target(
    String name,
    List<Input> seeds,
    Consumer<Input> reader,
    LongSupplier cpuNanos,
    long slowMillis) {

  /**
   * The text that is mutated, and what goes with it unchanged.
   *
   * @param context a source file's path, or the command that an output came from
   */
  record Input(String context, String text) {
    Input with(String other) {
      return new Input(context, other);
    }
  }
}
