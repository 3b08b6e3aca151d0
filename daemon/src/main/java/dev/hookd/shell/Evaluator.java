package dev.hookd.shell;

import dev.hookd.shell.Channel.Pipe;
import dev.hookd.shell.Syntax.Assignment;
import dev.hookd.shell.Syntax.ForLoop;
import dev.hookd.shell.Syntax.FromFile;
import dev.hookd.shell.Syntax.FromText;
import dev.hookd.shell.Syntax.Function;
import dev.hookd.shell.Syntax.Isolated;
import dev.hookd.shell.Syntax.Pipeline;
import dev.hookd.shell.Syntax.Redirect;
import dev.hookd.shell.Syntax.Redirected;
import dev.hookd.shell.Syntax.Sequence;
import dev.hookd.shell.Syntax.Simple;
import dev.hookd.shell.Syntax.Substitution;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Walks a parsed command as the shell would, noting each program instead of running it. */
final class Evaluator {
  /** Characters and steps; loops, functions and variables could otherwise multiply the work. */
  private static final int BUDGET = 4_000_000;

  private static final int STEP_COST = 100;
  private static final String UNKNOWN = String.valueOf(Script.UNKNOWN);
  private static final Channel TERMINAL = new Channel.Terminal();
  private static final Channel CAPTURED = new Channel.Captured();

  private final String home;
  private final Expander expander = new Expander(this::substitute, this::spend);
  private final List<Command> commands = new ArrayList<>();
  private final Map<String, Syntax> functions = new HashMap<>();
  private int spent;
  private int depth;

  Evaluator(String home) {
    this.home = home;
  }

  Script run(Syntax syntax) {
    Scope scope = new Scope(home);
    run(syntax, scope, TERMINAL, TERMINAL);
    return new Script(List.copyOf(commands), scope.directory());
  }

  private void run(Syntax syntax, Scope scope, Channel input, Channel output) {
    descend();
    if (syntax instanceof Simple simple) {
      simple.assignments().forEach(assignment -> assign(assignment, scope));
      invoke(expander.fields(simple.words(), scope), scope, input, output);
    } else if (syntax instanceof Sequence sequence) {
      sequence.steps().forEach(step -> run(step, scope, input, output));
    } else if (syntax instanceof Pipeline pipeline) {
      runPipeline(pipeline.stages(), scope, input, output);
    } else if (syntax instanceof Isolated isolated) {
      run(isolated.body(), scope.subshell(), input, output);
    } else if (syntax instanceof Redirected redirected) {
      runRedirected(redirected, scope, input, output);
    } else if (syntax instanceof ForLoop loop) {
      List<String> values = expander.fields(loop.values(), scope);
      for (String value : values.isEmpty() ? List.of(UNKNOWN) : values) {
        scope.set(loop.variable(), List.of(value));
        run(loop.body(), scope, input, output);
      }
    } else if (syntax instanceof Function function) {
      functions.put(function.name(), function.body());
    }
    depth--;
  }

  private void assign(Assignment assignment, Scope scope) {
    scope.set(
        assignment.name(),
        assignment.array()
            ? expander.fields(assignment.values(), scope)
            : List.of(expander.single(assignment.values().get(0), scope)));
  }

  private void runPipeline(List<Syntax> stages, Scope scope, Channel input, Channel output) {
    Channel from = input;
    for (int i = 0; i < stages.size(); i++) {
      Channel to = i == stages.size() - 1 ? output : new Pipe();
      run(stages.get(i), scope.subshell(), from, to);
      from = to;
    }
  }

  private void runRedirected(Redirected redirected, Scope scope, Channel input, Channel output) {
    Channel from = input;
    Channel to = output;
    for (Redirect redirect : redirected.redirects()) {
      spend(1);
      if (redirect instanceof FromFile file) {
        from = new Channel.File(expander.single(file.path(), scope));
      } else if (redirect instanceof FromText text) {
        spend(text.text().length());
        from = new Channel.Text(text.text().toString());
      } else {
        to = CAPTURED;
      }
    }
    run(redirected.body(), scope, from, to);
  }

