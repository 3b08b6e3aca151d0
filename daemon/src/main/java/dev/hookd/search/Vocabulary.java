package dev.hookd.search;

import java.util.Set;

/** Words that shape a pattern without being what it is about. */
final class Vocabulary {
  /** Followed by the name that they define. */
  static final Set<String> DEFINERS =
      words(
          """
          def defp defmodule class func function fn fun sub interface struct enum trait type record
          const let var val object module mod namespace typedef union protocol define macro_rules
          """);

  /** Start a declaration in which the name comes after a type. */
  static final Set<String> MODIFIERS =
      words(
          """
          public private protected internal static final abstract override virtual synchronized
          async export default pub readonly sealed inline extern unsafe suspend declare mut
          """);

  static final Set<String> PRIMITIVES =
      words("void int long boolean bool double float char byte short unsigned string str");

  static final Set<String> INHERITORS = words("extends implements impl");
  static final Set<String> IMPORTERS = words("import from use using require include package");
  static final Set<String> RECEIVERS = words("self this cls super Self crate");

  /** Keywords that are never a function's name, even before a bracket. */
  private static final Set<String> STATEMENTS =
      words(
          """
          if elif else for while switch case catch except try finally return throw throws raise
          yield await new in as with instanceof typeof lambda go defer dyn where not and or
          null nil None true false True False undefined
          """);

  static final Set<String> MARKERS =
      words(
          """
          TODO FIXME XXX HACK NOTE BUG WIP todo fixme ERROR WARN WARNING INFO DEBUG FATAL FAIL
          FAILED PASS PASSED Traceback Copyright noqa
          """);

  /** Give away a sentence. */
  static final Set<String> ENGLISH =
      words("the an is are was were be been has have must should cannot could not to of no");

  private Vocabulary() {}

  static boolean isKeyword(String word) {
    return DEFINERS.contains(word)
        || MODIFIERS.contains(word)
        || PRIMITIVES.contains(word)
        || INHERITORS.contains(word)
        || IMPORTERS.contains(word)
        || RECEIVERS.contains(word)
        || STATEMENTS.contains(word);
  }

  /** Whether it is a keyword in one language but an ordinary name in most: {@code record}. */
  static boolean isSoftKeyword(String word) {
    return switch (word) {
      case "record", "sub", "union", "define", "include", "use", "declare", "suspend" -> true;
      default -> false;
    };
  }

  static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+"));
  }
}
