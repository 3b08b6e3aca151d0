package dev.hookd.benchmark.trials;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Marks an answer by what it names, however it is spaced and whatever it says of parameters. */
final class Answers {
  private static final Pattern DECORATION =
      Pattern.compile("^\\s*(?:[-*]|\\d+[.)])\\s+|^\\s*```.*|[`*\\s]");
  private static final Pattern TYPE_ARGUMENTS = Pattern.compile("<[^<>]*>");
  private static final Set<String> CONSTRUCTOR_NAMES = Set.of("constructor", "__init__");

  private Answers() {}

  static double f1(Question question, String answer) {
    if (question.kind() == Kind.EXPLAIN) {
      return shareNamed(question.answers(), answer);
    }
    Set<String> given =
        answer
            .lines()
            .map(line -> DECORATION.matcher(line).replaceAll(""))
            .filter(line -> !line.isEmpty())
            .map(
                line ->
                    question.kind() == Kind.CONTROL_MENTIONS
                        ? line.replaceFirst("^\\./", "")
                        : function(line, question.answers()))
            .collect(Collectors.toSet());
    long right = question.answers().stream().filter(given::contains).count();
    return 2.0 * right / (given.size() + question.answers().size());
  }

  /** Prose may rightly say more than the steps, and leave out a method's class. */
  private static double shareNamed(List<String> steps, String prose) {
    Set<String> words = Set.copyOf(List.of(prose.split("\\W+")));
    Stream<String> names = steps.stream().map(step -> step.substring(step.lastIndexOf('.') + 1));
    return names.filter(words::contains).count() / (double) steps.size();
  }

  /** The name as {@link Definition#label} would spell it. */
  private static String function(String line, List<String> expected) {
    String name = line.replaceFirst("\\(.*", "").replace("<init>", "constructor");
    while (TYPE_ARGUMENTS.matcher(name).find()) {
      name = TYPE_ARGUMENTS.matcher(name).replaceAll("");
    }
    // A # after a dot starts a private name in JavaScript; elsewhere it is Javadoc's separator.
    String[] parts = name.split("\\.|:+|(?<=\\w)#", -1);
    String last = parts[parts.length - 1];
    String owner = parts.length < 2 ? "" : parts[parts.length - 2];
    String member = owner + "." + (CONSTRUCTOR_NAMES.contains(last) ? owner : last);
    boolean inModule = owner.isEmpty() || !Character.isUpperCase(owner.charAt(0));
    return inModule && !expected.contains(member) ? last : member;
  }
}
