/**
 * Reports changes in a working tree, with a barrier that proves every earlier write was reported.
 * It knows nothing of indexes.
 */
package dev.hookd.watch;
