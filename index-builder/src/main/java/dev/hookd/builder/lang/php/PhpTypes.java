package dev.hookd.builder.lang.php;

import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.typed.DynamicDialect;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Header;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Lowering;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lowers types, written or documented. A class's name is made absolute, as PHP's compiler does. */
abstract class PhpTypes extends Lowering {
  private static final Set<String> PLAIN =
      Set.of("array", "iterable", "list", "string", "int", "float", "bool");
  private static final Set<String> EMPTY = Set.of("null", "false");
  private static final String TAGGED = "[ \\t]+((?:[^\\s<*]++|<[^>\\n]*+>)++)";
  private static final Pattern TAG =
      Pattern.compile("@(var|param|return)" + TAGGED + "(?:[ \\t]+(\\$\\w+))?");
  private static final Pattern PROPERTY =
      Pattern.compile("@property(?:-read|-write)?" + TAGGED + "[ \\t]+\\$(\\w+)");
  private static final Pattern DOCUMENTED =
      Pattern.compile("([\\w\\\\$]++)(?:(\\[])|<(?:[\\w|-]++, *+)?([\\w\\\\]++)>)?");

  /** The current namespace and its use declarations, with dots; aliases are in lower case. */
  String namespace = "";

  final Map<String, String> usedClasses = new HashMap<>();
  final Map<String, String> usedFunctions = new HashMap<>();

  /** What the class that is being lowered extends. */
  @Nullable SyntaxNode parentClass;

  static boolean isClassName(SyntaxNode node) {
    return node.is("name") || node.is("qualified_name") || node.is("relative_scope");
  }

  /** A class by name, or an expression that stands for one. */
  final Node className(@Nullable SyntaxNode node) {
    // A variable here holds an object, or a string with the name of any class.
    return node != null && isClassName(node)
        ? className(node.text(), node.line())
        : Node.of(Form.DERIVED, DynamicDialect.IF_OWN, 0, lower(node));
  }

  private Node className(String written, int line) {
    return switch (key(written)) {
      case "self", "static", "$this" -> Node.of(Form.SELF_TYPE);
      case "parent" ->
          parentClass == null || key(parentClass.text()).equals("parent")
              ? Nodes.unknown()
              : Node.of(Form.SUPER, className(parentClass.text(), 0));
      default -> path(Form.TYPE, absolute(written), line);
    };
  }

  final String absolute(String written) {
    String path = written.replace('\\', '.');
    String first = path.contains(".") ? path.substring(0, path.indexOf('.')) : path;
    String rest = path.substring(first.length());
    return switch (key(first)) {
      case "" -> rest.replaceFirst("\\.", "");
      case "namespace" -> Keys.join(namespace, rest.replaceFirst("\\.", ""));
      default -> usedClasses.getOrDefault(key(first), Keys.join(namespace, first)) + rest;
    };
  }

  final Node type(SyntaxNode node) {
    List<SyntaxNode> parts =
        node.namedChildren().stream().filter(it -> !EMPTY.contains(key(it.text()))).toList();
    String text = key(node.text());
    if (PLAIN.contains(text)) {
      return Nodes.builtin(text);
    } else if (text.equals("self")) {
      // Unlike static, it does not follow the receiver.
      return Nodes.typed(Node.of(Form.SELF_TYPE), List.of());
    } else if (text.equals("mixed") || text.equals("object")) {
      return Nodes.unknown();
    } else if (isClassName(node) || text.equals("static")) {
      return className(node.text(), node.line());
    }
    return parts.size() == 1 ? type(parts.get(0)) : group(parts.stream().map(this::type).toList());
  }

  /** The written type, unless there is none or the comment tells what an array holds. */
  final @Nullable Node type(@Nullable SyntaxNode written, @Nullable Node documented) {
    if (written == null) {
      return documented;
    }
    boolean isVague = written.text().matches("\\??(array|iterable|mixed|object)");
    return isVague && documented != null ? documented : type(written);
  }

  /** What the comment before a node says under a tag, of this variable or of none. */
  final @Nullable Node documented(SyntaxNode node, String tag, String variable) {
    List<SyntaxNode> comments = node.commentsBefore();
    Matcher found = TAG.matcher(comments.isEmpty() ? "" : comments.get(comments.size() - 1).text());
    while (found.find()) {
      boolean isForIt =
          found.group(3) == null ? !tag.equals("param") : found.group(3).equals(variable);
      if (found.group(1).equals(tag) && (isForIt || tag.equals("return"))) {
        return documented(found.group(2));
      }
    }
    return null;
  }

  /** The properties that a class's comment gives it, apart from those that its code does. */
  final Node documentedProperties(SyntaxNode type, Set<String> declared) {
    List<SyntaxNode> comments = type.commentsBefore();
    if (comments.isEmpty()) {
      return Nodes.unknown();
    }
    SyntaxNode comment = comments.get(comments.size() - 1);
    var fields = new ArrayList<Node>();
    List<String> lines = comment.text().lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher tag = PROPERTY.matcher(lines.get(i));
      if (tag.find() && !declared.contains(tag.group(2))) {
        int line = comment.line() + i;
        Header field = new Header(DeclKind.FIELD, tag.group(2), line).span(line, line);
        fields.add(define(field.signature(tag.group()).type(documented(tag.group(1)))));
      }
    }
    return group(fields);
  }

  private Node documented(String text) {
    Matcher parts = DOCUMENTED.matcher(text.replaceAll("^\\?|^null\\||\\|(null|false)\\b", ""));
    if (!parts.matches()) {
      return Nodes.unknown();
    }
    Node type = className(parts.group(1), 0);
    if (parts.group(2) != null) {
      type = Nodes.builtin("array", type);
    } else if (parts.group(3) != null && parts.group(1).matches("array|list|iterable")) {
      type = Nodes.builtin("array", className(parts.group(3), 0));
    } else if (type.is(Form.SELF_TYPE) && !parts.group(1).equals("self")) {
      return type;
    }
    // A name that is not found may be a template's parameter.
    return Nodes.derived(DynamicDialect.IF_OWN, Nodes.typed(type, List.of()));
  }

  static String key(String alias) {
    return alias.toLowerCase(Locale.ROOT);
  }
}
