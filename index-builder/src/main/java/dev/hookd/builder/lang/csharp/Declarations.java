package dev.hookd.builder.lang.csharp;

import static dev.hookd.builder.typed.code.Syntax.after;
import static dev.hookd.builder.typed.code.Syntax.all;
import static dev.hookd.builder.typed.code.Syntax.child;
import static dev.hookd.builder.typed.code.Syntax.dotted;
import static dev.hookd.builder.typed.code.Syntax.field;
import static dev.hookd.builder.typed.code.Syntax.first;
import static dev.hookd.builder.typed.code.Syntax.last;
import static dev.hookd.builder.typed.code.Syntax.named;
import static dev.hookd.builder.typed.code.Syntax.plain;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.framework.Framework;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Header;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lowers a file of C#: its namespaces, types and members. */
final class Declarations extends Statements {
  /** Conversions go by the names that .NET gives them. */
  static final String IMPLICIT_CONVERSION = "op_Implicit";

  private static final Framework DOTNET = CSharpLanguage.FRAMEWORKS.named("dotnet");

  /** What the language calls by its name, whatever the type implements. */
  private static final Map<String, String> PATTERNS =
      Map.of(
          "Main", "the .NET runtime",
          "GetEnumerator", "foreach",
          "GetAsyncEnumerator", "foreach",
          "MoveNext", "foreach",
          "Deconstruct", "deconstruction",
          "GetAwaiter", "await",
          "Dispose", "using",
          "DisposeAsync", "using");

  /** A query's clauses call these with lambdas. */
  private static final Pattern QUERY_METHOD =
      Pattern.compile("Select(Many)?|Where|(Order|Then)By(Descending)?|GroupBy|(Group)?Join");

  private static final Pattern DELEGATE = Pattern.compile("\\b(Func|Predicate|Converter)<");

  /** A stub leaves out {@code public}, and writes its properties as fields. */
  private final boolean isStub;

  private boolean hasBase;

  Declarations(boolean isStub) {
    this.isStub = isStub;
  }

  @Override
  protected Node lowerFile(SyntaxNode root, Header module) {
    follow(CSharpLanguage.conditionals(root.tree().source()));
    Node code = members(root.namedChildren());
    return group(code, group(publishedCalls));
  }

  private Node members(List<SyntaxNode> nodes) {
    var lowered = new ArrayList<Node>();
    List<SyntaxNode> statements = nodes.stream().filter(it -> it.is("global_statement")).toList();
    if (!statements.isEmpty()) {
      lowered.add(block(() -> group(lowerAll(statements))));
    }
    for (SyntaxNode node : nodes) {
      if (node.is("file_scoped_namespace_declaration")) {
        lowered.add(
            namespaces(dotted(node.field("name")), false, () -> group(lowerAll(after(node)))));
        break;
      } else if (!node.is("global_statement")) {
        lowered.add(lower(node));
      }
    }
    return group(lowered);
  }

  @Override
  protected @Nullable Node lowerKnown(SyntaxNode node) {
    return switch (node.type()) {
      case "using_directive" -> using(node);
      case "namespace_declaration" ->
          namespaces(dotted(node.field("name")), false, () -> group(node.field("body")));
      case "class_declaration" -> type(node, DeclKind.CLASS);
      case "struct_declaration" -> type(node, DeclKind.STRUCT);
      case "interface_declaration" -> type(node, DeclKind.INTERFACE);
      case "record_declaration" ->
          type(node, node.has("struct") ? DeclKind.STRUCT : DeclKind.RECORD);
      case "enum_declaration" -> type(node, DeclKind.ENUM);
      case "delegate_declaration" -> delegate(node);
      case "method_declaration" -> method(node);
      case "local_function_statement" ->
          function(node, header(DeclKind.FUNCTION, node).flag(Flag.FILE_PRIVATE, true));
      case "constructor_declaration" -> constructor(node);
      case "property_declaration", "event_declaration" ->
          property(node, header(DeclKind.PROPERTY, node));
      case "indexer_declaration" ->
          property(node, unnamed(DeclKind.PROPERTY, INDEXER, node, "index syntax"));
      case "destructor_declaration" ->
          function(
              node, unnamed(DeclKind.METHOD, "~" + node.fieldText("name"), node, "finalization"));
      case "operator_declaration" ->
          function(
              node,
              unnamed(
                  DeclKind.METHOD,
                  "operator" + node.fieldText("operator"),
                  node,
                  "operator syntax"));
      case "conversion_operator_declaration" -> {
        String name = node.has("implicit") ? IMPLICIT_CONVERSION : "op_Explicit";
        yield function(node, unnamed(DeclKind.METHOD, name, node, "conversion"));
      }
      case "field_declaration", "event_field_declaration" -> fields(node);
      case "enum_member_declaration" ->
          define(
              header(DeclKind.CONSTANT, node).type(Node.of(Form.SELF_TYPE)),
              () -> lowerIfAny(node.field("value")));
      case "attribute" -> attribute(node);
      default -> statement(node);
    };
  }

