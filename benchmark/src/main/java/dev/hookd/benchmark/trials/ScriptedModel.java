package dev.hookd.benchmark.trials;

import dev.hookd.benchmark.Corpora;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a client against a mock that searches once for the question's subject, then answers right.
 */
final class ScriptedModel {
  private static final Pattern SUBJECT = Pattern.compile("`(?:[^`]*\\.)?([^`.]+)`|\"([^\"]+)\"");
  private static final String WITH_LOOPBACK =
      "PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec node \"$@\"";

  private ScriptedModel() {}

  /**
   * Moves the client into a network namespace that has only loopback, with a scratch home and none
   * of the user's environment.
   *
   * @param sent where to write what the model is sent after its search
   */
  static void standIn(ProcessBuilder client, Agent agent, Question question, Path home, Path sent) {
    Matcher subject = SUBJECT.matcher(question.text());
    if (!subject.find()) {
      throw new IllegalArgumentException("nothing to search for in: " + question.text());
    }
    String search =
        "grep -rn " + Words.quoted(subject.group(subject.group(1) == null ? 2 : 1)) + " .";
    String namespaces = System.getProperty("user.name").equals("root") ? "-n" : "-rn";
    Path runner = Corpora.benchmarkFolder().resolveSibling("tests/drive/trial.mjs");
    client
        .command()
        .addAll(
            0,
            List.of(
                "unshare",
                namespaces,
                "sh",
                "-c",
                WITH_LOOPBACK,
                "sh",
                runner.toString(),
                Words.of(agent),
                search,
                String.join("\n", question.answers()),
                sent.toString()));
    client.environment().keySet().retainAll(Set.of("PATH", "HOOKD_HOME"));
    client.environment().put("HOME", home.toString());
  }
}
