package dev.hookd.query;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.hookd.calls.SampleRepository;
import dev.hookd.settings.SettingsFile;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;

/** The result of one query in a repository's root. Its settings file lies beside that root. */
record Asked(int code, String out, String err) {
  /** The command's words hold no spaces. */
  static Asked in(SampleRepository repository, String command) {
    List<String> words = List.of(command.split(" "));
    var out = new StringWriter();
    var err = new StringWriter();
    int code =
        new Queries(new SettingsFile(repository.root().getParent()))
            .run(
                words.get(0),
                words.subList(1, words.size()),
                repository,
                repository.root(),
                new PrintWriter(out),
                new PrintWriter(err));
    return new Asked(code, out.toString(), err.toString());
  }

  JsonNode json() throws IOException {
    return new ObjectMapper().readTree(out);
  }
}
