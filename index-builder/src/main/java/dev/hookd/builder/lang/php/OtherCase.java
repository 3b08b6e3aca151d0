package dev.hookd.builder.lang.php;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.Types;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.SiteKind;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Look-ups match a name's case, which PHP does not: what they miss for that is a possible call. */
record OtherCase(Program program, PhpDialect dialect) {
  /** The key of every function, method and class that PHP takes this name for. */
  static String keyOf(String name) {
    return "~" + name.toLowerCase(Locale.ROOT);
  }

  void report(Node call, Edges out) {
    Node head = call.child(0);
    if (call.is(Form.NEW)) {
      Type built = program.calls.built(call);
      if (call.line() > 0 && !Types.isOwn(built)) {
        for (Decl type : respelled(Types.nameOf(built), it -> it.kind().isType())) {
          List<Decl> constructors = type.members(PhpLanguage.CONSTRUCTOR);
          out.oneOf(call, SiteKind.NEW, constructors.isEmpty() ? List.of(type) : constructors);
        }
      }
    } else if (head.is(Form.NAME) && head.line() > 0 && program.calls.of(call).best().isEmpty()) {
      out.oneOf(head, SiteKind.CALL, answers(head));
    }
  }

  private List<Decl> answers(Node name) {
    Node receiver = Nodes.receiver(name);
    Type type = receiver == null ? null : program.typer.of(receiver);
    if (type == null || type instanceof Types.Namespace) {
      return respelled(name.name(), it -> it.kind() == DeclKind.FUNCTION);
    }
    if (type instanceof Types.Static side && !Types.isOwn(side.type())) {
      return respelled(Types.nameOf(side.type()), it -> it.kind().isType()).stream()
          .flatMap(it -> it.members(name.name()).stream())
          .toList();
    }
    return respelled(
        name.name(),
        it ->
            it.kind() == DeclKind.METHOD
                && (type.equals(Type.UNKNOWN) || dialect.method(type, it.name(), name) == it));
  }

  private List<Decl> respelled(String name, Predicate<Decl> fits) {
    return program.symbols.published(keyOf(name)).stream()
        .filter(it -> !it.name().equals(name) && fits.test(it))
        .toList();
  }
}
