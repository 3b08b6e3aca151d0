/**
 * Reads past Claude Code and Codex transcripts, rebuilds the note for each search, and estimates
 * what notes would have cost and saved.
 */
package dev.hookd.replay;
