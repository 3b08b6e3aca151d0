package dev.hookd.builder.lang.php;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Keys;
import dev.hookd.builder.byname.Lowering;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lowers PHP's expressions. A class's name is made absolute here, as PHP's compiler does it. */
abstract class PhpExpressions extends Lowering {
  private static final Pattern CALLABLE = Pattern.compile("(?:[\\w\\\\]+(?:::|@))?([A-Za-z_]\\w*)");

  /** The current namespace and its use declarations, with dots; aliases are in lower case. */
  String namespace = "";

  final Map<String, String> usedClasses = new HashMap<>();
  final Map<String, String> usedFunctions = new HashMap<>();

  /** Any number of arguments is allowed, so none are counted. */
  final boolean lowerExpression(SyntaxNode node) {
    switch (node.type()) {
      case "function_call_expression" -> call(node, function(node.field("function")));
      case "member_call_expression", "nullsafe_member_call_expression" ->
          call(node, member(object(node.field("object")), node.field("name")));
      case "scoped_call_expression" ->
          call(node, member(type(node.field("scope")), node.field("name")));
      case "member_access_expression", "nullsafe_member_access_expression" ->
          emit(member(object(node.field("object")), node.field("name")));
      case "class_constant_access_expression", "scoped_property_access_expression" ->
          emit(member(type(node.firstNamed()), last(node.namedChildren())));
      case "object_creation_expression", "attribute" -> creation(node);
      case "named_type" -> emit(Form.TYPE, type(node.firstNamed()), Sites.ANY);
      case "name", "qualified_name" -> {
        boolean isClass = node.fieldName().equals("right") && isInstanceTest(node.parent());
        emit(isClass ? type(node) : function(node));
      }
      case "argument" -> visitExcept(node, node.field("name"));
      case "string", "encapsed_string" -> string(node);
      case "variable_name" -> {}
      default -> {
        return false;
      }
    }
    return true;
  }

  private static boolean isInstanceTest(@Nullable SyntaxNode node) {
    return node != null && node.has("instanceof");
  }

  private void call(SyntaxNode node, Node callee) {
    SyntaxNode arguments = node.field("arguments");
    Form form =
        arguments != null && arguments.has("variadic_placeholder") ? Form.REFERENCE : Form.CALL;
    Node receiver = Sites.receiver(callee);
    boolean isDelegation =
        callee.name().equals(PhpLanguage.CONSTRUCTOR)
            && receiver != null
            && !Sites.isSite(receiver);
    emit(isDelegation ? Form.DELEGATE : form, callee, Sites.ANY);
    visit(arguments);
  }

  private void creation(SyntaxNode node) {
    SyntaxNode written = node.firstNamed();
    Node type = type(written);
    if (type.is(Form.SELF)) {
      type = Sites.member(Form.NEW, type, typeName(), node.line());
    } else if (!Sites.isSite(type) && written != null && !written.is("anonymous_class")) {
      Node unknown =
          Sites.member(Form.CALL, Sites.leaf(Form.VALUE), PhpLanguage.CONSTRUCTOR, node.line());
      emit(Form.CALL, unknown, Sites.ANY);
    }
    emit(Form.NEW, type, Sites.ANY);
    visitExcept(node, written);
  }

  /** A callable is a string that is an argument, or the last of an array of two. */
  private void string(SyntaxNode node) {
    SyntaxNode parent = node.parent();
    SyntaxNode content = node.firstNamed();
    visitChildren(node);
    if (parent == null || content == null || node.namedChildren().size() > 1) {
      return;
    }
    boolean endsPair =
        parent.is("array_element_initializer")
            && parent.nextNamed() == null
            && !parent.has("=>")
            && named(parent.parent()).size() == 2;
    Matcher callable = CALLABLE.matcher(content.text());
    if ((endsPair || parent.is("argument")) && callable.matches()) {
      Node site = Node.of(Form.SYMBOL, callable.group(1), node.line());
      boolean isFree = !endsPair && callable.start(1) == 0;
      emit(
          isFree
              ? site
              : Sites.member(Form.SYMBOL, Sites.leaf(Form.VALUE), site.name(), site.line()));
    }
  }

  private Node member(Node receiver, @Nullable SyntaxNode name) {
    SyntaxNode simple =
        name != null && name.is("variable_name") && Sites.isSite(receiver)
            ? name.firstNamed()
            : name;
    if (simple != null && simple.is("name") && !simple.text().equals("class")) {
      return Sites.member(Form.USE, receiver, simple);
    }
    emit(receiver);
    return name == null || name.is("name") ? Sites.leaf(Form.VALUE) : value(name);
  }

  private Node object(@Nullable SyntaxNode node) {
    return node != null && node.is("variable_name") && node.text().equals("$this")
        ? self()
        : value(node);
  }

  /** An unqualified function is looked for in the current namespace, then in the global one. */
  private Node function(@Nullable SyntaxNode node) {
    if (node == null || !node.is("name")) {
      return type(node);
    }
    String used = usedFunctions.get(key(node.text()));
    return used == null ? name(Form.USE, node) : absolute(used, node.line());
  }

  final Node type(@Nullable SyntaxNode node) {
    if (node == null
        || !(node.is("name") || node.is("qualified_name") || node.is("relative_scope"))) {
      return value(node);
    }
    String written = node.text().replace('\\', '.');
    String first = written.contains(".") ? written.substring(0, written.indexOf('.')) : written;
    String rest = written.substring(first.length());
    return switch (key(first)) {
      case "self", "static" -> self();
      case "parent" -> Sites.leaf(Form.SUPER);
      case "" -> absolute(written, node.line());
      case "namespace" -> absolute(namespace + rest, node.line());
      default ->
          absolute(
              usedClasses.getOrDefault(key(first), Keys.join(namespace, first)) + rest,
              node.line());
    };
  }

  static Node absolute(String path, int line) {
    Node site = Sites.leaf(Form.ROOT);
    for (String part : path.split("\\.", -1)) {
      site = part.isEmpty() ? site : Sites.member(Form.PATH, site, part, line);
    }
    return Sites.as(Form.USE, site, Sites.ANY);
  }

  static String key(String alias) {
    return alias.toLowerCase(Locale.ROOT);
  }
}