  private Node using(SyntaxNode node) {
    String alias = plain(node.field("name"));
    Header header =
        importOf(alias.isEmpty() ? "*" : alias, type(last(node)))
            .flag(Flag.STATIC, node.has("static"));
    return local(node.has("global") ? header.publishAs(Keys.GLOBAL_IMPORTS) : header, null);
  }

  private Node type(SyntaxNode node, DeclKind kind) {
    Header header =
        header(kind, node)
            .mark(Mark.OPEN, hasModifier(node, "partial"))
            .mark(
                Mark.FINAL,
                kind == DeclKind.STRUCT || kind == DeclKind.ENUM || hasModifier(node, "sealed"));
    typeParameters(header, node);
    SyntaxNode bases = kind == DeclKind.ENUM ? null : node.child("base_list");
    for (SyntaxNode base : named(bases)) {
      if (!base.is("argument_list")) {
        header.supertype(type(base.is("primary_constructor_base_type") ? base.firstNamed() : base));
      }
    }
    boolean hadBase = hasBase;
    hasBase =
        (kind == DeclKind.CLASS || kind == DeclKind.RECORD)
            && (bases != null || header.has(Mark.OPEN));
    Decl type =
        define(header, () -> group(primaryConstructor(node, header), group(node.field("body"))));
    hasBase = hadBase;
    return type;
  }

  private Node primaryConstructor(SyntaxNode node, Header type) {
    SyntaxNode list = node.child("parameter_list");
    if (list == null) {
      boolean isDefault =
          hasBase
              && !type.has(Mark.OPEN)
              && child(node.field("body"), "constructor_declaration") == null;
      return isDefault ? implicitSuper(type.line()) : Nodes.unknown();
    }
    Header constructor = Header.of(DeclKind.CONSTRUCTOR, node.field("name"), list);
    parameters(constructor, list);
    var members = new ArrayList<Node>();
    members.add(define(constructor, () -> baseCall(node.child("base_list"), type.line())));
    boolean isRecord = node.is("record_declaration");
    for (SyntaxNode parameter : all(list, "parameter")) {
      Header field = Header.of(DeclKind.FIELD, parameter.field("name"), parameter);
      if (!declares(node.field("body"), field.name())) {
        field.flag(Flag.HIDDEN, !isRecord).mark(Mark.PRIVATE, !isRecord);
        members.add(define(field.type(Nodes.silent(type(parameter.field("type"))))));
      }
    }
    return group(members);
  }

  private static boolean declares(@Nullable SyntaxNode body, String name) {
    return Stream.concat(
            all(body, "property_declaration").stream(),
            all(body, "field_declaration").stream().flatMap(it -> declarators(it).stream()))
        .anyMatch(member -> plain(member.field("name")).equals(name));
  }

  private Node baseCall(@Nullable SyntaxNode bases, int line) {
    SyntaxNode base = first(bases);
    SyntaxNode arguments =
        child(
            base != null && base.is("primary_constructor_base_type") ? base : bases,
            "argument_list");
    if (base == null || arguments == null) {
      return hasBase ? implicitSuper(line) : Nodes.unknown();
    }
    return creation(Form.DELEGATE, Node.of(Form.SUPER), base.line(), arguments(arguments));
  }

  private Node delegate(SyntaxNode node) {
    Header header = header(DeclKind.TYPE, node).mark(Mark.FUNCTIONAL, true).mark(Mark.FINAL, true);
    typeParameters(header, node);
    Header invoke =
        new Header(DeclKind.METHOD, "Invoke", header.line()).type(type(node.field("type")));
    parameters(invoke, node.field("parameters"));
    return define(header, () -> define(invoke.flag(Flag.HIDDEN, true).flag(Flag.ABSTRACT, true)));
  }

