/**
 * Lowers Rust's syntax tree to facts. {@link dev.hookd.builder.lang.rust.extract.RustOp} gives the
 * shape of each node. The grammar leaves macro arguments as tokens, so they are parsed a second
 * time here. Locals are no declarations: they stay patterns, which the binder meets in order.
 */
package dev.hookd.builder.lang.rust.extract;
