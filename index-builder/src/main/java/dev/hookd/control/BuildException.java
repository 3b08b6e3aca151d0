package dev.hookd.control;

import java.io.IOException;

/** An update failed and the index is as it was. The message is for the user. */
public final class BuildException extends IOException {
  public BuildException(String message) {
    super(message);
  }

  public BuildException(String message, Throwable cause) {
    super(message, cause);
  }
}
