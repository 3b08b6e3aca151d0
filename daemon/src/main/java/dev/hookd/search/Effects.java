package dev.hookd.search;

import dev.hookd.shell.Channel;
import dev.hookd.shell.Command;
import dev.hookd.shell.Script;
import dev.hookd.shell.UnreadableCommandException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a shell command does besides printing. */
public final class Effects {
  private static final Set<String> LOOKERS =
      Vocabulary.words(
          "rg grep egrep fgrep ugrep ag ack cat sed nl head tail awk bat ls find fd tree");
  private static final Set<String> NEUTRAL =
      Vocabulary.words("echo printf pwd true wc sort uniq cut tr xargs test");

  private static final Set<String> GIT_REPORTS = Vocabulary.words("status diff log show blame");

  private Effects() {}

  /** Whether it does nothing but search, read or list files. */
  public static boolean onlyLooks(String command) {
    return commandsOf(command)
        .filter(
            all ->
                all.stream().anyMatch(Effects::looks) && all.stream().allMatch(Effects::isHarmless))
        .isPresent();
  }

  /** True when in doubt. */
  public static boolean mayWrite(String command) {
    return commandsOf(command)
        .filter(all -> all.stream().allMatch(Effects::writesNothing))
        .isEmpty();
  }

  private static Optional<List<Command>> commandsOf(String command) {
    try {
      return Optional.of(Script.read(command, "/").commands());
    } catch (UnreadableCommandException e) {
      return Optional.empty();
    }
  }

  private static boolean isHarmless(Command command) {
    return looks(command) || NEUTRAL.contains(command.program());
  }

  private static boolean writesNothing(Command command) {
    boolean reports =
        command.program().equals("git")
            && command.arguments().stream().limit(1).anyMatch(GIT_REPORTS::contains);
    return (reports || isHarmless(command)) && !leavesSomething(command);
  }

  private static boolean leavesSomething(Command command) {
    return command.output() instanceof Channel.Captured || command.arguments().contains("-delete");
  }

  private static boolean looks(Command command) {
    List<String> arguments = command.arguments();
    return switch (command.program()) {
      case "git" -> arguments.contains("grep") || arguments.contains("ls-files");
      case "sed" ->
          arguments.stream().noneMatch(argument -> argument.matches("-[a-zA-Z]*i.*|--in-place.*"));
      case "cat" -> !arguments.isEmpty();
      default -> LOOKERS.contains(command.program());
    };
  }
}
