/** Tries to get a wrong note, or to hurt the agent: quick edits, kills, damage and crowds. */
package dev.hookd.benchmark.stress;
