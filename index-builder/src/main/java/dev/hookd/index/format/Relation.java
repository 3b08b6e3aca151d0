package dev.hookd.index.format;

import dev.hookd.index.DefinitionId;

/** The lower definition directly extends, implements or overrides the upper one. */
public record Relation(DefinitionId lower, DefinitionId upper) {}
