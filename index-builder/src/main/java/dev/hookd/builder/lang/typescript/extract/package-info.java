/** Lowers the trees of the TypeScript, TSX and JavaScript grammars to facts. */
package dev.hookd.builder.lang.typescript.extract;
