package dev.hookd.home;

/** The release that is running. */
public final class Version {
  private Version() {}

  /** From the jar's manifest. */
  public static String current() {
    String version = Version.class.getPackage().getImplementationVersion();
    return version == null ? "unreleased" : version;
  }
}
