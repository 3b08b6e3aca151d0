package dev.hookd.builder.lang.typescript.extract;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers statements, keeping as much of their control flow as narrowing needs. */
final class Statements {
  private final Lowering file;

  Statements(Lowering file) {
    this.file = file;
  }

  /** The statements that are a node's children, with no scope of their own. */
  Node sequence(@Nullable SyntaxNode parent, Place place) {
    int outer = file.guards.open();
    var lowered = new ArrayList<Node>();
    addAll(Lowering.childrenOf(parent), place, lowered);
    if (parent != null && file.isJavaScript && parent.parent() == null) {
      file.docs.addTypeDefinitions(parent, lowered);
    }
    return close(outer, lowered);
  }

  void add(SyntaxNode node, Place place, List<Node> out) {
    switch (node.type()) {
      case "expression_statement" -> addExpression(node, place, out);
      case "lexical_declaration", "variable_declaration" -> file.variables.add(node, place, out);
      case "return_statement" -> out.add(Node.of(TsOp.RETURN, file.expressions.children(node)));
      case "if_statement" -> out.add(conditional(node));
      case "statement_block" -> out.add(scoped(sequence(node, Place.LOCAL)));
      case "for_statement", "while_statement", "do_statement" -> out.add(loop(node));
      case "for_in_statement" -> out.add(forEach(node));
      case "switch_statement" -> out.add(choice(node));
      case "try_statement" -> out.add(attempt(node));
      case "break_statement" -> out.add(Node.of(TsOp.BREAK));
      case "continue_statement" -> out.add(Node.of(TsOp.JUMP));
      case "throw_statement" -> out.add(Node.of(TsOp.JUMP, file.expressions.children(node)));
      case "import_statement", "import_alias" -> file.imports.addImport(node, place, out);
      case "export_statement" -> file.imports.addExport(node, place, out);
      case "function_declaration", "generator_function_declaration", "function_signature" ->
          out.add(file.functions.declaration(node, place));
      case "class_declaration", "abstract_class_declaration" ->
          out.add(file.classes.declaration(node, place));
      case "interface_declaration" -> out.add(file.types.interfaceOf(node, place));
      case "type_alias_declaration" -> out.add(file.types.alias(node, place));
      case "enum_declaration" -> out.add(file.classes.enumeration(node, place));
      case "internal_module", "module" -> out.add(namespace(node, place));
      case "ambient_declaration" -> addAmbient(node, place, out);
      case "ERROR", "labeled_statement", "with_statement", "else_clause" ->
          addAll(node.namedChildren(), place, out);
      case "empty_statement", "statement_identifier", "hash_bang_line", "debugger_statement" -> {}
      default -> out.add(file.expressions.lower(node));
    }
  }

  private void addAll(List<SyntaxNode> nodes, Place place, List<Node> out) {
    for (SyntaxNode node : nodes) {
      add(node, place, out);
    }
  }

  private Node close(int outer, List<Node> lowered) {
    boolean exits = !lowered.isEmpty() && Syntax.exits(lowered.get(lowered.size() - 1));
    return Node.of(TsOp.SEQUENCE, "", 0, file.guards.close(outer, exits), lowered);
  }

  private Node single(@Nullable SyntaxNode statement) {
    if (statement != null && statement.is("statement_block")) {
      return scoped(sequence(statement, Place.LOCAL));
    }
    return sequenceOf(statement == null ? List.of() : List.of(statement));
  }

  private Node sequenceOf(List<SyntaxNode> statements) {
    int outer = file.guards.open();
    var lowered = new ArrayList<Node>();
    addAll(statements, Place.LOCAL, lowered);
    return close(outer, lowered);
  }

  /** Gives a sequence a scope, if it declares anything. */
  private static Node scoped(Node sequence) {
    for (Node statement : sequence.children()) {
      if (statement instanceof Decl && !statement.is(TsOp.BLOCK)) {
        return block(sequence);
      }
    }
    return sequence;
  }

  private static Decl block(Node body) {
    return Decl.builder(TsOp.BLOCK, DeclKind.BLOCK, "", 0).value(body.value()).body(body).build();
  }

  private void addExpression(SyntaxNode statement, Place place, List<Node> out) {
    SyntaxNode expression = statement.firstNamed();
    if (expression == null) {
      return;
    }
    if (expression.is("internal_module")) {
      out.add(namespace(expression, place));
    } else if (expression.is("assignment_expression") && expression.has("using")) {
      out.add(file.variables.resource(expression));
    } else if (!file.assignments.addDeclaration(expression, place, out)) {
      Node lowered = file.expressions.lower(expression);
      if (lowered.is(TsOp.CALL) && Syntax.mayAssert(lowered)) {
        file.guards.noteTested(lowered);
        Syntax.arguments(lowered).forEach(file.guards::noteTested);
      }
      out.add(lowered);
    }
  }

  private Node conditional(SyntaxNode node) {
    int outer = file.guards.open();
    Node condition = file.expressions.tested(node.field("condition"));
    Node then = single(node.field("consequence"));
    Node otherwise = single(Lowering.first(node.field("alternative")));
    int summary = file.guards.close(outer, Syntax.exits(then) && Syntax.exits(otherwise));
    return Node.of(TsOp.IF, "", 0, summary, List.of(condition, then, otherwise));
  }

  private Node loop(SyntaxNode node) {
    int outer = file.guards.open();
    var parts = new ArrayList<Node>();
    SyntaxNode initializer = node.field("initializer");
    if (initializer != null) {
      add(initializer, Place.LOCAL, parts);
    }
    int beforeLoop = file.guards.open();
    SyntaxNode test = node.field("condition");
    if (test != null && test.is("expression_statement")) {
      test = test.firstNamed();
    }
    boolean testsFirst = !node.is("do_statement");
    Node condition = testsFirst ? file.expressions.tested(test) : Lowering.opaque();
    Node body = single(node.field("body"));
    Node after = file.expressions.lower(testsFirst ? node.field("increment") : test);
    int summary = file.guards.close(beforeLoop, false);
    parts.add(Node.of(TsOp.LOOP, "", 0, summary, List.of(condition, body, after)));
    return scoped(close(outer, parts));
  }

