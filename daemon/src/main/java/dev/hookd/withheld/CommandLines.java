package dev.hookd.withheld;

import static java.nio.charset.StandardCharsets.UTF_8;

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

  static CommandLines above(long client) {
    ProcessHandle parent = ProcessHandle.of(client).flatMap(ProcessHandle::parent).orElse(null);
    return new CommandLines(
        Stream.iterate(parent, Objects::nonNull, process -> process.parent().orElse(null))
            .map(CommandLines::wordsOf)
            .toList());
  }

  /** On Linux the JDK gives no arguments once they fill a page, as a prompt can. */
  private static List<String> wordsOf(ProcessHandle process) {
    try {
      byte[] words = Files.readAllBytes(Path.of("/proc/" + process.pid() + "/cmdline"));
      return List.of(new String(words, UTF_8).split("\0"));
    } catch (IOException notLinux) {
      ProcessHandle.Info info = process.info();
      return Stream.concat(info.command().stream(), info.arguments().stream().flatMap(Stream::of))
          .toList();
    }
  }

  /** For options that other programs have too. */
  CommandLines of(String program) {
    return new CommandLines(lines.stream().filter(words -> runs(program, words)).toList());
  }

  private static boolean runs(String program, List<String> words) {
    return words.stream()
        .limit(WORDS_OF_A_PROGRAM)
        .anyMatch(word -> word.toLowerCase(Locale.ROOT).contains(program));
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
