package dev.hookd.install;

import java.util.Locale;

/** Whom a host's settings file applies to, narrowest first. */
public enum Scope {
  /** This user in this repository. */
  LOCAL,
  /** Everyone in this repository: the file is meant to be committed. */
  PROJECT,
  /** This user in every repository. */
  USER;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
