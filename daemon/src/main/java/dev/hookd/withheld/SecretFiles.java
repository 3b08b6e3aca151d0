package dev.hookd.withheld;

import dev.hookd.model.FileKind;
import dev.hookd.model.FileKinds;
import dev.hookd.model.RepoPaths;
import java.util.Locale;
import java.util.Set;

/** The files of secrets that Cursor, Gemini CLI or OpenCode withhold without being told to. */
final class SecretFiles {
  private static final Set<String> NAMES = Set.of("credentials.json", "secrets.json", "id_rsa");

  private SecretFiles() {}

  static void addTo(Survey survey) {
    boolean isOpenCode = AskingHost.is("opencode", survey);
    survey.withhold(
        file -> {
          String name = RepoPaths.fileName(file.path()).toLowerCase(Locale.ROOT);
          return isSecret(name) || (isOfEnvironment(name) && (isOpenCode || !isSource(name)));
        });
  }

  /** OpenCode's pattern. It also takes in ordinary code, which other hosts may be shown. */
  private static boolean isOfEnvironment(String name) {
    return name.contains(".env.") && !name.endsWith(".env.example");
  }

  private static boolean isSource(String name) {
    return FileKinds.of(name).role() == FileKind.Role.SOURCE;
  }

  private static boolean isSecret(String name) {
    return name.startsWith(".env")
        || name.endsWith(".env")
        || name.endsWith(".key")
        || name.endsWith(".pem")
        || NAMES.contains(name)
        || (name.startsWith("gha-creds-") && name.endsWith(".json"));
  }
}
