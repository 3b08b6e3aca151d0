package dev.hookd.model;

import org.jspecify.annotations.Nullable;

/**
 * One use of a name. Uses on one line that are alike in every way are one site.
 *
 * @param line the line of the name's token
 * @param name the target's name as declared, so not an import's alias; the class's name for {@link
 *     SiteKind#NEW} and {@link SiteKind#SUPER}
 * @param caller the definition around the site, or null at the top of a file
 * @param target set if exact; for a possible site, one of the candidates (there is a site for each)
 *     or null if any definition of that name could be meant
 */
public record Site(
    String path,
    int line,
    String name,
    SiteKind kind,
    Confidence confidence,
    @Nullable DefinitionId caller,
    @Nullable DefinitionId target,
    Manner manner) {

  public Site(
      String path,
      int line,
      String name,
      SiteKind kind,
      Confidence confidence,
      @Nullable DefinitionId caller,
      @Nullable DefinitionId target) {
    this(path, line, name, kind, confidence, caller, target, Manner.PLAIN);
  }

  public boolean undispatched() {
    return manner.undispatched();
  }

  public Access access() {
    return manner.access();
  }

  public Wiring wiring() {
    return manner.wiring();
  }

  /** Why it is unresolved; null if it is not known to be wrong. */
  public @Nullable Fault fault() {
    return manner.fault();
  }

  public Site with(Manner other) {
    return new Site(path, line, name, kind, confidence, caller, target, other);
  }

  /** See {@link Manner#receiver}. */
  public @Nullable DefinitionId receiver() {
    return manner.receiver();
  }

  Site to(@Nullable DefinitionId newTarget, Confidence newConfidence) {
    return new Site(path, line, name, kind, newConfidence, caller, newTarget, manner);
  }

  @Override
  public int hashCode() {
    int place = 31 * (31 * path.hashCode() + line) + (caller == null ? 0 : caller.key());
    return 31 * (31 * place + name.hashCode()) + (target == null ? 0 : target.hashCode());
  }
}
