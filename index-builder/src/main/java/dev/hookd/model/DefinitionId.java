package dev.hookd.model;

/**
 * Names a definition. It survives edits that only move the definition, so edges from other files
 * need no rewriting.
 *
 * @param path the defining file, relative to the root, with forward slashes
 * @param key unique within that file
 */
public record DefinitionId(String path, int key) {
  // A record's own two go through method handles, which the daemon's quick compiler leaves slow.
  @Override
  public boolean equals(Object other) {
    return other instanceof DefinitionId id && key == id.key && path.equals(id.path);
  }

  @Override
  public int hashCode() {
    return 31 * path.hashCode() + key;
  }
}
