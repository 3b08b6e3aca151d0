package dev.hookd.withheld;

import dev.hookd.model.RepoPaths;
import java.util.Locale;
import java.util.Set;

/** The files of secrets that Cursor, Gemini CLI or OpenCode withhold without being told to. */
final class SecretFiles {
  private static final Set<String> NAMES = Set.of("credentials.json", "secrets.json", "id_rsa");

  private SecretFiles() {}

  static void addTo(Survey survey) {
    survey.withhold(file -> isSecret(RepoPaths.fileName(file.path()).toLowerCase(Locale.ROOT)));
  }

  private static boolean isSecret(String name) {
    return name.startsWith(".env")
        || name.endsWith(".env")
        || (name.contains(".env.") && !name.endsWith(".env.example"))
        || name.endsWith(".key")
        || name.endsWith(".pem")
        || NAMES.contains(name)
        || (name.startsWith("gha-creds-") && name.endsWith(".json"));
  }
}
