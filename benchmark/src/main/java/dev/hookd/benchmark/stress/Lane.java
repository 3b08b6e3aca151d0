package dev.hookd.benchmark.stress;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.hookd.benchmark.Corpora;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * One function and its callers in a folder of their own, edited at random by one thread. It knows
 * what it wrote, and no call is ever written twice, so it can tell any stale or foreign line.
 */
final class Lane {
  private static final int FEWEST_FILES = 3;
  private static final int MOST_FILES = 8;

  /** The call {@code SYMBOL(cNUMBER)}, on the given line. */
  record Call(int number, int line) {}

  /** What the folder holds: each caller's file, and the name of the one that is ignored. */
  record Contents(Map<Path, Call> calls, String ignored) {}

  private final Path folder;
  private final String symbol;
  private final Random random;
  private final Map<Path, Call> calls = new TreeMap<>();
  private String ignored = "";
  private int next = 100_000;

  Lane(Path repo, int number, long seed) throws IOException {
    symbol = "stress_target_" + number;
    folder = Files.createDirectories(repo.resolve("lane" + number));
    random = new Random(seed + number);
    Files.writeString(repo.resolve(symbol + ".py"), "def " + symbol + "(x):\n    return x\n");
    while (calls.size() < FEWEST_FILES) {
      write(freshFile(folder), 3);
    }
  }

  /** A search that shows no line, so that the note must quote every call. */
  String search() {
    return "rg -c -w " + symbol;
  }

  String searchOutput() {
    return symbol + ".py:1\n";
  }

  Verdict judge(String note) {
    var texts = new HashSet<String>();
    var places = new HashSet<String>();
    calls.forEach(
        (file, call) -> {
          if (!file.endsWith(ignored)) {
            texts.add(symbol + "(c" + call.number() + ")");
            places.add(file.getFileName() + ":" + call.line());
          }
        });
    return Verdict.on(note, texts, places);
  }

  Contents contents() {
    return new Contents(Map.copyOf(calls), ignored);
  }

  /** For when git has put earlier contents back. */
  void assume(Contents contents) {
    calls.clear();
    calls.putAll(contents.calls());
    ignored = contents.ignored();
  }

  /** Makes one change, and names its kind. */
  String edit() throws IOException {
    Path file = new ArrayList<>(calls.keySet()).get(random.nextInt(calls.size()));
    Path top = folder.resolve(folder.relativize(file).getName(0));
    long inTop = calls.keySet().stream().filter(other -> other.startsWith(top)).count();
    int choice = random.nextInt(9);
    if (choice <= 1 && calls.size() < MOST_FILES) {
      write(freshFile(file.resolveSibling("d" + next++).resolve("d" + next++)), 3);
      return "new folder";
    } else if (choice == 2 && calls.size() - inTop >= FEWEST_FILES) {
      Corpora.delete(top);
      calls.keySet().removeIf(other -> other.startsWith(top));
      return "delete";
    } else if (choice == 3) {
      move(file, freshFile(folder));
      return "rename file";
    } else if (choice == 4 && !top.equals(file)) {
      move(top, folder.resolve("d" + next++));
      return "rename folder";
    } else if (choice == 5) {
      FileTime time = Files.getLastModifiedTime(file);
      write(file, calls.getOrDefault(file, new Call(0, 3)).line());
      Files.setLastModifiedTime(file, time);
      return "same size and mtime";
    } else if (choice == 6) {
      Path draft = file.resolveSibling("draft.tmp");
      write(draft, 3 + random.nextInt(5));
      move(draft, file);
      return "save by rename";
    } else if (choice == 7 && random.nextBoolean()) {
      ignored = ignored.isEmpty() ? String.valueOf(file.getFileName()) : "";
      Files.writeString(folder.resolve(".hookdignore"), ignored);
      return "ignore rule";
    }
    write(file, 3 + random.nextInt(5));
    return "rewrite";
  }

  private Path freshFile(Path parent) {
    return parent.resolve("f" + next++ + ".py");
  }

  private void write(Path file, int line) throws IOException {
    var call = new Call(next++, line);
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        "from %1$s import %1$s%2$sdef user(c%3$d):\n    return %1$s(c%3$d)\n"
            .formatted(symbol, "\n".repeat(line - 2), call.number()));
    calls.put(file, call);
  }

  private void move(Path from, Path to) throws IOException {
    Files.move(from, to, ATOMIC_MOVE);
    for (Path file : List.copyOf(calls.keySet())) {
      if (file.startsWith(from)) {
        calls.put(to.resolve(from.relativize(file)), calls.remove(file));
      }
    }
  }
}
