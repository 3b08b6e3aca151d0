package dev.hookd.builder.lang.java.source;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.Primitive;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers expressions. */
final class ExpressionSyntax {
  private static final int LONGEST_PATH = 300;
  private static final int HAS_TEXT = 1;

  private final Extractor file;

  ExpressionSyntax(Extractor file) {
    this.file = file;
  }

  Node lower(@Nullable SyntaxNode node) {
    if (node == null) {
      return Node.of(JavaOp.UNREADABLE);
    }
    return switch (node.type()) {
      case "identifier" -> file.locals.reference(file.text(node), node.line());
      case "method_invocation" -> call(node);
      case "field_access" -> select(node);
      case "this" -> Node.of(JavaOp.THIS);
      case "super" -> Node.of(JavaOp.SUPER);
      case "parenthesized_expression" -> lower(node.firstNamed());
      case "string_literal" -> string(node);
      case "null_literal" -> Primitive.NULL.node(JavaOp.LITERAL);
      case "true", "false" -> Primitive.BOOLEAN.node(JavaOp.LITERAL);
      case "character_literal" -> Primitive.CHAR.node(JavaOp.LITERAL);
      case "decimal_integer_literal",
          "hex_integer_literal",
          "octal_integer_literal",
          "binary_integer_literal" ->
          (endsWith(node, 'l') ? Primitive.LONG : Primitive.INT).node(JavaOp.LITERAL);
      case "decimal_floating_point_literal", "hex_floating_point_literal" ->
          (endsWith(node, 'f') ? Primitive.FLOAT : Primitive.DOUBLE).node(JavaOp.LITERAL);
      case "class_literal" -> Node.of(JavaOp.CLASS_LITERAL, file.types.lower(node.firstNamed()));
      case "binary_expression" -> binary(node);
      case "unary_expression" -> unary(node);
      case "update_expression" -> Node.of(JavaOp.UPDATE, lower(node.firstNamed()));
      case "assignment_expression" ->
          Node.of(
              node.has("=") ? JavaOp.ASSIGN : JavaOp.UPDATE,
              lower(node.field("left")),
              lower(node.field("right")));
      case "instanceof_expression" -> file.patterns.instanceOf(node);
      case "ternary_expression" -> conditional(node);
      case "cast_expression" -> cast(node);
      case "array_access" ->
          Node.of(JavaOp.INDEX, lower(node.field("array")), lower(node.field("index")));
      case "object_creation_expression" -> creation(node);
      case "array_creation_expression" -> arrayCreation(node);
      case "array_initializer", "element_value_array_initializer" -> arrayInitializer(node);
      case "lambda_expression" -> lambda(node);
      case "method_reference" -> reference(node);
      case "switch_expression" -> file.statements.switchOf(node, true);
      case "annotation", "marker_annotation" -> file.types.annotation(node);
      default -> unreadable(node);
    };
  }

  /** Lowers an expression whose value is not used, keeping only the parts that can be sites. */
  void addEffects(@Nullable SyntaxNode node, List<Node> out) {
    if (node != null) {
      addEffects(lower(node), out);
    }
  }

  void addArguments(SyntaxNode call, List<Node> out) {
    for (SyntaxNode argument : Extractor.childrenOf(call.field("arguments"))) {
      out.add(lower(argument));
    }
  }

  private static void addEffects(Node node, List<Node> out) {
    switch ((JavaOp) node.op()) {
      case LITERAL, SLOT -> {}
      case STRING, TEST, PLUS, ARITHMETIC, SHIFT, INDEX ->
          node.children().forEach(operand -> addEffects(operand, out));
      case UPDATE -> {
        if (node.child(0).is(JavaOp.SLOT)) {
          node.children().forEach(operand -> addEffects(operand, out));
        } else {
          out.add(node);
        }
      }
      default -> out.add(node);
    }
  }

