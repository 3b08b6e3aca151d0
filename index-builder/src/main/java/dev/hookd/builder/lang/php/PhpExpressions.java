package dev.hookd.builder.lang.php;

import static dev.hookd.builder.typed.code.Syntax.first;
import static dev.hookd.builder.typed.code.Syntax.last;
import static dev.hookd.builder.typed.code.Syntax.named;

import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Header;
import dev.hookd.builder.typed.code.Literals;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lowers PHP's expressions and statements. A variable's name keeps its dollar sign. */
abstract class PhpExpressions extends PhpTypes {
  static final String ELEMENT = "element";

  private static final Pattern BRANCH =
      Pattern.compile("(if|switch|continue|break|return)_statement|(match|conditional)_expression");

  /** Whether the file keeps its tables and the shape of its loops, for {@link Row}. */
  boolean mayLoopOverRoutes;

  /** The variables that the closure which is being lowered takes from outside. */
  Set<String> captured = Set.of();

  final @Nullable Node expression(SyntaxNode node) {
    return switch (node.type()) {
      case "function_call_expression" -> call(node, function(node.field("function")));
      case "member_call_expression", "nullsafe_member_call_expression" ->
          call(node, member(lower(node.field("object")), node.field("name")));
      case "scoped_call_expression" ->
          call(node, member(className(node.field("scope")), node.field("name")));
      case "member_access_expression", "nullsafe_member_access_expression" ->
          member(lower(node.field("object")), node.field("name"));
      case "class_constant_access_expression", "scoped_property_access_expression" ->
          staticMember(node);
      case "object_creation_expression", "attribute" -> creation(node);
      case "named_type" -> type(node);
      case "name", "qualified_name" -> function(node);
      case "variable_name" ->
          node.text().equals("$this") ? Node.of(Form.THIS) : Node.of(Form.NAME, node.text(), 0);
      case "integer" -> mayLoopOverRoutes ? position(node) : null;
      case "null" -> Node.of(Form.NULL);
      case "argument" -> argument(node);
      case "string", "encapsed_string" -> string(node);
      case "string_content", "escape_sequence" -> Literals.string(node.text(), node.line());
      case "array_creation_expression" -> array(node);
      case "parenthesized_expression", "clone_expression" -> lower(first(node));
      case "binary_expression" -> binary(node);
      case "conditional_expression" -> conditional(node);
      case "subscript_expression" ->
          Node.of(Form.DERIVED, ELEMENT, 0, lowerAll(node.namedChildren()));
      case "assignment_expression", "reference_assignment_expression" -> assignment(node);
      case "augmented_assignment_expression" ->
          assign(node.field("left"), lower(node.field("right")), Nodes.COMPOUND);
      case "global_declaration", "static_variable_declaration" -> group(forget(node), group(node));
      case "foreach_statement" -> loop(node);
      case "catch_clause" -> handler(node);
      case "return_statement" -> Node.of(Form.RETURN, lowerAll(node.namedChildren()));
      case "throw_expression" -> Node.of(Form.JUMP, group(node));
      default -> null;
    };
  }

  private Node call(SyntaxNode node, Node callee) {
    SyntaxNode list = node.field("arguments");
    if (list != null && list.has("variadic_placeholder")) {
      return callee.is(Form.NAME) ? Node.of(Form.REFERENCE, callee) : group(callee);
    }
    List<Node> arguments = lowerAll(named(list));
    Node receiver = Nodes.receiver(callee);
    return receiver != null && callee.name().equals(PhpLanguage.CONSTRUCTOR)
        ? creation(Form.DELEGATE, receiver, callee.line(), arguments)
        : Nodes.call(callee, arguments);
  }

  private Node argument(SyntaxNode node) {
    SyntaxNode value = last(node);
    if (value != null && value.is("variadic_unpacking")) {
      return Nodes.modified(Literals.entry("", group(value)), Nodes.SPREAD);
    }
    String label = node.fieldText("name");
    return label.isEmpty() ? lower(value) : Literals.entry(label, lower(value));
  }

  private Node creation(SyntaxNode node) {
    SyntaxNode written = node.firstNamed();
    if (written == null || written.is("anonymous_class")) {
      return lower(written);
    }
    Node type = isClassName(written) ? className(written) : group(lower(written));
    Node made = creation(Form.NEW, type, written.line(), lowerAll(named(node.child("arguments"))));
    return isClassName(written)
        ? made
        : group(made, Node.of(Form.GUESS, PhpLanguage.CONSTRUCTOR, node.line()));
  }

