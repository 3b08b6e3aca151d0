package dev.hookd.search;

import java.util.Locale;
import java.util.Set;

/** Tells by a file's name whether it holds code. */
final class FileKinds {
  private static final Set<String> NOT_CODE =
      Vocabulary.words(
          """
          log out output err txt text md mdx markdown rst adoc org tex pdf csv tsv json jsonl ndjson
          yaml yml toml ini cfg conf config properties env lock sum xml plist svg html htm css scss
          less po pot patch diff snap map gz gitignore dockerignore editorconfig bashrc zshrc
          """);

  private static final Set<String> NOT_CODE_NAMES =
      Vocabulary.words(
          "README LICENSE NOTICE CHANGELOG CHANGES Makefile Dockerfile CODEOWNERS go.mod");

  private static final Set<String> CODE =
      Vocabulary.words(
          "py pyi java kt scala js jsx mjs cjs ts tsx go rs cpp hpp cc cs rb php swift sh sql vue");

  private FileKinds() {}

  /** Whether this path or glob can only mean prose, logs, data or settings. */
  static boolean holdsNoCode(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    if (NOT_CODE_NAMES.contains(name) || name.startsWith(".env") || name.contains(".log.")) {
      return !CODE.contains(name.substring(name.lastIndexOf('.') + 1));
    }
    int dot = name.lastIndexOf('.');
    if (dot < 0) {
      return path.startsWith("/var/log") || path.startsWith("/proc/") || path.startsWith("/etc/");
    }
    String extensions = name.substring(dot + 1).replace("{", "").replace("}", "");
    for (String extension : extensions.split(",", -1)) {
      if (!NOT_CODE.contains(extension.toLowerCase(Locale.ROOT))) {
        return false;
      }
    }
    return true;
  }

  /** Whether a folder of this name, at the top, holds prose or logs by convention. */
  static boolean isProseFolder(String name) {
    return name.equals("docs") || name.equals("doc") || name.equals("logs");
  }

  /** Whether {@code name.word} is more likely a file or a site than a qualified name. */
  static boolean isExtension(String word) {
    return CODE.contains(word)
        || word.equals("com")
        || (NOT_CODE.contains(word) && !isCommonMember(word));
  }

  private static boolean isCommonMember(String word) {
    return switch (word) {
      case "text", "map", "sum", "diff", "patch", "config", "output", "err", "properties" -> true;
      default -> false;
    };
  }
}
