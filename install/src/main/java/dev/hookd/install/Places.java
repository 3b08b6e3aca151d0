package dev.hookd.install;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;

/**
 * Where things are on this machine. All paths are absolute.
 *
 * @param root the repository
 * @param user the user's home folder
 * @param bin the folder that holds {@code hookd} and {@code hook-client}
 * @param receipts a folder of hookd's own, for what uninstall needs to know
 */
public record Places(
    Path root, Path user, Path bin, Path receipts, Map<String, String> environment) {

  /** Whether settings that name no path would find the program: see {@link Programs}. */
  public boolean findsByName(String program) {
    return onPath(program).isPresent()
        || isProgram(user.resolve(Programs.USUAL_BIN).resolve(program));
  }

  public Optional<Path> onPath(String program) {
    return Arrays.stream(environment.getOrDefault("PATH", "").split(":"))
        .filter(folder -> folder.startsWith("/"))
        .map(folder -> Path.of(folder, program))
        .filter(Places::isProgram)
        .findFirst();
  }

  /** A path as short as a person would write it. */
  public String show(Path path) {
    if (path.startsWith(root) && !root.equals(user)) {
      return root.relativize(path).toString();
    }
    return path.startsWith(user) ? "~/" + user.relativize(path) : path.toString();
  }

  Optional<Path> folderIn(String variable) {
    return Optional.ofNullable(environment.get(variable))
        .filter(value -> !value.isEmpty())
        .map(value -> Path.of(value).toAbsolutePath());
  }

  static boolean isProgram(Path file) {
    return Files.isRegularFile(file) && Files.isExecutable(file);
  }
}
