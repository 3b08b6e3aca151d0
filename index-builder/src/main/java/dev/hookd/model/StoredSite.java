package dev.hookd.model;

import org.jspecify.annotations.Nullable;

/**
 * A site as the index keeps it.
 *
 * @param doubt what narrows it down, if it is undecided
 * @param renamed whether its name is not its target's, as for a call of {@code __init__}
 */
public record StoredSite(Site site, Doubt doubt, boolean renamed) {
  public static StoredSite mention(String path, int line, String name) {
    var site = new Site(path, line, name, SiteKind.MENTION, Confidence.POSSIBLE, null, null);
    return new StoredSite(site, Doubt.NONE, false);
  }

  /** A request or a rendering, which gets its target when the index is read. */
  public static StoredSite byName(
      String path, int line, String name, @Nullable DefinitionId caller, Wiring wiring) {
    Manner manner = Manner.PLAIN.with(wiring);
    var site = new Site(path, line, name, SiteKind.CALL, Confidence.POSSIBLE, caller, null, manner);
    return new StoredSite(site, Doubt.NONE, true);
  }

  public StoredSite within(DefinitionId caller) {
    var moved =
        new Site(
            site.path(),
            site.line(),
            site.name(),
            site.kind(),
            site.confidence(),
            caller,
            site.target(),
            site.manner());
    return new StoredSite(moved, doubt, renamed);
  }

  public StoredSite with(Access access) {
    return access == site.access()
        ? this
        : new StoredSite(site.with(site.manner().with(access)), doubt, renamed);
  }

  /** For an undecided site in a file of the given family: could it mean this namesake? */
  public boolean couldMean(Definition definition, String family) {
    return (family.isEmpty() || family.equals(definition.family()))
        && (!definition.is(Trait.FILE_PRIVATE) || definition.path().equals(site.path()))
        && doubt.allows(definition);
  }

  @Override
  public int hashCode() {
    return site.hashCode();
  }
}
