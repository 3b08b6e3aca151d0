package dev.hookd.builder.lang.rust.extract;

import static dev.hookd.builder.lang.rust.extract.RustOp.CFG;
import static dev.hookd.builder.lang.rust.extract.RustOp.DERIVE;

import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the attributes before an item say. */
final class Attributes {
  /** Attributes that give nobody a way to call the function. */
  private static final Set<String> INERT =
      Set.of(
          "allow",
          "warn",
          "deny",
          "forbid",
          "expect",
          "inline",
          "cold",
          "doc",
          "must_use",
          "deprecated",
          "track_caller",
          "cfg_attr",
          "ignore",
          "should_panic",
          "target_feature",
          "instrument",
          "skip",
          "stable",
          "unstable",
          "repr",
          "non_exhaustive",
          "macro_use");

  private static final Set<String> TEST_MARKS = Set.of("test", "bench", "rstest", "test_case");

  final List<Node> nodes = new ArrayList<>();
  @Nullable SyntaxNode first;
  @Nullable String path;
  @Nullable String mark;
  boolean isTest;

  void add(SyntaxNode item) {
    first = first == null ? item : first;
    SyntaxNode attribute = item.firstNamed();
    SyntaxNode head = attribute == null ? null : attribute.firstNamed();
    if (attribute == null || head == null) {
      return;
    }
    String name = head.is("scoped_identifier") ? head.fieldText("name") : head.text();
    SyntaxNode arguments = attribute.field("arguments");
    switch (name) {
      case "cfg" -> conditions(arguments).forEach(this::addCondition);
      case "derive" -> addDerives(arguments);
      case "path" -> path = attribute.fieldText("value").replace("\"", "");
      case "cfg_attr" -> {
        if (arguments != null && arguments.text().contains("derive")) {
          addDerives(Lowering.lastPart(arguments));
        }
      }
      default -> {
        isTest |= TEST_MARKS.contains(name);
        if (mark == null && !INERT.contains(name) && !head.text().startsWith("clippy")) {
          mark = "#[" + head.text() + "]";
        }
      }
    }
  }

  private void addCondition(Node condition) {
    nodes.add(condition);
    isTest |= needsTest(condition);
  }

  private static boolean needsTest(Node condition) {
    return condition.name().equals("test")
        || (condition.name().equals("all")
            && condition.children().stream().anyMatch(Attributes::needsTest));
  }

  private void addDerives(@Nullable SyntaxNode list) {
    for (SyntaxNode token : Lowering.parts(list)) {
      nodes.add(Node.of(DERIVE, token.text(), 0));
    }
  }

  private static List<Node> conditions(@Nullable SyntaxNode list) {
    var conditions = new ArrayList<Node>();
    List<SyntaxNode> tokens = Lowering.parts(list);
    for (int i = 0; i < tokens.size(); i++) {
      String name = tokens.get(i).text();
      SyntaxNode next = i + 1 < tokens.size() ? tokens.get(i + 1) : null;
      List<Node> operands = List.of();
      if (next != null && next.is("token_tree")) {
        operands = conditions(next);
        i++;
      } else if (next != null && next.is("string_literal")) {
        name += "=" + next.text().replace("\"", "");
        i++;
      }
      conditions.add(Node.of(CFG, name, 0, operands));
    }
    return conditions;
  }
}
