package dev.hookd.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    name = "completion",
    description = "Prints the completion script for bash and zsh.",
    footerHeading = "%nExample, for ~/.bashrc or ~/.zshrc:%n",
    footer = "  eval \"$(hookd completion)\"")
final class CompletionCommand implements Runnable {
  private static final String CLIENT =
      """

      function _complete_hook_client() {
        local words="--json --depth --format --diff --help"
        if [ "$COMP_CWORD" -eq 1 ]; then words="note callers callees path impact explain hook"; fi
        COMPREPLY=($(compgen -W "$words" -- "${COMP_WORDS[COMP_CWORD]}"))
      }
      complete -F _complete_hook_client -o default hook-client""";

  @Spec CommandSpec spec;

  @Override
  public void run() {
    spec.commandLine()
        .getOut()
        .println(AutoComplete.bash("hookd", spec.root().commandLine()) + CLIENT);
  }
}
