package dev.hookd.install;

import java.io.IOException;

/** A settings file cannot be edited safely. The message is one line for the user. */
final class SettingsException extends IOException {
  SettingsException(String message) {
    super(message);
  }

  static SettingsException atLine(int line, String fault) {
    return new SettingsException("line " + line + ": " + fault);
  }
}
