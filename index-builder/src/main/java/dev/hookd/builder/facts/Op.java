package dev.hookd.builder.facts;

/** What a node is. Each language has an enum of its own that implements this. */
public interface Op {
  int ordinal();
}
