package dev.hookd.tree;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.errors.ConfigInvalidException;
import org.eclipse.jgit.lib.Config;
import org.jspecify.annotations.Nullable;

/** Finds the file that git's {@code core.excludesFile} names. */
final class GlobalExcludes {
  private static final int MOST_CONFIG_FILES = 32;

  private final Path home;
  private final Path root;
  private final List<Path> configFiles = new ArrayList<>();
  private Path file;

  GlobalExcludes(Path root, @Nullable GitLayout git, Map<String, String> environment) {
    this.root = root;
    home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
    String configHome = environment.getOrDefault("XDG_CONFIG_HOME", "");
    Path folder =
        (configHome.isEmpty() ? home.resolve(".config") : Path.of(configHome)).resolve("git");
    file = folder.resolve("ignore");
    read(Path.of(environment.getOrDefault("GIT_CONFIG_SYSTEM", "/etc/gitconfig")));
    String global = environment.get("GIT_CONFIG_GLOBAL");
    if (global == null) {
      read(folder.resolve("config"));
      read(home.resolve(".gitconfig"));
    } else {
      read(Path.of(global));
    }
    if (git != null) {
      read(git.commonDir().resolve("config"));
    }
  }

  Path file() {
    return file;
  }

  /** The files that had a say, whether or not they exist. */
  List<Path> configFiles() {
    return configFiles;
  }

  private void read(Path configFile) {
    if (configFiles.size() >= MOST_CONFIG_FILES) {
      return;
    }
    configFiles.add(configFile);
    var config = new Config();
    try {
      config.fromText(SmallFiles.text(configFile));
      for (String included : config.getStringList("include", null, "path")) {
        read(configFile.resolveSibling(expand(included == null ? "" : included)));
      }
      String named = config.getString("core", null, "excludesfile");
      if (named != null) {
        file = root.resolve(expand(named));
      }
    } catch (ConfigInvalidException | InvalidPathException broken) {
      // Git itself refuses such a file, so it names nothing.
    }
  }

  private Path expand(String path) {
    return path.startsWith("~/") ? home.resolve(path.substring(2)) : Path.of(path);
  }
}
