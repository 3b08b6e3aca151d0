package dev.hookd.query;

import static dev.hookd.calls.Plain.count;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hookd.calls.Code;
import dev.hookd.calls.Plain;
import dev.hookd.change.Change.Untraced;
import dev.hookd.change.Damage;
import dev.hookd.change.Problem;
import dev.hookd.change.Revision;
import dev.hookd.home.Failure;
import dev.hookd.model.Site;
import dev.hookd.query.Syntax.Option;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

final class CheckQuery implements Query {
  private static final int UNCHECKED_LENGTH = 1_500;

  @Override
  public Syntax syntax() {
    return new Syntax(
        "check",
        "The calls, imports and overrides that the changes since a git revision broke, without a build.",
        "--diff main",
        List.of(),
        List.of(Option.DIFF, Option.ALL));
  }

  @Override
  public Answer answer(Request request) {
    Code code = request.code();
    if (!code.info().importedFrom().isEmpty()) {
      throw new Failure(
          "an imported graph cannot be checked; `hookd index --rebuild` builds one from the files");
    }
    String name = request.arguments().text(Option.DIFF, "HEAD");
    Revision revision = Revision.of(code, name);
    Damage damage = Damage.of(revision.delta());
    var unchecked = new ArrayList<>(damage.undecided());
    unchecked.addAll(revision.uncompared());
    unchecked.addAll(revision.delta().uncheckable());
    unchecked.addAll(revision.deletedUnseen());
    return new Check(
        code, Plain.name(name), damage.problems(), unchecked, request.arguments().has(Option.ALL));
  }

  private record Check(
      Code code, String revision, List<Problem> problems, List<Untraced> unchecked, boolean whole)
      implements Answer {
    @Override
    public boolean isFailure() {
      return !problems.isEmpty();
    }

    @Override
    public String toText(Text text) {
      var screen = new Screen(text, whole);
      if (problems.isEmpty()) {
        text.line(
            0,
            "No call, import or override was found broken by the changes since " + revision + ".");
        text.text(" Types are not checked, so this does not show that the code compiles.");
      } else {
        text.line(
            0, "The changes since " + revision + " broke " + count(problems.size(), "place") + ":");
      }
      Set<String> said = new HashSet<>();
      screen.list(
          problems,
          Screen.LENGTH - UNCHECKED_LENGTH,
          "place",
          problem -> {
            if (said.add(problem.reason())) {
              text.line(1, problem.reason() + ":");
            }
            problem.row(code).print(text, 2);
          });
      if (!unchecked.isEmpty()) {
        text.line(0, "Not checked:");
        screen.list(
            unchecked,
            UNCHECKED_LENGTH,
            "file",
            one -> text.line(1, Plain.clean(one.path()) + "  " + one.reason()));
      }
      return text.finish();
    }

    @Override
    public ObjectNode toJson(Json json) {
      ObjectNode answer = json.object();
      ArrayNode list = answer.putArray("problems");
      for (Problem problem : problems) {
        Site site = problem.site();
        list.add(
            json.place(site.path(), site.line())
                .put("reason", problem.reason())
                .put("code", code.quotes().codeOf(site).orElse(null))
                .put("caller", code.labels().callerOf(site)));
      }
      answer.set("not_checked", json.untraced(unchecked));
      return answer;
    }
  }
}
