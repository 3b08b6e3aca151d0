package dev.hookd.builder.lang.rust.extract;

import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads from a {@code macro_rules!} how far its arguments still mean what they say. */
final class MacroRules {
  /** Fragments that hold code, which can run only as it is written, or not at all. */
  private static final Set<String> CODE = Set.of("expr", "expr_2021", "block", "stmt", "item");

  private static final Set<String> NAMES = Set.of("ident", "path", "ty", "tt", "meta", "pat");

  /** Behind these a name is a member's, or a new one. */
  private static final Set<String> RENAMING = Set.of(".", "::", "fn", "let", "mod", "struct");

  private final Map<String, String> fragments = new HashMap<>();
  private final Set<String> run = new HashSet<>();
  private final List<Node> receivers = new ArrayList<>();
  private int modifiers;

  MacroRules(List<SyntaxNode> rules) {
    for (SyntaxNode rule : rules) {
      fragments.clear();
      run.clear();
      readPattern(rule.field("left"));
      readTemplate(rule.field("right"), null);
      fragments.forEach(
          (variable, fragment) -> {
            if (!run.contains(variable)) {
              changes(fragment);
            }
          });
    }
  }

  int modifiers() {
    return modifiers;
  }

  /** The paths of the macros that it hands code on to. */
  List<Node> receivers() {
    return receivers;
  }

  private void changes(String fragment) {
    if (CODE.contains(fragment) || fragment.equals("tt")) {
      modifiers |= Modifier.REWRITES_CODE.bit();
    } else if (NAMES.contains(fragment)) {
      modifiers |= Modifier.REWRITES_NAMES.bit();
    }
  }

  private void readPattern(@Nullable SyntaxNode group) {
    boolean followsName = false;
    for (SyntaxNode token : group == null ? List.<SyntaxNode>of() : group.children()) {
      if (followsName && token.is("token_tree_pattern") && token.has("(")) {
        modifiers |= Modifier.REWRITES_CODE.bit(); // It takes what looks like a call apart.
      }
      followsName = token.is("identifier");
      if (token.is("token_binding_pattern")) {
        fragments.put(token.fieldText("name"), token.fieldText("type"));
        followsName = NAMES.contains(token.fieldText("type"));
      } else {
        readPattern(token);
      }
    }
  }

  /** The receiver is the name of the innermost macro that is called around these tokens. */
  private void readTemplate(@Nullable SyntaxNode group, @Nullable SyntaxNode receiver) {
    List<SyntaxNode> tokens = group == null ? List.of() : group.children();
    for (int i = 0; i < tokens.size(); i++) {
      SyntaxNode token = tokens.get(i);
      boolean isRenamed = i > 0 && RENAMING.contains(tokens.get(i - 1).text());
      if (token.is("metavariable")) {
        readUse(token.text(), isRenamed, receiver);
      } else if (token.is("token_repetition") && isRenamed) {
        modifiers |= Modifier.REWRITES_CODE.bit();
      } else if (i > 1 && tokens.get(i - 1).is("!") && tokens.get(i - 2).is("identifier")) {
        if (!MacroLowering.QUOTING.contains(tokens.get(i - 2).text())) {
          readTemplate(token, tokens.get(i - 2));
        }
      } else {
        readTemplate(token, receiver);
      }
    }
  }

  private void readUse(String variable, boolean isRenamed, @Nullable SyntaxNode receiver) {
    String fragment = fragments.getOrDefault(variable, "");
    run.add(variable);
    if (isRenamed && NAMES.contains(fragment)) {
      changes(fragment);
    }
    if (receiver != null
        && (fragment.equals("tt") || fragment.equals("ident"))
        && receivers.stream().noneMatch(it -> it.name().equals(receiver.text()))) {
      receivers.add(Node.of(RustOp.PATH, receiver.text(), 0));
    }
  }
}
