package dev.hookd.install;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** A repository, a home folder and an installation's place, all under one scratch folder. */
final class Machine {
  final Path root;
  final Path user;
  final Map<String, String> environment = new HashMap<>();
  Path bin;
  Path receipts;

  Machine(Path scratch) throws IOException {
    Path base = scratch.toRealPath();
    root = Files.createDirectory(base.resolve("repo"));
    user = Files.createDirectory(base.resolve("user"));
    bin = base.resolve("o'brien's tools/bin");
    receipts = base.resolve("receipts");
  }

  Places places() {
    return new Places(root, user, bin, receipts, environment);
  }

  Plan plan() {
    return new Plan(places());
  }

  void install(AgentHost host, Scope scope) throws IOException {
    plan().install(host, scope, /* mcp= */ false).apply();
  }

  void uninstall(AgentHost host, Scope scope) throws IOException {
    plan().uninstall(host, scope).apply();
  }

  /** Writes a file, whose name is taken from the repository's root. */
  Path write(String name, String text) throws IOException {
    Path file = root.resolve(name).normalize();
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Every folder and every file's bytes, in the repository and the home folder. */
  Map<Path, String> snapshot() throws IOException {
    var contents = new TreeMap<Path, String>();
    for (Path top : new Path[] {root, user}) {
      try (var paths = Files.walk(top)) {
        for (Path path : paths.toList()) {
          contents.put(path, Files.isDirectory(path) ? "/" : Files.readString(path, ISO_8859_1));
        }
      }
    }
    return contents;
  }
}
