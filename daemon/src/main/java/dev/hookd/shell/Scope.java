package dev.hookd.shell;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The folder and variables of one shell or subshell. */
final class Scope {
  private static final List<String> UNKNOWN = List.of(String.valueOf(Script.UNKNOWN));

  private final @Nullable Scope parent;
  private final Map<String, List<String>> variables = new HashMap<>();
  private String directory;
  private String previousDirectory;

  Scope(String home) {
    parent = null;
    directory = "";
    previousDirectory = "";
    set("HOME", List.of(home));
    set("CLAUDE_PROJECT_DIR", List.of(String.valueOf(Script.REPOSITORY_ROOT)));
  }

  private Scope(Scope parent) {
    this.parent = parent;
    directory = parent.directory;
    previousDirectory = parent.previousDirectory;
  }

  Scope subshell() {
    return new Scope(this);
  }

  String directory() {
    return directory;
  }

  void changeDirectory(String path) {
    String target = path.equals("-") ? previousDirectory : Script.resolve(directory, path);
    previousDirectory = directory;
    directory = target;
  }

  void set(String name, List<String> values) {
    variables.put(name, values);
  }

  void setArguments(List<String> arguments) {
    set("@", arguments);
    set("*", arguments);
    for (int i = 0; i < Math.min(9, arguments.size()); i++) {
      set(String.valueOf(i + 1), List.of(arguments.get(i)));
    }
  }

  List<String> get(String name) {
    if (name.equals("PWD")) {
      return List.of(Script.resolve(String.valueOf(Script.START), directory));
    }
    for (Scope scope = this; scope != null; scope = scope.parent) {
      List<String> values = scope.variables.get(name);
      if (values != null) {
        return values;
      }
    }
    return UNKNOWN;
  }
}
