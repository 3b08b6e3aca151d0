/**
 * What is known of a file from its path and bytes alone: one tree of {@link
 * dev.hookd.builder.facts.Node}s, some of which are {@link dev.hookd.builder.facts.Decl}s. An
 * extractor builds the tree bottom-up, keeping only what binding needs; scopes follow from its
 * shape.
 *
 * <p>Facts are immutable, and their accessors report to {@link dev.hookd.builder.facts.Reads} what
 * was looked at. That is how an update knows which files an edit can affect, with no help from a
 * language. Line numbers are not tracked, so they must never decide a binding.
 */
package dev.hookd.builder.facts;