  private String substitute(Substitution substitution, Scope scope) {
    int first = commands.size();
    Scope inner = scope.subshell();
    run(substitution.body(), inner, TERMINAL, CAPTURED);
    if (substitution.asFile()) {
      return "/dev/fd/63";
    }
    if (commands.size() != first + 1) {
      return UNKNOWN;
    }
    Command only = commands.get(first);
    if (only.program().equals("pwd")) {
      return inner.get("PWD").get(0);
    }
    if (only.program().equals("git") && only.arguments().contains("--show-toplevel")) {
      return String.valueOf(Script.REPOSITORY_ROOT);
    }
    List<String> listed = filesListedBy(only);
    return listed.size() == 1 ? listed.get(0) : UNKNOWN;
  }

  private void invoke(List<String> words, Scope scope, Channel input, Channel output) {
    if (words.isEmpty()) {
      return;
    }
    descend();
    spend(words.size() + scope.directory().length());
    String program = words.get(0).substring(words.get(0).lastIndexOf('/') + 1);
    List<String> arguments = List.copyOf(words.subList(1, words.size()));
    Syntax function = functions.remove(program); // Put back after the call: no recursion.
    if (function != null) {
      Scope inner = scope.subshell();
      inner.setArguments(arguments);
      run(function, inner, input, output);
      functions.put(program, function);
    } else if (Wrappers.isPrefix(program)) {
      invoke(Wrappers.afterPrefix(program, arguments), scope, input, output);
    } else {
      invokeProgram(new Command(program, arguments, scope.directory(), input, output), scope);
    }
    depth--;
  }

  private void invokeProgram(Command command, Scope scope) {
    List<String> arguments = command.arguments();
    switch (command.program()) {
      case "cd", "pushd" ->
          scope.changeDirectory(arguments.isEmpty() ? home : arguments.get(arguments.size() - 1));
      case "popd" -> scope.changeDirectory("-");
      case "eval" -> runText(String.join(" ", arguments), scope, command.input(), command.output());
      case "sh", "bash", "zsh", "dash", "ksh" -> runShell(command, scope);
      case "xargs", "parallel" -> {
        note(command);
        List<String> listed =
            command.input() instanceof Pipe pipe
                ? pipe.writer().map(this::filesListedBy).orElse(List.of(UNKNOWN))
                : List.of(UNKNOWN);
        invoke(Wrappers.runByXargs(arguments, listed), scope, TERMINAL, command.output());
      }
      case "find", "fd", "fdfind" -> {
        note(command);
        for (List<String> inner : Wrappers.runByFinder(command.program(), arguments)) {
          invoke(inner, scope, TERMINAL, command.output());
        }
      }
      case "read" -> {
        note(command);
        arguments.forEach(name -> scope.set(name, List.of(UNKNOWN)));
      }
      default -> note(command);
    }
  }

  private List<String> filesListedBy(Command command) {
    spend(command.arguments().size());
    return Wrappers.filesListedBy(command.program(), command.arguments());
  }

  private void runShell(Command shell, Scope scope) {
    List<String> arguments = shell.arguments();
    boolean fromArgument = false;
    int at = 0;
    while (at < arguments.size() && arguments.get(at).startsWith("-")) {
      String option = arguments.get(at++);
      if (!option.startsWith("--")) {
        fromArgument |= option.contains("c");
        at += option.endsWith("o") || option.endsWith("O") ? 1 : 0;
      }
    }
    Scope inner = scope.subshell();
    if (fromArgument && at < arguments.size()) {
      inner.setArguments(arguments.subList(Math.min(at + 2, arguments.size()), arguments.size()));
      runText(arguments.get(at), inner, shell.input(), shell.output());
    } else if (at >= arguments.size() && shell.input() instanceof Channel.Text script) {
      runText(script.text(), inner, TERMINAL, shell.output());
    } else {
      note(shell);
    }
  }

  private void runText(String text, Scope scope, Channel input, Channel output) {
    spend(text.length());
    // A mark for unknown text would end the parse; an unset variable brings it back.
    run(Parser.parse(text.replace(UNKNOWN, "${?}"), 0), scope, input, output);
  }

  private void note(Command command) {
    commands.add(command);
    if (command.input() instanceof Pipe pipe) {
      pipe.readers.add(command);
    }
    if (command.output() instanceof Pipe pipe) {
      pipe.writers.add(command);
    }
  }

  private void descend() {
    spend(STEP_COST);
    if (++depth > 3 * Cursor.MAX_DEPTH) {
      throw new UnreadableCommandException("it nests too deep");
    }
  }

  private void spend(int cost) {
    spent += cost;
    if (spent > BUDGET) {
      throw new UnreadableCommandException("it expands to too much");
    }
  }
}
