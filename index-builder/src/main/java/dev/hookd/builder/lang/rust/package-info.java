/**
 * Rust. {@code extract} lowers files, {@code names} resolves paths through crates and modules, and
 * {@code types} unifies types and selects impls. This package walks each body once, forwards, as
 * the compiler does: a receiver's type is always known by the time that its method is named.
 */
package dev.hookd.builder.lang.rust;
