package dev.hookd.builder.lang.php;

import static dev.hookd.builder.typed.code.Syntax.all;
import static dev.hookd.builder.typed.code.Syntax.dotted;
import static dev.hookd.builder.typed.code.Syntax.first;
import static dev.hookd.builder.typed.code.Syntax.last;
import static dev.hookd.builder.typed.code.Syntax.named;

import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.typed.DynamicDialect;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Header;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.builder.typed.code.Syntax;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lowers a file of PHP: its namespaces, use declarations, types and functions. */
final class PhpDeclarations extends PhpExpressions {
  private static final Set<String> INERT = Set.of("Override", "ReturnTypeWillChange", "Deprecated");

  static final int USES_TRAITS = Mark.FIRST_OWN_BIT;

  /** In a doc comment, as Doctrine, Symfony, Behat and PHPUnit read them. */
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "\\* (@(?:[A-Z]\\w*+(?:\\\\[\\w\\\\]++|(?=\\())"
              + "|(?:Given|When|Then|(?:Before|After|Pre|Post)\\w*+|required|before|after)\\b))");

  /** The assignments to each property in the class that is being lowered. */
  private Map<String, List<SyntaxNode>> assignments = Map.of();

  private boolean isInTrait;

  @Override
  protected Node lowerFile(SyntaxNode root, Header module) {
    String text = root.text();
    mayLoopOverRoutes =
        text.contains("foreach") && (text.contains("Route::") || text.contains("$router->"));
    List<SyntaxNode> statements = root.namedChildren();
    var sections = new ArrayList<Node>();
    int start = 0;
    for (int end = 1; end <= statements.size(); end++) {
      if (end == statements.size() || statements.get(end).is("namespace_definition")) {
        sections.add(section(statements.subList(start, end)));
        start = end;
      }
    }
    return group(sections);
  }

  /** A namespace's definition and what follows it, or what comes before the first. */
  private Node section(List<SyntaxNode> statements) {
    SyntaxNode first = statements.get(0);
    namespace = first.is("namespace_definition") ? dotted(first.field("name")) : "";
    usedClasses.clear();
    usedFunctions.clear();
    Supplier<Node> inside = () -> group(lowerAll(statements));
    return namespace.isEmpty() ? inside.get() : namespace(namespace, false, inside);
  }

  @Override
  protected @Nullable Node lowerKnown(SyntaxNode node) {
    return switch (node.type()) {
      case "namespace_definition" -> lower(node.field("body"));
      case "namespace_use_declaration" -> use(node);
      case "class_declaration" -> declareType(node, DeclKind.CLASS);
      case "anonymous_class" -> block(() -> anonymousClass(node));
      case "interface_declaration" -> declareType(node, DeclKind.INTERFACE);
      case "trait_declaration" -> declareType(node, DeclKind.TRAIT);
      case "enum_declaration" -> declareType(node, DeclKind.ENUM);
      case "use_declaration" -> renamedMethods(node.child("use_list"));
      case "function_definition", "method_declaration" -> declareFunction(node);
      case "anonymous_function", "arrow_function" -> closure(node);
      case "const_element", "enum_case" -> constant(node);
      case "property_declaration" -> properties(node);
      default -> expression(node);
    };
  }

  private Node use(SyntaxNode node) {
    SyntaxNode list = node.field("body");
    String prefix = list == null ? "" : dotted(node.child("namespace_name"));
    var sites = new ArrayList<Node>();
    for (SyntaxNode clause : all(list == null ? node : list, "namespace_use_clause")) {
      String path = Keys.join(prefix, dotted(clause.firstNamed()));
      String alias =
          clause.field("alias") == null ? Keys.lastName(path) : clause.fieldText("alias");
      boolean isClass = clause.field("type") == null && node.field("type") == null;
      (isClass ? usedClasses : usedFunctions).put(key(alias), path);
      // Its uses are absolute already, so the import binds no name and is only a site.
      Header site = importOf("", path(isClass ? Form.TYPE : Form.NAME, path, clause.line()));
      sites.add(local(path.startsWith("Illuminate.") ? site.publishAs(Laravel.KEY) : site, null));
    }
    return group(sites);
  }

  private Node anonymousClass(SyntaxNode node) {
    Node type = declareType(node, DeclKind.CLASS);
    List<Node> arguments = lowerAll(named(node.child("arguments")));
    SyntaxNode base = first(node.child("base_clause"));
    boolean hasConstructor =
        all(node.field("body"), "method_declaration").stream()
            .anyMatch(it -> it.fieldText("name").equals(PhpLanguage.CONSTRUCTOR));
    if (base != null && !hasConstructor) {
      return Node.of(Form.WITH, type, creation(Form.NEW, className(base), base.line(), arguments));
    }
    return creation(Form.NEW, type, hasConstructor ? node.line() : 0, arguments);
  }

  private Node declareType(SyntaxNode node, DeclKind kind) {
    Header header = Header.of(kind, node.field("name"), node);
    header.label(node.is("anonymous_class") ? "class" : "");
    header.publishAs(OtherCase.keyOf(header.name()));
    header.flag(Flag.ABSTRACT, node.has("abstract_modifier"));
    addSupertypes(node, header);
    SyntaxNode outerParent = parentClass;
    Map<String, List<SyntaxNode>> outerAssignments = assignments;
    boolean wasInTrait = isInTrait;
    parentClass = first(node.child("base_clause"));
    assignments = new HashMap<>();
    isInTrait = kind == DeclKind.TRAIT;
    findAssignments(node);
    Node type =
        define(
            header,
            () ->
                group(
                    group(
                        lower(node.field("attributes")),
                        documentedProperties(node, namesIn(node.field("body")))),
                    lower(node.field("body"))));
    parentClass = outerParent;
    assignments = outerAssignments;
    isInTrait = wasInTrait;
    return type;
  }

  private static Set<String> namesIn(@Nullable SyntaxNode body) {
    return named(body).stream()
        .flatMap(it -> Stream.concat(Stream.of(it), all(it, "property_element").stream()))
        .map(member -> member.fieldText("name").replace("$", ""))
        .collect(Collectors.toSet());
  }

  /** In the order in which their members count. */
  private void addSupertypes(SyntaxNode node, Header header) {
    for (SyntaxNode use : all(node.field("body"), "use_declaration")) {
      if (use.has("use_list")) {
        header.supertype(Nodes.unknown());
      }
      use.namedChildren().stream()
          .filter(PhpTypes::isClassName)
          .forEach(each -> header.supertype(className(each)).ownMark(USES_TRAITS, true));
    }
    named(node.child("base_clause")).forEach(each -> header.supertype(className(each)));
    named(node.child("class_interface_clause")).forEach(each -> header.supertype(className(each)));
  }

  /** A trait's methods that are renamed or excluded may be called under other names. */
  private static Node renamedMethods(@Nullable SyntaxNode list) {
    List<SyntaxNode> words = list == null ? List.of() : list.leaves();
    return group(
        words.stream()
            .filter(word -> word.is("name"))
            .map(word -> Node.of(Form.SYMBOL, word.text(), word.line()))
            .toList());
  }

  private Node constant(SyntaxNode node) {
    SyntaxNode name = node.child("name");
    Header header = Header.of(DeclKind.CONSTANT, name, node).flag(Flag.STATIC, inType());
    header.type(node.is("enum_case") ? Node.of(Form.SELF_TYPE) : null);
    return define(header, () -> node.is("enum_case") ? groupExcept(node, name) : lower(last(node)));
  }

  private Node properties(SyntaxNode node) {
    var fields = new ArrayList<>(List.of(lower(node.field("attributes"))));
    for (SyntaxNode element : all(node, "property_element")) {
      Header header = property(element).flag(Flag.STATIC, node.has("static_modifier"));
      Node type = type(node.field("type"), documented(node, "var", "$" + header.name()));
      boolean isKept = hasVisibility(node, "private") || hasVisibility(node, "protected");
      // Its first value says nothing of those that it may be given.
      header.type(type != null ? type : isKept ? assignedType(header.name()) : Nodes.unknown());
      fields.add(define(header, () -> lower(element.field("default_value"))));
    }
    fields.add(lower(node.child("property_hook_list")));
    return group(fields);
  }

  private static Header property(SyntaxNode node) {
    return Header.of(DeclKind.FIELD, Syntax.child(variableOf(node), "name"), node);
  }

  private static @Nullable SyntaxNode variableOf(SyntaxNode node) {
    SyntaxNode name = node.field("name");
    return name != null && name.is("by_ref") ? name.firstNamed() : name;
  }

  private void findAssignments(SyntaxNode node) {
    SyntaxNode left = node.type().endsWith("assignment_expression") ? node.field("left") : null;
    if (left != null && left.is("member_access_expression")) {
      assignments.computeIfAbsent(left.fieldText("name"), name -> new ArrayList<>()).add(node);
    }
    node.namedChildren().forEach(this::findAssignments);
  }

  /** An undeclared property's type, if it is only ever given new values and typed parameters. */
  private Node assignedType(String property) {
    var options = new ArrayList<Node>();
    for (SyntaxNode assignment : assignments.getOrDefault(property, List.of())) {
      SyntaxNode value = assignment.field("right");
      SyntaxNode type = value == null ? null : writtenTypeOf(value);
      if (type != null) {
        options.add(Nodes.typed(Nodes.silent(type(type)), List.of()));
      } else if (value == null || !value.is("null")) {
        return Nodes.unknown();
      }
    }
    return Nodes.derived(DynamicDialect.IF_OWN, Node.of(Form.CHOICE, options));
  }

  private static @Nullable SyntaxNode writtenTypeOf(SyntaxNode value) {
    if (value.is("object_creation_expression")) {
      SyntaxNode type = value.firstNamed();
      return type != null && isClassName(type) ? type : null;
    }
    SyntaxNode function = value.is("variable_name") ? value : null;
    while (function != null && function.field("parameters") == null) {
      function = function.parent();
    }
    for (SyntaxNode parameter : all(Syntax.field(function, "parameters"), "simple_parameter")) {
      if (parameter.fieldText("name").equals(value.text())) {
        return parameter.field("type");
      }
    }
    return null;
  }

  private Node declareFunction(SyntaxNode node) {
    boolean isMethod = node.is("method_declaration");
    boolean isConstructor = isMethod && node.fieldText("name").equals(PhpLanguage.CONSTRUCTOR);
    DeclKind kind = isMethod ? DeclKind.METHOD : DeclKind.FUNCTION;
    Header header =
        Header.of(isConstructor ? DeclKind.CONSTRUCTOR : kind, node.field("name"), node);
    Node result = type(node.field("return_type"), documented(node, "return", ""));
    header
        .publishAs(OtherCase.keyOf(header.name()))
        .type(result)
        .flag(Flag.STATIC, node.has("static_modifier"))
        .flag(Flag.ABSTRACT, node.field("body") == null)
        .mark(Mark.INFERRED, result == null)
        .mark(Mark.PRIVATE, hasVisibility(node, "private") && !isInTrait)
        .calledThrough(
            "PHP's magic methods", !isConstructor && isMethod && header.name().startsWith("__"));
    for (SyntaxNode group : named(node.field("attributes"))) {
      for (SyntaxNode attribute : group.namedChildren()) {
        String mark = Keys.lastName(dotted(attribute.firstNamed()));
        header.flag(Flag.TEST, mark.equals("Test"));
        header.calledThrough("#[" + mark + "]", !INERT.contains(mark));
      }
    }
    for (SyntaxNode comment : node.commentsBefore()) {
      ANNOTATION
          .matcher(comment.text())
          .results()
          .forEach(found -> header.calledThrough(found.group(1), true));
    }
    var declared = new ArrayList<Node>();
    for (SyntaxNode each : all(node.field("parameters"), "property_promotion_parameter")) {
      Node type = parameterType(node, each);
      declared.add(define(property(each).type(type == null ? null : Nodes.silent(type))));
    }
    declared.add(define(header, () -> body(node, header, Set.of())));
    return group(declared);
  }

  private Node closure(SyntaxNode node) {
    List<SyntaxNode> used = named(node.child("anonymous_function_use_clause"));
    Set<String> names =
        used.stream().map(it -> it.text().replace("&", "")).collect(Collectors.toSet());
    Header header = Header.of(DeclKind.LAMBDA, null, node);
    header.type(type(node.field("return_type"), null));
    Node closure = define(header, () -> body(node, header, names));
    List<Node> shared = used.stream().filter(it -> it.is("by_ref")).map(this::forget).toList();
    return shared.isEmpty() ? closure : Node.of(Form.WITH, closure, group(shared));
  }

  private Node body(SyntaxNode function, Header header, Set<String> used) {
    Set<String> outer = captured;
    captured = used;
    var code = new ArrayList<>(List.of(lower(function.field("attributes"))));
    for (SyntaxNode each : named(function.field("parameters"))) {
      boolean isVariadic = each.is("variadic_parameter");
      Node type = parameterType(function, each);
      header.parameter(
          new Header(DeclKind.PARAMETER, Syntax.plain(variableOf(each)), each.line())
              .label(each.fieldText("type"))
              .type(isVariadic && type != null ? Nodes.builtin("array", type) : type)
              .flag(Flag.OPTIONAL, each.field("default_value") != null)
              .flag(Flag.VARIADIC, isVariadic)
              .build(null));
      code.add(group(lower(each.field("attributes")), lower(each.field("default_value"))));
    }
    code.add(lower(function.field("body")));
    captured = outer;
    return group(code);
  }

  private @Nullable Node parameterType(SyntaxNode function, SyntaxNode parameter) {
    return type(
        parameter.field("type"), documented(function, "param", parameter.fieldText("name")));
  }

  private static boolean hasVisibility(SyntaxNode node, String word) {
    return Syntax.child(node.child("visibility_modifier"), word) != null;
  }
}