  /** What is iterated over stands in the loop's scope, which only a namesake could notice. */
  private Node forEach(SyntaxNode node) {
    int outer = file.guards.open();
    Node source = file.expressions.lower(node.field("right"));
    Node each =
        node.has("in")
            ? Node.of(TsOp.PRIMITIVE, "string", 0, source)
            : Node.of(TsOp.ELEMENT, source);
    if (node.has("await")) {
      each = Node.of(TsOp.AWAIT, each);
    }
    SyntaxNode target = node.field("left");
    Node variable =
        target != null && node.field("kind") != null
            ? file.variables.local(target, node.has("var")).body(each).build()
            : file.expressions.assignment(target, each);
    int beforeLoop = file.guards.open();
    Node body = single(node.field("body"));
    int summary = file.guards.close(beforeLoop, false);
    Node loop = Node.of(TsOp.LOOP, "", 0, summary, List.of(Lowering.opaque(), body));
    return scoped(close(outer, List.of(variable, loop)));
  }

  private Node choice(SyntaxNode node) {
    int outer = file.guards.open();
    var parts = new ArrayList<Node>();
    parts.add(file.expressions.lower(node.field("value")));
    file.guards.noteCompared(parts.get(0));
    for (SyntaxNode branch : Lowering.childrenOf(node.field("body"))) {
      SyntaxNode value = branch.field("value");
      Node test = value == null ? null : file.expressions.tested(value);
      Node body = sequenceOf(branch.is("ERROR") ? List.of(branch) : branch.fields("body"));
      parts.add(test == null ? Node.of(TsOp.CASE, body) : Node.of(TsOp.CASE, body, test));
    }
    return block(Node.of(TsOp.SWITCH, "", 0, file.guards.close(outer, false), parts));
  }

  private Node attempt(SyntaxNode node) {
    int outer = file.guards.open();
    var parts = new ArrayList<Node>();
    parts.add(single(node.field("body")));
    SyntaxNode handler = node.field("handler");
    if (handler != null) {
      int beforeHandler = file.guards.open();
      var statements = new ArrayList<Node>();
      SyntaxNode caught = handler.field("parameter");
      if (caught != null) {
        statements.add(file.variables.local(caught, false).body(Lowering.opaque()).build());
      }
      addAll(Lowering.childrenOf(handler.field("body")), Place.LOCAL, statements);
      parts.add(scoped(close(beforeHandler, statements)));
    }
    boolean exits = parts.stream().allMatch(Syntax::exits);
    Node attempt = Node.of(TsOp.TRY, "", 0, file.guards.close(outer, exits), parts);
    SyntaxNode finalizer = node.field("finalizer");
    if (finalizer == null) {
      return attempt;
    }
    Node last = single(finalizer.field("body"));
    int summary = attempt.value() | last.value();
    return Node.of(TsOp.SEQUENCE, "", 0, summary, List.of(attempt, last));
  }

  private void addAmbient(SyntaxNode node, Place place, List<Node> out) {
    if (node.has("global")) {
      Node body = contents(node.child("statement_block"), Place.GLOBAL, true);
      out.add(Decl.builder(TsOp.NAMESPACE, DeclKind.NAMESPACE, "", 0).body(body).build());
    } else {
      addAll(node.namedChildren(), place, out);
    }
  }

  private Node contents(@Nullable SyntaxNode block, Place place, boolean addsToLibrary) {
    boolean outer = file.mayAddToLibrary;
    file.mayAddToLibrary |= addsToLibrary;
    Node body = sequence(block, place);
    file.mayAddToLibrary = outer;
    return body;
  }

  private Decl namespace(SyntaxNode node, Place place) {
    SyntaxNode name = node.field("name");
    boolean augments = name != null && name.is("string") && place.level() != Place.Level.GLOBAL;
    boolean addsToLibrary =
        (name != null && name.is("string"))
            ? (augments && !Lowering.unquoted(name).startsWith("."))
            : (place.level() == Place.Level.GLOBAL && file.path.contains(".d."));
    Node body =
        contents(
            node.field("body"), augments ? Place.AUGMENTATION : Place.NAMESPACE, addsToLibrary);
    if (name == null || name.is("string")) {
      var module = Decl.builder(TsOp.NAMESPACE, DeclKind.NAMESPACE, "", node.line());
      if (name != null && augments) {
        module.type(Node.of(TsOp.MODULE_REF, Lowering.unquoted(name), 0));
      } else if (name != null && node.field("body") != null) {
        module.publishAs(Syntax.moduleKey(Lowering.unquoted(name)));
      }
      return module.value(Mod.AMBIENT.bit()).body(body).build();
    }
    SyntaxNode parent = node.parent();
    boolean ambient = file.path.contains(".d.") || (parent != null && parent.has("declare"));
    String[] path = name.text().split("\\.", -1);
    for (int i = path.length - 1; ; i--) {
      Place at = i == 0 ? place : Place.NAMESPACE.exporting();
      Decl namespace =
          at.declare(TsOp.NAMESPACE, DeclKind.NAMESPACE, path[i].strip(), name.line())
              .value(at.mods() | Mod.AMBIENT.bitIf(ambient))
              .span(node.line(), node.endLine())
              .body(body)
              .build();
      if (i == 0) {
        return namespace;
      }
      body = namespace;
    }
  }
}
