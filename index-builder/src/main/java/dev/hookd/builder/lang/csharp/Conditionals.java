package dev.hookd.builder.lang.csharp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes out conditional directives, which the grammar allows in only a few places. */
final class Conditionals {
  private static final Pattern DIRECTIVE =
      Pattern.compile("^[ \\t]*#[ \\t]*(?:if|elif|else|endif)\\b[^\\n]*", Pattern.MULTILINE);

  private Conditionals() {}

  /** The text with every branch kept; empty if it has no conditionals. */
  static Optional<byte[]> flatten(byte[] source) {
    Matcher directives = DIRECTIVE.matcher(new String(source, ISO_8859_1));
    return directives.find()
        ? Optional.of(directives.replaceAll("").getBytes(ISO_8859_1))
        : Optional.empty();
  }
}
