package dev.hookd.builder.lang.java;

/** The answer to "does this fit?", from worst to best, when some types are not known. */
enum Fit {
  NO,
  MAYBE,
  YES;

  static Fit of(boolean fits) {
    return fits ? YES : NO;
  }

  Fit and(Fit other) {
    return compareTo(other) <= 0 ? this : other;
  }

  Fit or(Fit other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
