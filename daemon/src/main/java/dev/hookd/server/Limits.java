package dev.hookd.server;

/** What the daemon refuses. docs/daemon.md lists these. */
final class Limits {
  static final int CONNECTIONS = 120;
  static final int PAYLOAD_BYTES = 32 << 20;
  static final int ALL_PAYLOADS_BYTES = 128 << 20;
  static final int REQUEST_SECONDS = 30;

  private Limits() {}
}
