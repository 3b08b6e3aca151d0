/**
 * Parses bytes and flattens each tree into Java arrays. This is the only package that touches
 * tree-sitter: the native tree is closed before an extractor sees the flat one.
 */
package dev.hookd.builder.syntax;
