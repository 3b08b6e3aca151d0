package dev.hookd.settings;

/** The settings cannot be used. The message names the line and the cause. */
final class InvalidSettingsException extends Exception {
  InvalidSettingsException(int line, String cause) {
    super("line " + line + ": " + cause);
  }
}
