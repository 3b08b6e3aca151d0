/** The vocabulary of a TypeScript file's facts, which the extractor writes and the binder reads. */
package dev.hookd.builder.lang.typescript.facts;
