package dev.hookd.withheld;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.model.RepoPaths;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The options of the processes above a client, one of which is its host. They may hold a prompt, so
 * they are never kept or shown.
 */
record CommandLines(List<List<String>> lines) {
  /** Lists are parted by commas or spaces, but not inside a rule's brackets. */
  private static final Pattern TOOL_RULE = Pattern.compile("[^\\s,(]++(?:\\(.*?\\)(?![^\\s,]))?");

  /** A host's name may follow its interpreter's, and an option of that. */
  private static final int WORDS_OF_A_PROGRAM = 3;

  private static final Pattern NAMELESS =
      Pattern.compile("(cli|index|main)\\.[cm]?js|\\d+\\.\\d.*");

  private static final boolean HAS_PROC = Files.exists(Path.of("/proc/self/cmdline"));

  /** Read anew each time, since a shell that becomes a host keeps its id and its start time. */
  static CommandLines above(long client) {
    return new CommandLines(HAS_PROC ? fromProc(client) : fromHandles(client));
  }

  /** Cheaper than the JDK's way, which also gives no arguments once they fill a page. */
  private static List<List<String>> fromProc(long client) {
    var lines = new ArrayList<List<String>>();
    for (long id = parentOf(client); id > 0; id = parentOf(id)) {
      lines.add(List.of(read(id, "cmdline").split("\0")));
    }
    return lines;
  }

  /** The parent's id follows the name, in brackets, and one letter for the state. */
  private static long parentOf(long id) {
    String stat = read(id, "stat");
    int start = stat.lastIndexOf(')') + ") S ".length();
    int end = stat.indexOf(' ', start);
    return end < 0 ? 0 : Long.parseLong(stat, start, end, 10);
  }

  private static String read(long id, String file) {
    try (var in = new FileInputStream("/proc/" + id + "/" + file)) {
      return new String(in.readNBytes(Integer.MAX_VALUE), UTF_8);
    } catch (IOException ended) {
      return "";
    }
  }

  private static List<List<String>> fromHandles(long client) {
    ProcessHandle parent = ProcessHandle.of(client).flatMap(ProcessHandle::parent).orElse(null);
    return Stream.iterate(parent, Objects::nonNull, process -> process.parent().orElse(null))
        .map(ProcessHandle::info)
        .map(
            info ->
                Stream.concat(
                        info.command().stream(), info.arguments().stream().flatMap(Stream::of))
                    .toList())
        .toList();
  }

  CommandLines and(String program, List<String> options) {
    var all = new ArrayList<>(lines);
    all.add(Stream.concat(Stream.of(program), options.stream()).toList());
    return new CommandLines(all);
  }

  /** For options that other programs have too. */
  CommandLines of(String program) {
    return new CommandLines(lines.stream().filter(words -> runs(program, words)).toList());
  }

  private static boolean runs(String program, List<String> words) {
    return words.stream()
        .limit(WORDS_OF_A_PROGRAM)
        .map(CommandLines::programIn)
        .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains(program));
  }

  /** Folders count only above a file that says nothing itself: a user may be called "claude". */
  private static String programIn(String path) {
    String file = RepoPaths.fileName(path);
    return NAMELESS.matcher(file).matches() ? path : file;
  }

  /** Stricter than {@link #of}, which a prompt or a shell command that has the word may satisfy. */
  boolean includesProgram(Pattern path) {
    return lines.stream()
        .flatMap(words -> words.stream().limit(WORDS_OF_A_PROGRAM))
        .anyMatch(path.asMatchPredicate());
  }

  boolean has(String option) {
    return lines.stream()
        .flatMap(List::stream)
        .anyMatch(word -> word.startsWith(option) && word.split("=", 2)[0].equals(option));
  }

  /** Of an option that takes all words up to the next option, or a list parted by commas. */
  List<String> items(String... spellings) {
    return after(List.of(spellings), true).stream()
        .flatMap(list -> Stream.of(list.split(",")))
        .map(String::strip)
        .toList();
  }

  /** Of an option that takes one value each time. */
  List<String> values(String... spellings) {
    return after(List.of(spellings), false);
  }

  /** Of an option that takes all words up to the next option. */
  List<String> toolRules(String... spellings) {
    return after(List.of(spellings), true).stream()
        .flatMap(list -> TOOL_RULE.matcher(list).results())
        .map(MatchResult::group)
        .toList();
  }

  private List<String> after(List<String> spellings, boolean takesMany) {
    var values = new ArrayList<String>();
    for (List<String> words : lines) {
      boolean isTaking = false;
      for (String word : words) {
        if (word.startsWith("-")) {
          String[] parts = word.split("=", 2);
          isTaking = spellings.contains(parts[0]);
          if (isTaking && parts.length > 1) {
            values.add(parts[1]);
            isTaking = takesMany;
          }
        } else if (isTaking) {
          values.add(word);
          isTaking = takesMany;
        }
      }
    }
    return values;
  }
}
