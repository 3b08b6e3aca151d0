package dev.hookd.search;

import dev.hookd.shell.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A program that prints files, or its input, more or less as they are.
 *
 * @param files empty if it reads its input
 * @param limit how many lines it lets through at most; 0 if that is not bounded
 * @param keepsLines whether each line that it prints is a line that it read, or starts like one
 */
record Viewer(List<String> files, int firstLine, int lastLine, int limit, boolean keepsLines) {
  private static final int END = Integer.MAX_VALUE;
  private static final Pattern SED_RANGE = Pattern.compile("(\\d{1,9})(?:,(\\+?)(\\d{1,9}))?p;?");

  static Optional<Viewer> of(Command command) {
    List<String> arguments = command.arguments();
    return Optional.ofNullable(
        switch (command.program()) {
          case "cat", "less", "more" -> whole(operands(arguments, ""), true);
          case "bat", "batcat" -> whole(operands(arguments, "rl"), false);
          case "nl" -> whole(operands(arguments, "bwsvn"), true);
          case "sort" -> whole(operands(arguments, "kto"), true);
          case "uniq" -> whole(List.of(), arguments.isEmpty());
          case "tee" -> whole(List.of(), true);
          case "tr", "column", "fold", "jq", "paste" -> whole(List.of(), false);
          case "cut" ->
              whole(
                  operands(arguments, "cbdf"),
                  !arguments.isEmpty() && arguments.get(0).startsWith("-c"));
          case "awk", "gawk" -> whole(afterScript(operands(arguments, "Fv")), false);
          case "head", "tail" -> headOrTail(command);
          case "sed", "gsed" -> sed(arguments);
          default -> null;
        });
  }

  boolean isWhole() {
    return firstLine == 1 && lastLine == END && limit == 0;
  }

  private static Viewer whole(List<String> files, boolean keepsLines) {
    return new Viewer(files, 1, END, 0, keepsLines);
  }

  private static Viewer headOrTail(Command command) {
    List<String> arguments = command.arguments();
    List<String> files = operands(arguments, "nc");
    String count = "10";
    for (int i = 0; i < arguments.size(); i++) {
      String argument = arguments.get(i);
      if (argument.equals("-n") && i + 1 < arguments.size()) {
        count = arguments.get(++i);
      } else if (argument.startsWith("-c")) {
        return new Viewer(files, 1, END, 1, true); // A cut by bytes may fall in any line.
      } else if (argument.startsWith("--lines=")) {
        count = argument.substring("--lines=".length());
      } else if (argument.startsWith("-n")) {
        count = argument.substring(2);
      } else if (argument.startsWith("-") && Options.number(argument.substring(1)) > 0) {
        count = argument.substring(1);
      }
    }
    int lines = Options.number(count);
    if (lines == 0) {
      return new Viewer(files, Math.max(1, Options.number(count.replace("+", ""))), END, 1, true);
    }
    return new Viewer(files, 1, command.program().equals("head") ? lines : END, lines, true);
  }

  private static @Nullable Viewer sed(List<String> arguments) {
    if (arguments.stream().anyMatch(a -> a.startsWith("-i") || a.startsWith("--in-place"))) {
      return null;
    }
    int option = arguments.indexOf("-e");
    List<String> operands = operands(arguments, "e");
    List<String> files = option < 0 ? afterScript(operands) : operands;
    List<String> scripts = option < 0 ? operands : arguments.subList(option + 1, arguments.size());
    if (!arguments.contains("-n") || scripts.isEmpty()) {
      return whole(files, false);
    }
    Matcher range = SED_RANGE.matcher(scripts.get(0));
    if (!range.matches() || option != arguments.lastIndexOf("-e")) {
      return new Viewer(files, 1, END, 1, true);
    }
    int first = Integer.parseInt(range.group(1));
    int last = range.group(3) == null ? first : Integer.parseInt(range.group(3));
    last += "+".equals(range.group(2)) ? first : 0;
    return new Viewer(files, first, last, first == 1 ? last : 1, true);
  }

  private static List<String> afterScript(List<String> operands) {
    return operands.subList(Math.min(1, operands.size()), operands.size());
  }

  private static List<String> operands(List<String> arguments, String valuedOptions) {
    List<String> operands = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      String argument = arguments.get(i);
      if (!argument.startsWith("-")) {
        operands.add(argument);
      } else if (argument.length() == 2 && valuedOptions.indexOf(argument.charAt(1)) >= 0) {
        i++;
      }
    }
    return operands;
  }
}
