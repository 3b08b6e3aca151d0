/** Scores the call edges of hookd, a baseline and a peer against what compilers bind. */
package dev.hookd.benchmark.accuracy;
