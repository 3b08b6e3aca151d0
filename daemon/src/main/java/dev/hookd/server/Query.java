package dev.hookd.server;

import dev.hookd.home.Home;
import dev.hookd.query.Queries;
import dev.hookd.repo.RepositoryView;
import dev.hookd.settings.SettingsFile;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** One explicit query. Its output is held back, so it can be run again if the index is damaged. */
record Query(Home home, List<String> words, Path cwd) {
  record Result(int code, String out, String err) {}

  /** The whole answer to a request for help or to bad usage, which need no index. */
  Optional<Result> checkUsage() {
    var out = new StringWriter();
    var err = new StringWriter();
    OptionalInt code =
        Queries.checkUsage(words.get(0), arguments(), new PrintWriter(out), new PrintWriter(err));
    return code.isEmpty()
        ? Optional.empty()
        : Optional.of(new Result(code.getAsInt(), out.toString(), err.toString()));
  }

  Result run(RepositoryView view) {
    var out = new StringWriter();
    var err = new StringWriter();
    int code =
        new Queries(new SettingsFile(home.config()))
            .run(words.get(0), arguments(), view, cwd, new PrintWriter(out), new PrintWriter(err));
    return new Result(code, out.toString(), err.toString());
  }

  private List<String> arguments() {
    return words.subList(1, words.size());
  }
}
