package dev.hookd.builder.syntax;

import java.util.function.Supplier;
import org.treesitter.TSLanguage;

/** Loads tree-sitter's native libraries. */
final class NativeLibraries {
  private NativeLibraries() {}

  static synchronized TSLanguage load(Supplier<TSLanguage> grammar) {
    return grammar.get();
  }
}
