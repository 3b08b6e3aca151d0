/**
 * Works out which programs a shell command runs, with which arguments and where, without running
 * anything. It knows nothing of searches. Time is linear in the command's length, and nesting and
 * expansion are bounded.
 */
package dev.hookd.shell;
