/** Compares the functions that hookd finds with those that Universal Ctags finds. */
package dev.hookd.benchmark.ctags;