  private Node method(SyntaxNode node) {
    Header header = header(DeclKind.METHOD, node);
    SyntaxNode first = child(node.field("parameters"), "parameter");
    if (first != null && hasModifier(first, "this")) {
      header.publishAs(Keys.extensionsIn(currentNamespace(), header.name()));
    }
    String means = syntaxThatCalls(header.name(), node.fieldText("parameters"));
    header.calledThrough(means, !means.isEmpty());
    // The part that calls it is mostly a generator's.
    header.calledThrough(
        "its partial declaration", hasModifier(node, "partial") && node.field("body") != null);
    return function(
        node,
        header.mark(Mark.PROTOTYPE, hasModifier(node, "partial") && node.field("body") == null));
  }

  /** Empty if there is none. */
  private static String syntaxThatCalls(String name, String parameters) {
    if (QUERY_METHOD.matcher(name).matches() && DELEGATE.matcher(parameters).find()) {
      return "query syntax";
    }
    return switch (name) {
      case "Slice" -> parameters.contains(",") ? "range syntax" : "";
      case "GetResult" -> parameters.equals("()") ? "await" : "";
      case "MoveNextAsync" -> "foreach";
      default -> PATTERNS.getOrDefault(name, "");
    };
  }

  private Node function(SyntaxNode node, Header header) {
    typeParameters(header, node);
    parameters(header, node.field("parameters"));
    SyntaxNode result = node.field(node.is("method_declaration") ? "returns" : "type");
    header.type(result == null ? null : type(result)).ownMark(ASYNC, hasModifier(node, "async"));
    return define(header, () -> lowerIfAny(node.field("body")));
  }

  private Node constructor(SyntaxNode node) {
    boolean isStatic = hasModifier(node, "static");
    Header header =
        header(DeclKind.CONSTRUCTOR, node)
            .mark(Mark.UNLISTED, isStatic)
            .calledThrough("the .NET runtime", isStatic);
    parameters(header, node.field("parameters"));
    SyntaxNode other = node.child("constructor_initializer");
    return define(
        header,
        () -> {
          Node first = hasBase && !isStatic ? implicitSuper(header.line()) : Nodes.unknown();
          if (other != null) {
            SyntaxNode word = Objects.requireNonNullElse(operand(other), other);
            Node whose = Node.of(other.has("base") ? Form.SUPER : Form.THIS);
            first =
                creation(
                    Form.DELEGATE, whose, word.line(), arguments(other.child("argument_list")));
          }
          return group(first, lower(node.field("body")));
        });
  }

  private Node property(SyntaxNode node, Header header) {
    Node type = type(node.field("type"));
    parameters(header.type(type), node.field("parameters"));
    return define(
        header,
        () -> {
          var parts = new ArrayList<Node>();
          for (SyntaxNode accessor : named(node.field("accessors"))) {
            parts.add(block(() -> accessor(accessor, type)));
          }
          parts.add(Node.of(Form.RETURN, lower(node.field("value"))));
          return group(parts);
        });
  }

  private Node accessor(SyntaxNode node, Node type) {
    SyntaxNode body = node.field("body");
    Node attributes = group(lowerAll(all(node, "attribute_list")));
    if (body == null || node.has("get")) {
      return group(attributes, Node.of(Form.RETURN, lower(body)));
    }
    Header value = new Header(DeclKind.LOCAL, "value", 0).type(Nodes.silent(type));
    return group(attributes, local(value, null), lower(body));
  }

  private static List<SyntaxNode> declarators(SyntaxNode fields) {
    return all(fields.child("variable_declaration"), "variable_declarator");
  }

  private Node fields(SyntaxNode node) {
    var kind = hasModifier(node, "const") ? DeclKind.CONSTANT : DeclKind.FIELD;
    var fields = new ArrayList<Node>();
    for (SyntaxNode variable : declarators(node)) {
      Header header = modified(Header.of(kind, variable.field("name"), node), node);
      header.type(type(field(node.child("variable_declaration"), "type")));
      fields.add(define(header, () -> valueOf(variable)));
    }
    return group(fields);
  }

  private Header header(DeclKind kind, SyntaxNode node) {
    return modified(Header.of(kind, node.field("name"), node), node);
  }