  /** Keeps the text of a literal only if it may be part of a path, as few are. */
  private Node string(SyntaxNode node) {
    int length = node.end() - node.start();
    boolean mayBePath =
        length >= 2
            && length <= LONGEST_PATH
            && (file.expectsPaths || "/h".indexOf(node.tree().source()[node.start() + 1]) >= 0);
    String quoted = mayBePath ? node.text() : "";
    if (quoted.length() < 2
        || !(file.expectsPaths || quoted.startsWith("\"/") || quoted.startsWith("\"http"))
        || isProse(quoted)) {
      return Node.of(JavaOp.STRING);
    }
    String text = quoted.substring(1, quoted.length() - 1).replace("\\\\", "\\");
    return Node.of(JavaOp.STRING, text, 0, HAS_TEXT, List.of());
  }

  /** A path has blanks only in a parameter or a query. */
  private static boolean isProse(String text) {
    return text.indexOf('\n') >= 0
        || (text.indexOf(' ') >= 0 && text.indexOf('{') < 0 && text.indexOf('?') < 0);
  }

  private Node call(SyntaxNode node) {
    SyntaxNode nameToken = node.field("name");
    String name = file.text(nameToken);
    int line = (nameToken == null ? node : nameToken).line();
    var parts = new ArrayList<Node>();
    SyntaxNode receiver = node.field("object");
    if (receiver != null) {
      parts.add(receiverOf(node, receiver));
    }
    SyntaxNode typeArguments = node.field("type_arguments");
    if (typeArguments != null) {
      parts.add(Node.of(JavaOp.TYPE_ARGUMENTS, file.types.all(typeArguments)));
    }
    addArguments(node, parts);
    JavaOp op = receiver == null ? JavaOp.CALL : JavaOp.MEMBER_CALL;
    if (name.equals(Repairs.SUPER_CALL) || name.equals(Repairs.THIS_CALL)) {
      return Node.of(
          name.equals(Repairs.THIS_CALL) ? JavaOp.THIS_CALL : JavaOp.SUPER_CALL, "", line, parts);
    }
    return Node.of(isDamaged(node) ? JavaOp.UNREADABLE : op, name, line, parts);
  }

  /** Whether the parser skipped text in a call, so that its receiver or arguments may be others. */
  private static boolean isDamaged(SyntaxNode call) {
    if (!call.tree().hasErrors()) {
      return false;
    }
    SyntaxNode arguments = call.field("arguments");
    return call.has("ERROR") || arguments == null || arguments.has("ERROR");
  }

  /** The grammar gives {@code I.super.f} as an object followed by the keyword. */
  private Node receiverOf(SyntaxNode access, SyntaxNode object) {
    boolean isQualifiedSuper = !object.is("super") && access.has("super");
    return isQualifiedSuper ? Node.of(JavaOp.SUPER, asType(object)) : lower(object);
  }

  private Node select(SyntaxNode node) {
    SyntaxNode object = node.field("object");
    SyntaxNode field = node.field("field");
    if (object == null || field == null) {
      return unreadable(node);
    }
    return switch (field.text()) {
      case "this" -> Node.of(JavaOp.THIS, asType(object));
      case "super" -> Node.of(JavaOp.SUPER, asType(object));
      default -> Node.of(JavaOp.SELECT, file.text(field), field.line(), receiverOf(node, object));
    };
  }

  private Node asType(@Nullable SyntaxNode name) {
    if (name == null || !name.is("field_access")) {
      return file.types.lower(name);
    }
    return Node.of(
        JavaOp.MEMBER_TYPE,
        file.text(name.field("field")),
        name.endLine(),
        asType(name.field("object")));
  }

