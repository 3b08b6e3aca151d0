package dev.hookd.benchmark.trials;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text of a corpus's source files, by relative path. */
record Sources(Map<String, String> texts) {
  private static final Pattern COMMENT = Pattern.compile("\\s*(//|/?\\*|#)");

  /** A name before an opening bracket, outside a comment line. */
  record CallShape(String file, int line, String name) {}

  static Sources read(Path root, Set<String> endings) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        if (endings.contains(ending(path.toString()))) {
          texts.put(root.relativize(path).toString(), new String(Files.readAllBytes(path), UTF_8));
        }
      }
    }
    return new Sources(texts);
  }

  static String ending(String file) {
    return file.substring(file.lastIndexOf('.') + 1);
  }

  static boolean isComment(String line) {
    return COMMENT.matcher(line).lookingAt();
  }

  List<String> lines(String file) {
    return texts.getOrDefault(file, "").lines().toList();
  }

  List<String> filesHolding(String text) {
    return texts.entrySet().stream()
        .filter(file -> file.getValue().contains(text))
        .map(Map.Entry::getKey)
        .toList();
  }

  void forEachCallShape(Consumer<CallShape> action) {
    for (String file : texts.keySet()) {
      int number = 0;
      for (String line : lines(file)) {
        number++;
        for (int end = line.indexOf('('); end >= 0; end = line.indexOf('(', end + 1)) {
          int start = end;
          while (start > 0 && Character.isJavaIdentifierPart(line.charAt(start - 1))) {
            start--;
          }
          if (start < end && !isComment(line)) {
            action.accept(new CallShape(file, number, line.substring(start, end)));
          }
        }
      }
    }
  }
}
