package dev.hookd.builder.testing;

import dev.hookd.builder.lang.Languages;
import dev.hookd.index.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** Small programs of several files, as texts by path. */
public final class Programs {
  private Programs() {}

  /** Splits a text in which each file starts with a line {@code --- path}. */
  public static Map<String, String> split(String program) {
    var files = new LinkedHashMap<String, String>();
    for (String part : ("\n" + program).split("\n--- ")) {
      if (!part.isBlank()) {
        String[] pathAndText = (part + "\n").split("\n", 2);
        files.put(pathAndText[0].strip(), pathAndText[1]);
      }
    }
    return files;
  }

  /** The sources and manifests below a folder. */
  public static Map<String, String> read(Path folder) throws IOException {
    var files = new TreeMap<String, String>();
    try (var paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        String path = folder.relativize(file).toString();
        if (Languages.of(path) != null || Languages.isManifest(path)) {
          files.put(path, SourceText.decode(Files.readAllBytes(file)));
        }
      }
    }
    return files;
  }
}
