/** Checks a note's "all" against a compiler, and measures the size of notes. */
package dev.hookd.benchmark.notes;
