/** Reads a tool call as searches: which names it is about, where it looks, and what it prints. */
package dev.hookd.search;
