package dev.hookd.builder.lang.kotlin;

import dev.hookd.builder.bind.Type;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.typed.Application;
import dev.hookd.builder.typed.Choice;
import dev.hookd.builder.typed.Dialect;
import dev.hookd.builder.typed.Lookup.Wanted;
import dev.hookd.builder.typed.Member;
import dev.hookd.builder.typed.Program;
import dev.hookd.builder.typed.Types;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.builder.typed.code.Syntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses between overloads that differ only in taking null, of which types here say nothing. */
record Nullness(Program program) {
  /** Marks a declaration whose stated type is nullable. */
  static final int NULLABLE = Mark.FIRST_OWN_BIT << 4;

  /** Marks a name behind {@code ?.}. */
  static final int SAFE = Nodes.FIRST_OWN_BIT;

  /** Marks a name or a call before {@code !!}. */
  static final int ASSERTED = Nodes.FIRST_OWN_BIT << 1;

  private static final int LONGEST_CHAIN = 4;

  static boolean isNullable(SyntaxNode declaration) {
    SyntaxNode variable = declaration.child("variable_declaration");
    SyntaxNode type = Syntax.behind(variable == null ? declaration : variable, ":");
    return type != null && type.is("nullable_type");
  }

  private enum Answer {
    NULLABLE,
    NEVER_NULL,
    UNKNOWN
  }

  /** Negative if the first suits the call better, and 0 if they do not differ so. */
  int compare(Application first, Application second) {
    for (int i = 0; i < first.passings().size(); i++) {
      Application.Passing one = first.passings().get(i);
      boolean takesNull = isNullable(one.parameter().decl());
      Node value = one.argument().value();
      if (value != null && takesNull != isNullable(second.passings().get(i).parameter().decl())) {
        Answer answer = of(value, 0);
        return answer == Answer.UNKNOWN
            ? Dialect.UNDECIDED
            : takesNull == (answer == Answer.NULLABLE) ? -1 : 1;
      }
    }
    return 0;
  }

  private Answer of(Node value, int depth) {
    if (Nodes.has(value, ASSERTED)) {
      return Answer.NEVER_NULL;
    }
    if (depth > 0
        && (value.is(Form.GROUP) || value.is(Form.RETURN))
        && value.children().size() == 1) {
      return of(value.child(0), depth);
    }
    if (value.is(Form.CALL)) {
      Choice choice = program.calls.of(value);
      if (Nodes.has(value.child(0), SAFE)) {
        return Answer.NULLABLE;
      }
      return choice.best().size() == 1 && choice.best().get(0).callee().constructs()
          ? Answer.NEVER_NULL
          : ofDeclaration(choice.target(), depth);
    }
    if (value.is(Form.NAME)) {
      return Nodes.has(value, SAFE) ? Answer.NULLABLE : ofName(value, depth);
    }
    if (value.is(Form.NULL)) {
      return Answer.NULLABLE;
    }
    return value.is(Form.TYPED) && value.child(0).is(Form.BUILTIN)
        ? Answer.NEVER_NULL
        : Answer.UNKNOWN;
  }

  private Answer ofName(Node name, int depth) {
    List<Member> meant = program.typer.lookUp(name, Wanted.VALUE).nearest();
    if (meant.size() != 1) {
      return Answer.UNKNOWN;
    }
    Answer answer = ofDeclaration(meant.get(0).decl(), depth);
    return answer == Answer.NULLABLE && mayBeSmartCast(name) ? Answer.UNKNOWN : answer;
  }

  /** Any earlier use in its function may have ruled null out. */
  private static boolean mayBeSmartCast(Node name) {
    Decl outermost = name.scope();
    while (!outermost.kind().isContainer() && !outermost.scope().kind().isContainer()) {
      outermost = outermost.scope();
    }
    return hasEarlier(outermost, name);
  }

  private static boolean hasEarlier(Node tree, Node name) {
    return (tree.is(Form.NAME)
            && tree != name
            && tree.name().equals(name.name())
            && tree.isBefore(name))
        || tree.children().stream().anyMatch(child -> hasEarlier(child, name));
  }

  /**
   * Java and the stubs do not say what may be null, and a type parameter or an alias may hide it.
   */
  private Answer ofDeclaration(@Nullable Decl decl, int depth) {
    if (isNullable(decl)) {
      return Answer.NULLABLE;
    }
    if (decl == null || !decl.is(Form.DECLARATION) || decl.file().isLibrary()) {
      return Answer.UNKNOWN;
    }
    Node type = decl.type();
    if (type == null) {
      Node value = depth < LONGEST_CHAIN ? decl.body() : null;
      return value == null ? Answer.UNKNOWN : of(value, depth + 1);
    }
    boolean isStated =
        Types.nameOf(program.types.of(decl)).equals(type.name())
            && !(program.types.of(decl) instanceof Type.Variable);
    return isStated ? Answer.NEVER_NULL : Answer.UNKNOWN;
  }

  private static boolean isNullable(@Nullable Decl decl) {
    return decl != null && decl.is(Form.DECLARATION) && (decl.value() & NULLABLE) != 0;
  }
}
