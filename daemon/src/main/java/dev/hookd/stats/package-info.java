/** Counts what the hook saw and said, for {@code hookd stats}. It keeps no name, path or code. */
package dev.hookd.stats;