  private Node member(Node receiver, @Nullable SyntaxNode name) {
    SyntaxNode quoted = name != null && name.is("string") ? first(name) : null;
    if (quoted != null) {
      return name(Form.NAME, receiver, quoted);
    }
    return name != null && name.is("name")
        ? name(Form.NAME, receiver, name)
        : group(receiver, lower(name));
  }

  private Node staticMember(SyntaxNode node) {
    Node type = className(first(node));
    SyntaxNode name = last(node);
    if (name != null && name.text().equals("class")) {
      return type.is(Form.TYPE) || type.is(Form.SELF_TYPE) ? type : group(type);
    }
    return member(type, name != null && name.is("variable_name") ? name.firstNamed() : name);
  }

  /** An unqualified function is looked for in the current namespace, then in the global one. */
  private Node function(@Nullable SyntaxNode node) {
    if (node == null || !isClassName(node)) {
      return Node.of(Form.SEQUENCE, lower(node));
    }
    String used = node.is("name") ? usedFunctions.get(key(node.text())) : absolute(node.text());
    return used == null ? name(Form.NAME, null, node) : path(Form.NAME, used, node.line());
  }

  private Node string(SyntaxNode node) {
    List<SyntaxNode> parts = node.namedChildren();
    if (!parts.stream().allMatch(it -> it.is("string_content") || it.is("escape_sequence"))) {
      return Literals.joined(lowerAll(parts));
    }
    String text = parts.stream().map(SyntaxNode::text).collect(Collectors.joining());
    Node string = Literals.string(text.replace("\\\\", "\\"), node.line());
    return text.endsWith(".php") ? LaravelRoutes.mentionOfFile(string) : string;
  }

  /**
   * Outside a file of routes only an argument keeps its entries, so that a table of data costs
   * nothing.
   */
  private Node array(SyntaxNode node) {
    List<SyntaxNode> elements = node.namedChildren();
    if (elements.size() == 2 && isCallable(elements.get(0), elements.get(1))) {
      Node holder = lower(first(elements.get(0)));
      return Node.of(Form.REFERENCE, name(Form.NAME, holder, first(first(elements.get(1)))));
    }
    var entries = new ArrayList<Node>();
    for (SyntaxNode element : elements) {
      Node value = lower(last(element));
      Node key = element.has("=>") ? lower(first(element)) : null;
      if (key != null && Nodes.has(key, Nodes.LITERAL)) {
        entries.add(Literals.entry(key.name(), value));
      } else {
        entries.add(key == null ? value : group(key, value));
      }
    }
    SyntaxNode holder = node.parent();
    while (holder != null && holder.type().startsWith("array_")) {
      holder = holder.parent();
    }
    return mayLoopOverRoutes || (holder != null && holder.is("argument"))
        ? Literals.table(entries)
        : group(entries.stream().map(it -> it.is(Form.ARGUMENT) ? it.child(0) : it).toList());
  }

  private static boolean isCallable(SyntaxNode holder, SyntaxNode name) {
    SyntaxNode value = holder.firstNamed();
    return value != null
        && !holder.has("=>")
        && !value.type().endsWith("string")
        && name.end() - name.start() < 100
        && name.text().matches("['\"][A-Za-z_]\\w*['\"]");
  }

  private Node binary(SyntaxNode node) {
    Node left = lower(node.field("left"));
    SyntaxNode right = node.field("right");
    return switch (node.fieldText("operator")) {
      case "." -> Literals.joined(List.of(left, lower(right)));
      case "??" -> Node.of(Form.CHOICE, left, lower(right));
      case "instanceof" -> group(left, className(right));
      default -> group(left, lower(right));
    };
  }

  private Node conditional(SyntaxNode node) {
    Node test = lower(node.field("condition"));
    Node chosen = lowerIfAny(node.field("body"));
    Node other = lower(node.field("alternative"));
    return chosen == null
        ? Node.of(Form.CHOICE, test, other)
        : Node.of(Form.SEQUENCE, test, Node.of(Form.CHOICE, chosen, other));
  }

