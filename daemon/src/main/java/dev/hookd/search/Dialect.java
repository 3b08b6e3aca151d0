package dev.hookd.search;

/** How a pattern is written. */
enum Dialect {
  /** POSIX basic, as in plain {@code grep}: groups and bars take a backslash. */
  BASIC,
  /** POSIX extended, Perl and Rust. */
  EXTENDED,
  FIXED
}
