package dev.hookd.shell;

import java.util.List;

/** A parsed command, before any expansion. */
sealed interface Syntax {
  record Simple(List<Assignment> assignments, List<Word> words) implements Syntax {}

  record Sequence(List<Syntax> steps) implements Syntax {}

  record Pipeline(List<Syntax> stages) implements Syntax {}

  /** Runs without changing the folder or variables of what follows, as far as can be told. */
  record Isolated(Syntax body) implements Syntax {}

  record Redirected(Syntax body, List<Redirect> redirects) implements Syntax {}

  record ForLoop(String variable, List<Word> values, Syntax body) implements Syntax {}

  record Function(String name, Syntax body) implements Syntax {}

  /** An array has any number of values, a plain variable has one. */
  record Assignment(String name, List<Word> values, boolean array) {}

  record Word(List<Part> parts) {}

  sealed interface Part {}

  record Text(String text, boolean quoted) implements Part {}

  /** A name that no variable can have stands for an expansion that is not worked out. */
  record Variable(String name, boolean quoted) implements Part {}

  /** {@code $(...)} and backquotes, or {@code <(...)}, which is passed as a file. */
  record Substitution(Syntax body, boolean asFile) implements Part {}

  sealed interface Redirect {}

  record FromFile(Word path) implements Redirect {}

  /** A here-document's text follows its line, so it is filled in after the command is built. */
  record FromText(StringBuilder text) implements Redirect {}

  record ToFile() implements Redirect {}
}
