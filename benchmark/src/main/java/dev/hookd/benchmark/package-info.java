/** Measures an installed hookd through its launchers alone. Each benchmark has a package. */
package dev.hookd.benchmark;
