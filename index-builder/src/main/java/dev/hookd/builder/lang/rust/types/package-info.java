/**
 * Rust's types, and the questions that the compiler asks of them: whether two are the same, which
 * impl of a trait applies, and which method a receiver has. References, slices and primitives are
 * structs of the library here. Whatever holds a {@link dev.hookd.builder.lang.rust.types.Hole}
 * lives for one body only, and never enters a memo.
 */
package dev.hookd.builder.lang.rust.types;
