package dev.hookd.builder.lang.rust;

import static dev.hookd.builder.lang.rust.extract.RustOp.PATH;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.rust.types.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables in scope, as a stack on which later ones hide earlier ones. */
final class Locals {
  private record Local(String name, Type type, @Nullable Local hidden) {}

  private final List<Local> stack = new ArrayList<>();
  private final Map<String, Local> visible = new HashMap<>();

  void declare(String name, Type type) {
    var local = new Local(name, Types.bounded(type), visible.get(name));
    stack.add(local);
    visible.put(name, local);
  }

  @Nullable Type typeOf(Node path) {
    Local local = path.is(PATH) && path.children().isEmpty() ? visible.get(path.name()) : null;
    return local == null ? null : local.type;
  }

  int enter() {
    return stack.size();
  }

  void leave(int entered) {
    while (stack.size() > entered) {
      Local local = stack.remove(stack.size() - 1);
      visible.compute(local.name, (name, current) -> local.hidden);
    }
  }
}
