package dev.hookd.settings;

import java.util.Locale;

/** An optional part of a note. Its key in the settings file is its name in lower case. */
public enum Part {
  /** The callers of the callers. */
  NEXT_HOP(true),
  /** A short definition's code, after a search for the definition. */
  BODY(true),
  /** What a definition calls, after a search for the definition. */
  CALLEES(true),
  /** A type's subtypes and a method's overrides. */
  SUBTYPES(true),
  /** Where a definition is imported. A search for its imports gets them in any case. */
  IMPORTS(false),
  /** The line about other definitions of the same name. */
  NAMESAKES(false),
  /** Where a name is defined, after a search that missed it. */
  RESCUE(true),
  /** The functions around the hits of a search for a field or a string. */
  HIT_FUNCTIONS(false),
  /** The note on what a prompt, or a subagent's task, names. */
  PROMPT(true),
  /** The line at the start of a conversation. */
  START(true),
  /** The note on what an edit broke. */
  EDITS(true),
  /** Quoted code, though a host has rules that it runs as code or holds in memory. */
  QUOTES_DESPITE_UNSEEN_RULES(false);

  private final boolean onByDefault;

  Part(boolean onByDefault) {
    this.onByDefault = onByDefault;
  }

  boolean isOnByDefault() {
    return onByDefault;
  }

  String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
