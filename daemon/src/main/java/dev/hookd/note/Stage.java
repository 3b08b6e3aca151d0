package dev.hookd.note;

import dev.hookd.prompt.Purpose;

/** What a conversation is at, which tells how far a note can foresee its next step. */
enum Stage {
  /** No prompt was heard of. */
  UNKNOWN,
  /** No work was under way, and a prompt asks how code works or has not shown what it wants. */
  OPENING,
  /** The user has asked how code is connected, and the agent follows calls. */
  ASKING,
  /** The agent changes code. That takes many requests, each of which reads every note again. */
  WORKING;

  /** Whether a search gets only what its next step needs. */
  boolean isBrief() {
    return this == OPENING || this == WORKING;
  }

  /** Most conversations are work, and one that has edited goes back to it after an explanation. */
  Stage after(Purpose purpose, boolean edited) {
    return switch (purpose) {
      case RELATIONS -> ASKING;
      case EXPLANATION -> edited ? WORKING : OPENING;
      case WORK -> WORKING;
      case UNCLEAR -> isBrief() ? WORKING : OPENING;
    };
  }
}
