/** What a path means before types are known: Cargo's crates, the module tree and imports. */
package dev.hookd.builder.lang.rust.names;