  private Node binary(SyntaxNode node) {
    SyntaxNode token = node.field("operator");
    String operator = token == null ? "" : token.type();
    SyntaxNode first = node.field("left");
    Node left = lower(first);
    boolean isLogical = operator.equals("&&") || operator.equals("||");
    SyntaxNode second = node.field("right");
    Node right = isLogical ? lowerWhen(first, operator.equals("&&"), second) : lower(second);
    return switch (operator) {
      case "+" -> plus(left, right);
      case "-", "*", "/", "%", "&", "|", "^" -> Node.of(JavaOp.ARITHMETIC, left, right);
      case "<<", ">>", ">>>" -> Node.of(JavaOp.SHIFT, left, right);
      default -> Node.of(JavaOp.TEST, effectsOf(left, right));
    };
  }

  /** A concatenation is a string whatever else it holds, so only the sites in it are kept. */
  private static Node plus(Node left, Node right) {
    if (!left.is(JavaOp.STRING) && !right.is(JavaOp.STRING)) {
      return Node.of(JavaOp.PLUS, left, right);
    }
    if (hasText(left) || hasText(right)) {
      return Node.of(JavaOp.STRING, "", 0, HAS_TEXT, List.of(left, right));
    }
    var effects = new ArrayList<Node>();
    for (Node operand : List.of(left, right)) {
      if (operand.is(JavaOp.STRING)) {
        effects.addAll(operand.children());
      } else {
        addEffects(operand, effects);
      }
    }
    return Node.of(JavaOp.STRING, effects);
  }

  private static boolean hasText(Node node) {
    return node.is(JavaOp.STRING) && node.value() == HAS_TEXT;
  }

  private static List<Node> effectsOf(Node... operands) {
    var effects = new ArrayList<Node>();
    for (Node operand : operands) {
      addEffects(operand, effects);
    }
    return effects;
  }

  private Node unary(SyntaxNode node) {
    Node operand = lower(node.field("operand"));
    if (node.has("!")) {
      return Node.of(JavaOp.TEST, effectsOf(operand));
    }
    boolean isNumber = operand.is(JavaOp.LITERAL) && Primitive.of(operand) != Primitive.CHAR;
    return isNumber ? operand : Node.of(JavaOp.ARITHMETIC, operand);
  }

  private Node conditional(SyntaxNode node) {
    SyntaxNode condition = node.field("condition");
    return Node.of(
        JavaOp.CONDITIONAL,
        lower(condition),
        lowerWhen(condition, true, node.field("consequence")),
        lowerWhen(condition, false, node.field("alternative")));
  }

  private Node lowerWhen(
      @Nullable SyntaxNode condition, boolean outcome, @Nullable SyntaxNode node) {
    int scope = file.locals.open();
    file.patterns.show(condition, outcome);
    Node lowered = lower(node);
    file.locals.close(scope);
    return lowered;
  }

  private Node cast(SyntaxNode node) {
    var types = new ArrayList<Node>();
    node.fields("type").forEach(type -> types.add(file.types.lower(type)));
    Node type = types.size() == 1 ? types.get(0) : Node.of(JavaOp.INTERSECTION, types);
    return Node.of(JavaOp.CAST, type, lower(node.field("value")));
  }

  private Node creation(SyntaxNode node) {
    var parts = new ArrayList<Node>();
    boolean hasOuter = node.has(".");
    if (hasOuter) {
      parts.add(lower(node.firstNamed()));
    }
    Node type = file.types.lower(node.field("type"));
    SyntaxNode body = node.child("class_body");
    parts.add(body == null ? type : file.classes.anonymous(type, body));
    addArguments(node, parts);
    return Node.of(hasOuter ? JavaOp.INNER_NEW : JavaOp.NEW, type.name(), type.line(), parts);
  }

  private Node arrayCreation(SyntaxNode node) {
    Node type = file.types.lower(node.field("type"));
    var parts = new ArrayList<Node>();
    for (SyntaxNode dimension : node.fields("dimensions")) {
      type = TypeSyntax.withDimensions(type, dimension);
      if (dimension.is("dimensions_expr")) {
        addEffects(TypeSyntax.last(dimension), parts);
      }
    }
    addEffects(node.field("value"), parts);
    parts.add(0, type);
    return Node.of(JavaOp.NEW_ARRAY, parts);
  }

