package dev.hookd.shell;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the command inside the arguments of a program whose job is to run another. */
final class Wrappers {
  private static final String UNKNOWN = String.valueOf(Script.UNKNOWN);

  /** Programs that run the rest of their arguments, with their options that take a value. */
  private static final Map<String, Set<String>> PREFIXES =
      Map.ofEntries(
          entry("builtin", Set.of()),
          entry("command", Set.of()),
          entry("env", Set.of("-u", "--unset", "-C", "--chdir")),
          entry("exec", Set.of("-a")),
          entry("gtimeout", Set.of("-k", "-s")),
          entry("ionice", Set.of("-c", "-n")),
          entry("nice", Set.of("-n")),
          entry("noglob", Set.of()),
          entry("nohup", Set.of()),
          entry("stdbuf", Set.of("-i", "-o", "-e")),
          entry("sudo", Set.of("-u", "-g")),
          entry("time", Set.of("-f", "-o")),
          entry("timeout", Set.of("-k", "-s", "--kill-after", "--signal")));

  private static final Set<String> XARGS_VALUES =
      Set.of("-I", "-J", "-n", "-P", "-L", "-d", "-s", "-E", "-a", "-j");
  private static final Set<String> FIND_ACTIONS = Set.of("-exec", "-execdir");
  private static final Set<String> FD_ACTIONS = Set.of("-x", "-X", "--exec", "--exec-batch");

  private Wrappers() {}

  static boolean isPrefix(String program) {
    return PREFIXES.containsKey(program);
  }

  /** What {@code env}, {@code timeout} and the like run; empty if they run nothing. */
  static List<String> afterPrefix(String program, List<String> arguments) {
    Set<String> valued = PREFIXES.getOrDefault(program, Set.of());
    int start = 0;
    while (start < arguments.size()) {
      String argument = arguments.get(start);
      if (program.equals("command") && (argument.equals("-v") || argument.equals("-V"))) {
        return List.of();
      }
      if (!argument.startsWith("-") && !argument.contains("=")) {
        break;
      }
      start += valued.contains(argument) ? 2 : 1;
    }
    return from(arguments, program.endsWith("timeout") ? start + 1 : start);
  }

  /** What {@code xargs} runs, given what stands for the arguments that it reads. */
  static List<String> runByXargs(List<String> arguments, List<String> input) {
    String placeholder = "{}";
    int start = 0;
    while (start < arguments.size() && arguments.get(start).startsWith("-")) {
      String option = arguments.get(start++);
      String value = option.substring(Math.min(2, option.length()));
      if (XARGS_VALUES.contains(option) && start < arguments.size()) {
        value = arguments.get(start++);
      }
      if ((option.startsWith("-I") || option.startsWith("-J")) && !value.isEmpty()) {
        placeholder = value;
      }
    }
    return filledIn(from(arguments, start), placeholder, input);
  }

  /** What the {@code -exec} actions of {@code find}, or {@code -x} of {@code fd}, run. */
  static List<List<String>> runByFinder(String program, List<String> arguments) {
    Set<String> actions = program.equals("find") ? FIND_ACTIONS : FD_ACTIONS;
    List<String> found = filesListedBy(program, arguments);
    List<List<String>> commands = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      if (actions.contains(arguments.get(i))) {
        int start = ++i;
        while (i < arguments.size()
            && !arguments.get(i).equals(";")
            && !arguments.get(i).equals("+")) {
          i++;
        }
        commands.add(filledIn(arguments.subList(start, i), "{}", found));
      }
    }
    return commands;
  }

  /** Stands for the paths that a program prints: unknown, but for where {@code find} starts. */
  static List<String> filesListedBy(String program, List<String> arguments) {
    List<String> files = new ArrayList<>();
    if (program.equals("find")) {
      String extension = extensionAskedOf(arguments);
      for (String argument : arguments) {
        if (argument.equals("-L") || argument.equals("-H") || argument.equals("-P")) {
          continue;
        }
        if (argument.startsWith("-") || argument.equals("(") || argument.equals("!")) {
          break;
        }
        files.add(argument + "/" + UNKNOWN + extension);
      }
    }
    return files.isEmpty() || files.size() > 16 ? List.of(UNKNOWN) : files;
  }

  /** The {@code .log} of a lone {@code -name '*.log'}; else empty. */
  private static String extensionAskedOf(List<String> arguments) {
    int at = arguments.indexOf("-name");
    if (at < 1 || at != arguments.lastIndexOf("-name") || at + 1 == arguments.size()) {
      return "";
    }
    String name = arguments.get(at + 1);
    boolean negated = arguments.get(at - 1).equals("!") || arguments.get(at - 1).equals("-not");
    return negated || !name.startsWith("*.") || name.length() > 12 ? "" : name.substring(1);
  }

  private static List<String> filledIn(
      List<String> command, String placeholder, List<String> with) {
    List<String> filled = new ArrayList<>();
    boolean placed = command.isEmpty();
    for (String argument : command) {
      if (argument.equals(placeholder) && !placed) {
        filled.addAll(with);
        placed = true;
      } else if (placeholder.length() <= 16 && argument.contains(placeholder)) {
        filled.add(argument.replace(placeholder, UNKNOWN));
      } else {
        filled.add(argument);
      }
    }
    if (!placed) {
      filled.addAll(with);
    }
    return filled;
  }

  private static List<String> from(List<String> arguments, int start) {
    return arguments.subList(Math.min(start, arguments.size()), arguments.size());
  }
}
