/** Lowers one Python file's syntax tree to facts, in the shapes that {@code PyOp} describes. */
package dev.hookd.builder.lang.python.lower;
