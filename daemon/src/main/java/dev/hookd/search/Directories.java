package dev.hookd.search;

import dev.hookd.search.Searches.Cwd;
import dev.hookd.shell.Script;
import java.nio.file.Path;

/** Works out where each command of a script ran, from the one folder that the host reports. */
final class Directories {
  private final Places places;
  private final Path cwd;
  private final Path start;
  private final String finalDirectory;
  private final boolean endedAtCwd;

  Directories(Places places, Path cwd, Cwd meaning, String finalDirectory) {
    this.places = places;
    this.cwd = places.real(cwd);
    this.finalDirectory = finalDirectory;
    Path walked = Places.join(Path.of(""), finalDirectory).orElse(Path.of(""));
    Path descent = withoutAscent(walked);
    boolean descends = !descent.toString().isEmpty();
    // If the folder is not where the script led, its cd failed or the host went back.
    endedAtCwd =
        meaning == Cwd.AT_END
            && !walked.isAbsolute()
            && (!descends || cwd.endsWith(descent) || this.cwd.endsWith(descent));
    Path began = cwd.endsWith(descent) ? cwd : this.cwd;
    if (endedAtCwd && descends && descent.equals(walked)) {
      for (int i = 0; i < descent.getNameCount(); i++) {
        began = began.resolve("..");
      }
    }
    start = places.real(began.normalize());
  }

  private static Path withoutAscent(Path path) {
    int ups = 0;
    while (ups < path.getNameCount() && path.getName(ups).toString().equals("..")) {
      ups++;
    }
    return ups == path.getNameCount() ? Path.of("") : path.subpath(ups, path.getNameCount());
  }

  Path of(String directory) {
    return endedAtCwd && directory.equals(finalDirectory) ? cwd : places.resolve(start, directory);
  }

  /** Spells out a path that starts at the script's first folder, as {@code $PWD/src} does. */
  String anchored(String path) {
    return !path.isEmpty() && path.charAt(0) == Script.START ? start + path.substring(1) : path;
  }
}
