package dev.hookd.withheld;

import dev.hookd.home.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A home folder and a repository in it, for tests to write rules into. */
abstract class RuleFolders {
  Path home;
  Path root;
  Path cwd;
  final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void makeFolders(@TempDir Path scratch) throws IOException {
    home = scratch.toRealPath();
    root = Files.createDirectories(home.resolve("my [shop]"));
    cwd = root;
  }

  Withheld withheldUnder(String command) {
    var places = new Places(root, root, home, new Asker(root, Map.of(), Asker.NO_PROCESS, ""));
    var options = new CommandLines(List.of(List.of(command.split(" "))));
    return new Withheld(Survey.take(places, options, new RuleFiles(Path.of("/"))));
  }

  boolean isDenied(String path) {
    return withheld().covers(path);
  }

  Withheld withheld() {
    return withheld(root);
  }

  Withheld withheld(Path mainCheckout) {
    var asker = new Asker(cwd, environment, Asker.NO_PROCESS, "");
    return new Withheld(
        Survey.take(root, mainCheckout, Home.of(Map.of("HOME", home.toString())), asker));
  }

  static void deny(Path settings, String rule) throws IOException {
    write(settings, "{\"permissions\": {\"deny\": [\"" + rule + "\"]}}");
  }

  static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }
}