  private Node assignment(SyntaxNode node) {
    SyntaxNode statement = node.parent();
    Node stated = statement == null ? null : documented(statement, "var", node.fieldText("left"));
    Node value = lower(node.field("right"));
    return assign(
        node.field("left"), stated == null ? value : Nodes.typed(stated, List.of(value)), 0);
  }

  private Node assign(@Nullable SyntaxNode target, Node value, int modifier) {
    if (target != null && target.is("variable_name")) {
      return variable(target.text(), captured.contains(target.text()) ? group(value) : value);
    } else if (target != null && (target.is("list_literal") || target.is("by_ref"))) {
      return group(forget(target), group(target), value);
    } else if (target != null && target.is("subscript_expression")) {
      SyntaxNode array = target.firstNamed();
      boolean isLocal = array != null && array.is("variable_name");
      return group(isLocal ? forget(array) : Nodes.unknown(), lower(target), value);
    }
    return Nodes.modified(Node.of(Form.ASSIGN, lower(target), value), modifier);
  }

  private Node variable(String name, Node value) {
    return local(new Header(DeclKind.LOCAL, name, 0).mark(Mark.ASSIGNED, true), value);
  }

  /** Gives each variable under a node a value of which nothing is known. */
  final Node forget(@Nullable SyntaxNode node) {
    if (node != null && node.is("variable_name")) {
      return variable(node.text(), Nodes.unknown());
    }
    return group(named(node).stream().map(this::forget).toList());
  }

  private Node loop(SyntaxNode node) {
    List<SyntaxNode> parts = node.namedChildren();
    if (parts.size() < 2) {
      return group(node);
    }
    boolean hasKey = parts.get(1).is("pair");
    SyntaxNode target = hasKey ? last(parts.get(1)) : parts.get(1);
    SyntaxNode key = hasKey ? first(parts.get(1)) : null;
    Node element = Nodes.derived(ELEMENT, lower(parts.get(0)));
    Node stated = target == null ? null : documented(node, "var", target.text());
    Node variables =
        group(
            forget(key),
            assign(target, stated == null ? element : Nodes.typed(stated, List.of(element)), 0));
    List<SyntaxNode> statements = parts.subList(2, parts.size());
    Node body = group(lowerAll(statements));
    return mayLoopOverRoutes && statements.stream().noneMatch(PhpExpressions::branches)
        ? Row.loop(pattern(key), pattern(target), variables, body)
        : group(variables, body);
  }

  /** Whether some rows may not reach all of a loop's body. A handler's code is not part of it. */
  private static boolean branches(SyntaxNode node) {
    if (node.field("parameters") != null && !isGroup(node)) {
      return false;
    }
    return BRANCH.matcher(node.type()).matches()
        || node.namedChildren().stream().anyMatch(PhpExpressions::branches);
  }

  private static boolean isGroup(SyntaxNode closure) {
    SyntaxNode call = closure.parent();
    while (call != null && call.field("arguments") == null) {
      call = call.parent();
    }
    return call != null && call.fieldText("name").equals("group");
  }

  /** A variable's name, or a table of those that a list assigns, by key or position. */
  private static Node pattern(@Nullable SyntaxNode target) {
    if (target == null || !target.is("list_literal")) {
      return Nodes.text(target == null ? "" : target.text());
    }
    var entries = new ArrayList<Node>();
    List<SyntaxNode> parts = target.children();
    int position = 0;
    for (int i = 1; i < parts.size() - 1; i++) {
      SyntaxNode part = parts.get(i);
      if (part.is(",")) {
        position++;
      } else if (part.is("variable_name") || part.is("list_literal")) {
        boolean hasKey = parts.get(i - 1).is("=>");
        String key = hasKey ? parts.get(i - 2).text().replaceAll("['\"]", "") : "" + position;
        entries.add(Literals.entry(key, pattern(part)));
      }
    }
    return Literals.table(entries);
  }

  /** The number in {@code $row[0]}, as the key that it is. */
  private static @Nullable Node position(SyntaxNode number) {
    SyntaxNode parent = number.parent();
    return parent != null && parent.is("subscript_expression")
        ? Literals.string(number.text(), 0)
        : null;
  }

  private Node handler(SyntaxNode node) {
    SyntaxNode types = node.field("type");
    Node caught = types == null ? Nodes.unknown() : Nodes.typed(type(types), List.of());
    return group(assign(node.field("name"), caught, 0), lower(node.field("body")));
  }
}
