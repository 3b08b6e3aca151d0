package dev.hookd.builder.bind;

import dev.hookd.builder.facts.FileFacts;

/**
 * Decides what each site of a file means. Several threads call one binder at once, and a file's
 * edges must not depend on which files were bound before it. So whatever outlives a call and was
 * learnt from the {@link Project} or from facts is kept in a {@link Memo}, never in a plain field.
 */
public interface Binder {
  void bind(FileFacts file, Edges out);
}