  private Header unnamed(DeclKind kind, String name, SyntaxNode node, String means) {
    SyntaxNode parameters = node.field("parameters");
    int line = parameters == null ? node.line() : parameters.line();
    explain(node.fieldText("name") + node.fieldText("type"), line);
    Header header = new Header(kind, name, line).span(node).signature(signature(node, parameters));
    return modified(header, node).calledThrough(means, true);
  }

  /** From the first word behind the attributes to the end of the parameters. */
  private static String signature(SyntaxNode node, @Nullable SyntaxNode parameters) {
    return node.children().stream()
        .filter(
            it -> !it.is("attribute_list") && parameters != null && it.start() < parameters.end())
        .map(it -> (it.equals(parameters) ? "" : " ") + it.text())
        .collect(Collectors.joining());
  }

  private Header modified(Header header, SyntaxNode node) {
    Header outer = inType() ? around(DeclKind::isType) : null;
    boolean inInterface = outer != null && outer.kind() == DeclKind.INTERFACE;
    SyntaxNode explicit = node.child("explicit_interface_specifier");
    boolean isProtected = hasModifier(node, "protected");
    boolean isShared =
        isStub || explicit != null || hasModifier(node, "public") || hasModifier(node, "internal");
    boolean isOpenByDefault =
        outer == null
            || inInterface
            || outer.kind() == DeclKind.ENUM
            || outer.kind() == DeclKind.TYPE;
    boolean isPrivate =
        !isShared && !isProtected && (!isOpenByDefault || hasModifier(node, "private"));
    boolean inParts = outer != null && outer.has(Mark.OPEN);
    if (explicit != null) {
      header.supertype(type(explicit.firstNamed())).mark(Mark.UNLISTED, true);
    }
    attributes(header, node);
    return header
        .flag(Flag.STATIC, hasModifier(node, "static"))
        .flag(
            Flag.ABSTRACT,
            hasModifier(node, "abstract")
                || (inInterface && !header.kind().isType() && !hasCode(node)))
        .flag(Flag.FILE_PRIVATE, (isPrivate && !inParts) || hasModifier(node, "file"))
        .mark(Mark.PRIVATE, isPrivate)
        .mark(Mark.PROTECTED, isProtected && !isShared)
        .mark(Mark.OVERRIDE, explicit != null || hasModifier(node, "override"));
  }

  private static boolean hasCode(SyntaxNode member) {
    return member.field("body") != null
        || member.field("value") != null
        || named(member.field("accessors")).stream().anyMatch(it -> it.field("body") != null);
  }

  @Override
  void attributes(Header header, SyntaxNode declaration) {
    for (SyntaxNode list : all(declaration, "attribute_list")) {
      for (SyntaxNode attribute : all(list, "attribute")) {
        String name = Keys.lastName(dotted(attribute.field("name"))).replaceFirst("Attribute$", "");
        boolean isInert = CSharpLanguage.FRAMEWORKS.isInert("", name);
        header
            .annotation(attribute(attribute))
            .flag(Flag.TEST, DOTNET.words("tests").contains(name))
            .calledThrough("[" + name + "]", header.kind().isFunction() && !isInert);
      }
    }
  }

  /** Builds the attribute's class, whose name may be written without its suffix. */
  private Node attribute(SyntaxNode node) {
    Node written = type(node.field("name"));
    explain(written.name(), written.line());
    String full =
        written.name().endsWith("Attribute") ? written.name() : written.name() + "Attribute";
    Node type = Node.of(Form.TYPE, full, written.line(), written.value(), written.children());
    var arguments = new ArrayList<Node>();
    var settings = new ArrayList<Node>();
    for (SyntaxNode argument : named(node.child("attribute_argument_list"))) {
      SyntaxNode value = last(argument);
      if (value != null && value.is("assignment_expression")) {
        settings.add(setting(value.field("left"), value.field("right")));
      } else if (argument.has("=")) {
        settings.add(setting(first(argument), value));
      } else {
        String label = argument.has(":") ? plain(first(argument)) : "";
        arguments.add(Node.of(Form.ARGUMENT, label, 0, lower(value)));
      }
    }
    return with(
        Nodes.modified(creation(Form.NEW, type, type.line(), arguments), Nodes.IMPLICIT), settings);
  }

  private Node setting(@Nullable SyntaxNode name, @Nullable SyntaxNode value) {
    return Node.of(Form.ASSIGN, name(Form.NAME, subject(), name), lower(value));
  }
}