  private Node arrayInitializer(SyntaxNode node) {
    var elements = new ArrayList<Node>();
    for (SyntaxNode element : node.namedChildren()) {
      Node lowered = lower(element);
      if (node.is("element_value_array_initializer")) {
        elements.add(lowered);
      } else {
        addEffects(lowered, elements);
      }
    }
    return Node.of(JavaOp.ARRAY_INITIALIZER, elements);
  }

  private Node lambda(SyntaxNode node) {
    int scope = file.locals.open();
    List<Node> parts = lambdaParameters(node.field("parameters"));
    boolean isExplicit = parts.isEmpty() || !parts.get(0).child(0).is(JavaOp.INFERRED);
    int shape = LambdaShape.EXPLICIT.bitIf(isExplicit);
    SyntaxNode body = node.field("body");
    var code = new ArrayList<Node>();
    if (body != null && body.is("block")) {
      shape |= file.statements.addLambdaBlock(body, code);
    } else {
      code.add(Node.of(JavaOp.RETURN, lower(body)));
      shape |= LambdaShape.VALUE_COMPATIBLE.bitIf(true);
      shape |= LambdaShape.VOID_COMPATIBLE.bitIf(body == null || isStatementExpression(body));
    }
    file.locals.close(scope);
    parts.add(Node.of(JavaOp.BODY, code));
    return Node.of(JavaOp.LAMBDA, "", 0, shape, parts);
  }

  private List<Node> lambdaParameters(@Nullable SyntaxNode list) {
    var parameters = new ArrayList<Node>();
    if (list != null && list.is("formal_parameters")) {
      for (Decl each : file.members.parameters(list)) {
        int slot = file.locals.declare(each.name());
        parameters.add(Node.of(JavaOp.LOCAL, "", 0, slot, List.of(GeneratedMembers.typeOf(each))));
      }
    } else if (list != null) {
      for (SyntaxNode name : list.isLeaf() ? List.of(list) : list.namedChildren()) {
        parameters.add(file.statements.local(name, Node.of(JavaOp.INFERRED), null));
      }
    }
    return parameters;
  }

  private static boolean isStatementExpression(SyntaxNode node) {
    return switch (node.type()) {
      case "method_invocation",
          "object_creation_expression",
          "assignment_expression",
          "update_expression" ->
          true;
      default -> false;
    };
  }

  private Node reference(SyntaxNode node) {
    List<SyntaxNode> parts = node.children();
    SyntaxNode name = parts.get(parts.size() - 1);
    return Node.of(JavaOp.REFERENCE, file.text(name), name.line(), qualifier(node.firstNamed()));
  }

  /** A name before {@code ::} can be a variable's even if the grammar took it for a type's. */
  private Node qualifier(@Nullable SyntaxNode node) {
    if (node == null || !TypeSyntax.isType(node)) {
      return lower(node);
    }
    if (node.is("type_identifier")) {
      return file.locals.reference(file.text(node), node.line());
    }
    if (!node.is("scoped_type_identifier")) {
      return file.types.lower(node);
    }
    String name = file.text(TypeSyntax.last(node));
    return name.equals("super")
        ? Node.of(JavaOp.SUPER, file.types.lower(node.firstNamed()))
        : Node.of(JavaOp.SELECT, name, node.endLine(), qualifier(node.firstNamed()));
  }

  private Node unreadable(SyntaxNode node) {
    var parts = new ArrayList<Node>();
    file.statements.addChildren(node, parts);
    return Node.of(JavaOp.UNREADABLE, parts);
  }

  private static boolean endsWith(SyntaxNode literal, char suffix) {
    return literal.end() > 0
        && Character.toLowerCase(literal.tree().source()[literal.end() - 1]) == suffix;
  }
}
