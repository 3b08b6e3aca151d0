package dev.hookd.model;

/**
 * What a file is, going by its path. {@link FileKinds} has the table.
 *
 * @param language the parsed language that it is written in, or whose code it can call; or empty
 */
public record FileKind(Role role, String language) {
  /** How much the index makes of a file. */
  public enum Role {
    /** Parsed and bound. */
    SOURCE,
    /** Code that is not parsed, so that each of its words may be a call. */
    CODE,
    /** A web page or template, of which only some regions are code. */
    PAGE,
    /** Any other text, which may name a definition: settings, scripts, data, the unknown. */
    TEXT,
    /** Markdown that may be a site's page: prose, but for its scripts and template code. */
    DOCUMENT,
    /** Names in it are not uses: prose, translations, lock files, logs and binary formats. */
    INERT
  }
}
