/** Reads a tool call's output, to know which lines and paths the model has already seen. */
package dev.hookd.seen;
