package dev.hookd.bytes;

import org.jspecify.annotations.Nullable;

/** The index is damaged or of another format. It is a cache, so the remedy is to rebuild it. */
public class DamagedIndexException extends RuntimeException {
  public DamagedIndexException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }
}
