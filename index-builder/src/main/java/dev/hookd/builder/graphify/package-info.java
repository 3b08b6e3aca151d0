/** Compacts a graphify {@code graph.json} into an index, in place of parsing. */
package dev.hookd.builder.graphify;
