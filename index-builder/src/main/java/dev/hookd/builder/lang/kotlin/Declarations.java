package dev.hookd.builder.lang.kotlin;

import static dev.hookd.builder.typed.code.Syntax.all;
import static dev.hookd.builder.typed.code.Syntax.behind;
import static dev.hookd.builder.typed.code.Syntax.child;
import static dev.hookd.builder.typed.code.Syntax.dotted;
import static dev.hookd.builder.typed.code.Syntax.first;
import static dev.hookd.builder.typed.code.Syntax.last;
import static dev.hookd.builder.typed.code.Syntax.named;
import static dev.hookd.builder.typed.code.Syntax.plain;

import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.framework.Framework;
import dev.hookd.builder.lang.kotlin.Annotations.Annotation;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Header;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.model.RepoPaths;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lowers a file of Kotlin: its imports, classes, functions and properties. */
final class Declarations extends Expressions {
  /** The name by which a class's companion is reached, whatever its own. */
  static final String COMPANION = "Companion";

  /** A primary constructor's parameter that is no property, and that only initializers see. */
  static final int INITIALIZER_ONLY = Mark.FIRST_OWN_BIT;

  /** A class that implements an interface by another object. */
  static final int DELEGATES = Mark.FIRST_OWN_BIT << 1;

  static final int DATA = Mark.FIRST_OWN_BIT << 2;
  static final int ACTUAL = Mark.FIRST_OWN_BIT << 3;

  /** One of its supertypes may be a class, since it or a secondary constructor can call one's. */
  static final int EXTENDS_CLASS = Mark.FIRST_OWN_BIT << 5;

  private static final Framework KOTLIN = KotlinLanguage.FRAMEWORKS.named("kotlin");
  private static final Pattern NAMED_CLASS = Pattern.compile("(\\w+)::class");

  private final String path;
  private @Nullable Annotations annotations;

  Declarations(String path) {
    this.path = path;
  }

  @Override
  protected String moduleName(SyntaxNode root) {
    return dotted(child(root.child("package_header"), "identifier"));
  }

  @Override
  protected Node lowerFile(SyntaxNode root, Header module) {
    annotations = new Annotations(root.tree());
    var named = new ArrayList<Node>();
    for (Annotation each : annotations.all()) {
      int line = root.tree().lineAt(each.start());
      named.add(name(Form.TYPE, null, each.name(), line, List.of()));
      NAMED_CLASS
          .matcher(each.text())
          .results()
          .forEach(it -> named.add(name(Form.TYPE, null, it.group(1), line, List.of())));
    }
    module.publishAs(Keys.join(module.name(), fileClass(annotations)));
    Supplier<Node> code = () -> group(group(root), group(named));
    return module.name().isEmpty() ? code.get() : namespace(module.name(), false, code);
  }

  @Override
  protected @Nullable Node lowerKnown(SyntaxNode node) {
    return switch (node.type()) {
      case "package_header", "getter", "setter", "modifiers", "label" -> Nodes.unknown();
      case "import_header" -> imported(node);
      case "class_declaration", "object_declaration" ->
          type(node, header(kindOf(node), node, node.child("type_identifier")));
      case "companion_object" -> companion(node);
      case "object_literal" -> literalObject(node);
      case "enum_entry" -> entry(node);
      case "type_alias" -> {
        Header header =
            header(DeclKind.TYPE_ALIAS, node, node.child("type_identifier")).type(type(last(node)));
        typeParameters(header, node);
        yield define(header);
      }
      case "function_declaration" -> function(node);
      case "secondary_constructor" -> constructor(node);
      case "anonymous_initializer" -> block(() -> group(node));
      case "property_declaration" -> property(node);
      default -> {
        Node control = control(node);
        yield control == null ? expression(node) : control;
      }
    };
  }

  /** The class by which Java calls the file's functions. */
  private String fileClass(Annotations all) {
    String stem = RepoPaths.fileName(path).replaceFirst("\\.\\w+$", "").replaceAll("\\W", "_");
    return all.all().stream()
        .filter(it -> it.text().startsWith("@file:") && it.name().equals("JvmName"))
        .map(Annotation::string)
        .findFirst()
        .orElse(
            stem.isEmpty()
                ? "Kt"
                : Character.toUpperCase(stem.charAt(0)) + stem.substring(1) + "Kt");
  }

  private Node imported(SyntaxNode node) {
    String target = dotted(node.child("identifier")).replace("." + COMPANION + ".", ".");
    if (node.has("wildcard_import")) {
      return imports("*", path(Form.TYPE, target, node.line()));
    }
    SyntaxNode alias = child(node.child("import_alias"), "type_identifier");
    return imports(
        alias == null ? Keys.lastName(target) : plain(alias), path(Form.NAME, target, node.line()));
  }

  private static DeclKind kindOf(SyntaxNode node) {
    if (node.has("interface")) {
      return DeclKind.INTERFACE;
    }
    return node.has("enum")
        ? DeclKind.ENUM
        : says(node, "annotation") ? DeclKind.ANNOTATION : DeclKind.CLASS;
  }

  private Node type(SyntaxNode node, Header header) {
    boolean isOpen =
        header.kind() == DeclKind.INTERFACE
            || says(node, "open")
            || says(node, "abstract")
            || says(node, "sealed");
    header
        .flag(Flag.STATIC, inType() && !says(node, "inner"))
        .flag(
            Flag.ABSTRACT,
            says(node, "abstract") || says(node, "sealed") || header.kind() == DeclKind.ENUM)
        .mark(Mark.OBJECT, !node.is("class_declaration"))
        .mark(Mark.FINAL, !isOpen)
        .ownMark(DATA, says(node, "data"));
    typeParameters(header, node);
    supertypes(header, node);
    return define(
        header,
        () -> group(primaryConstructor(node, header), generated(node, header), members(node)));
  }

  private Node members(SyntaxNode type) {
    return group(
        group(type.child("class_body")),
        group(type.child("enum_class_body")),
        group(lowerAll(all(type, "ERROR"))));
  }

  private void supertypes(Header header, SyntaxNode node) {
    for (SyntaxNode each : all(node, "delegation_specifier")) {
      SyntaxNode written = first(each);
      boolean isCall = written != null && written.is("constructor_invocation");
      Node type = type((written == null || isType(written)) ? written : first(written));
      header
          .supertype(isCall ? Nodes.silent(type) : type)
          .ownMark(
              EXTENDS_CLASS,
              isCall || child(node.child("class_body"), "secondary_constructor") != null)
          .ownMark(DELEGATES, written != null && written.has("by"));
    }
  }

  /** The call of the superclass's constructor, and the objects that interfaces are left to. */
  private Node delegations(SyntaxNode node) {
    var parts = new ArrayList<Node>();
    for (SyntaxNode each : all(node, "delegation_specifier")) {
      SyntaxNode call = each.child("constructor_invocation");
      if (call != null) {
        Node type = type(first(call));
        parts.add(
            creation(Form.DELEGATE, type, type.line(), arguments(call.child("value_arguments"))));
      }
      parts.add(lower(behind(each.child("explicit_delegation"), "by")));
    }
    return group(parts);
  }

  private Node primaryConstructor(SyntaxNode node, Header type) {
    SyntaxNode list = node.child("primary_constructor");
    if (list == null) {
      return delegations(node);
    }
    Header constructor =
        modified(
            new Header(DeclKind.CONSTRUCTOR, type.name(), type.line()).span(list),
            list,
            list.child("("));
    var members = new ArrayList<Node>();
    for (SyntaxNode each : all(list, "class_parameter")) {
      boolean isVariadic = says(each, "vararg");
      constructor.parameter(
          parameter(each, isVariadic, each.has("="))
              .build(each.has("=") ? lower(lastOperand(each)) : null));
      boolean isProperty = each.has("binding_pattern_kind");
      Header field =
          header(
              says(each, "override") || says(each, "open") ? DeclKind.PROPERTY : DeclKind.FIELD,
              each,
              each.child("simple_identifier"));
      Node written = parameterType(each, isVariadic);
      field.type(written == null ? null : Nodes.silent(written)).flag(Flag.HIDDEN, !isProperty);
      members.add(define(field.ownMark(INITIALIZER_ONLY, !isProperty)));
    }
    members.add(0, define(constructor, () -> delegations(node)));
    return group(members);
  }

  /** What the compiler adds to a data class or an enum. */
  private Node generated(SyntaxNode node, Header type) {
    if (says(node, "data") && node.is("class_declaration")) {
      Header copy = hidden(DeclKind.METHOD, "copy", Node.of(Form.SELF_TYPE));
      for (SyntaxNode each : all(node.child("primary_constructor"), "class_parameter")) {
        Header parameter =
            new Header(DeclKind.PARAMETER, plain(each.child("simple_identifier")), 0)
                .flag(Flag.OPTIONAL, true);
        copy.parameter(
            parameter
                .type(Nodes.silent(Objects.requireNonNullElse(statedType(each), Nodes.unknown())))
                .build(null));
      }
      return define(copy);
    }
    if (type.kind() != DeclKind.ENUM) {
      return Nodes.unknown();
    }
    Supplier<Node> all = () -> Nodes.builtin("Array", Node.of(Form.SELF_TYPE));
    Header valueOf = hidden(DeclKind.METHOD, "valueOf", Node.of(Form.SELF_TYPE));
    return group(
        Stream.of(
                hidden(DeclKind.METHOD, "values", all.get()),
                hidden(DeclKind.FIELD, "entries", all.get()),
                valueOf.parameter(
                    new Header(DeclKind.PARAMETER, "value", 0)
                        .type(Nodes.builtin("String"))
                        .build(null)))
            .map(each -> define(each.flag(Flag.STATIC, true)))
            .toList());
  }

  private static Header hidden(DeclKind kind, String name, Node type) {
    return new Header(kind, name, 0).type(type).flag(Flag.HIDDEN, true);
  }

  /** It has no name, so that its members read as their class's. Aliases stand for it. */
  private Node companion(SyntaxNode node) {
    var parts = new ArrayList<Node>(List.of(type(node, Header.of(DeclKind.CLASS, null, node))));
    for (String name :
        new LinkedHashSet<>(List.of(COMPANION, plain(node.child("type_identifier"))))) {
      parts.add(hidden(DeclKind.TYPE_ALIAS, name, Nodes.derived(COMPANION)).build(null));
    }
    return group(parts);
  }

  private Node literalObject(SyntaxNode node) {
    Header header = Header.of(DeclKind.CLASS, null, node);
    supertypes(header, node);
    return Node.of(Form.SEQUENCE, delegations(node), define(header, () -> members(node)));
  }

  private Node entry(SyntaxNode node) {
    Header owner = around(DeclKind::isType);
    Supplier<Node> type = () -> Node.of(Form.TYPE, owner == null ? "" : owner.name(), 0);
    return define(
        header(DeclKind.CONSTANT, node, first(node)).type(Node.of(Form.SELF_TYPE)),
        () -> {
          Node made =
              creation(Form.NEW, type.get(), node.line(), arguments(node.child("value_arguments")));
          Header body = Header.of(DeclKind.CLASS, null, node).supertype(type.get());
          return group(
              Nodes.modified(made, Nodes.IMPLICIT),
              node.has("class_body") ? define(body, () -> members(node)) : Nodes.unknown());
        });
  }

  private Node function(SyntaxNode node) {
    SyntaxNode body = node.child("function_body");
    Header header = header(functionKind(), node, node.child("simple_identifier"));
    typeParameters(header, node);
    receiver(header, node);
    parameters(header, node.child("function_value_parameters"));
    Node result = statedType(node);
    boolean isInferred = result == null && body != null && body.has("=");
    header
        .type((result != null || isInferred) ? result : Node.of(Form.VOID))
        .mark(Mark.INFERRED, isInferred)
        .flag(
            Flag.ABSTRACT, body == null && inType() && !says(node, "external") && !isExpected(node))
        .calledThrough("operator syntax", says(node, "operator"))
        .calledThrough("the JVM", header.name().equals("main"));
    return define(header, () -> body == null ? null : group(functionBody(body)));
  }

  private static boolean isExpected(SyntaxNode member) {
    SyntaxNode body = member.parent();
    return body != null && says(body.parent(), "expect");
  }

  private Node constructor(SyntaxNode node) {
    Header owner = around(DeclKind::isType);
    SyntaxNode keyword = Objects.requireNonNullElse(node.child("constructor"), node);
    Header header =
        new Header(DeclKind.CONSTRUCTOR, owner == null ? "" : owner.name(), keyword.line())
            .span(node);
    SyntaxNode list = node.child("function_value_parameters");
    parameters(
        modified(header, node, keyword)
            .signature("constructor" + (list == null ? "()" : list.text())),
        list);
    SyntaxNode other = node.child("constructor_delegation_call");
    return define(
        header,
        () -> {
          Node first = implicitSuper(keyword.line());
          if (other != null) {
            Node whose = Node.of(other.has("super") ? Form.SUPER : Form.THIS);
            first =
                creation(
                    Form.DELEGATE, whose, other.line(), arguments(other.child("value_arguments")));
          }
          return group(first, lower(node.child("statements")));
        });
  }

  private Node property(SyntaxNode node) {
    SyntaxNode variable = node.child("variable_declaration");
    if (inCode() || variable == null) {
      Node declared =
          declare(
              variable == null ? node.child("multi_variable_declaration") : variable,
              valueOf(node));
      return group(declared);
    }
    List<SyntaxNode> accessors = accessors(node);
    Header outer = inType() ? around(DeclKind::isType) : null;
    boolean isAbstract =
        says(node, "abstract")
            || (outer != null && outer.kind() == DeclKind.INTERFACE && accessors.isEmpty());
    boolean hasCode =
        accessors.stream().anyMatch(it -> it.has("function_body"))
            || named(node).stream().anyMatch(TypeSyntax::isType);
    DeclKind kind = says(node, "const") ? DeclKind.CONSTANT : variableKind();
    kind =
        (hasCode || isAbstract || says(node, "open") || says(node, "override"))
            ? DeclKind.PROPERTY
            : kind;
    Header header =
        header(kind, node, first(variable))
            .flag(Flag.ABSTRACT, isAbstract)
            .mark(Mark.INFERRED, true);
    if (!accessors.isEmpty()) {
      header.span(node.line(), accessors.get(accessors.size() - 1).endLine());
    }
    typeParameters(header, node);
    receiver(header, node);
    header.type(statedType(variable));
    return define(
        header,
        () ->
            header.kind() == DeclKind.PROPERTY
                ? accessorCode(node, header, accessors)
                : valueOf(node));
  }

  /** On lines of their own, the grammar puts them behind their property. */
  private static List<SyntaxNode> accessors(SyntaxNode property) {
    var found = new ArrayList<>(all(property, "getter"));
    found.addAll(all(property, "setter"));
    for (SyntaxNode next = property.nextNamed();
        next != null && (next.is("getter") || next.is("setter"));
        next = next.nextNamed()) {
      found.add(next);
    }
    return found;
  }

  private Node accessorCode(SyntaxNode node, Header property, List<SyntaxNode> accessors) {
    var parts = new ArrayList<Node>();
    Node value = valueOf(node);
    if (value != null) {
      parts.add(Node.of(Form.RETURN, value));
    }
    for (SyntaxNode each : accessors) {
      Supplier<Node> own = () -> Node.of(Form.NAME, property.name(), 0);
      SyntaxNode parameter = first(each.child("parameter_with_optional_type"));
      SyntaxNode body = each.child("function_body");
      parts.add(
          block(
              () -> {
                Node field = local(new Header(DeclKind.LOCAL, "field", 0), own.get());
                Node given = local(parameter, null, Node.of(Form.NAME, "field", 0));
                return group(
                    field,
                    given,
                    (each.is("getter") && value == null) ? functionBody(body) : group(body));
              }));
    }
    return group(parts);
  }

  private @Nullable Node valueOf(SyntaxNode property) {
    SyntaxNode delegate = property.child("property_delegate");
    if (delegate != null) {
      return Nodes.derived("delegate", lower(last(delegate)));
    }
    return property.has("=")
        ? lower(
            property.children().stream()
                .dropWhile(it -> !it.is("="))
                .skip(1)
                .findFirst()
                .orElse(null))
        : null;
  }

  private Header header(DeclKind kind, SyntaxNode node, @Nullable SyntaxNode name) {
    return modified(Header.of(kind, name, node), node, name);
  }

  private Header modified(Header header, SyntaxNode node, @Nullable SyntaxNode name) {
    List<Annotation> marks =
        Objects.requireNonNull(annotations).of(node, name == null ? node.start() : name.start());
    for (Annotation each : marks) {
      boolean isInert =
          KotlinLanguage.FRAMEWORKS.isInert("", each.name())
              || each.name().equals(Annotations.FUNCTIONAL);
      header
          .flag(Flag.TEST, KOTLIN.words("tests").contains(each.name()))
          .mark(Mark.FUNCTIONAL, each.name().equals(Annotations.FUNCTIONAL))
          .mark(Mark.UNLISTED, each.name().equals("Deprecated") && each.text().contains("HIDDEN"))
          .calledThrough("@" + each.name(), header.kind().isFunction() && !isInert);
      SpringWeb.marksOf(each).forEach(header::annotation);
      // What Java sees of it depends on these two.
      if (each.name().equals("JvmName")
          && !each.text().startsWith("@set:")
          && !each.string().isEmpty()) {
        header.annotation(Node.of(Form.GROUP, each.string(), 0));
      } else if (each.name().equals("JvmOverloads")) {
        header.annotation(Node.of(Form.GROUP, "@JvmOverloads", 0));
      }
    }
    if (!marks.isEmpty()) {
      header.span(Math.min(node.line(), node.tree().lineAt(marks.get(0).start())), node.endLine());
    }
    boolean isPrivate = says(node, "private");
    return header
        .ownMark(Nullness.NULLABLE, Nullness.isNullable(node))
        .flag(Flag.FILE_PRIVATE, isPrivate || (inCode() && !header.kind().isType()))
        .mark(Mark.PRIVATE, isPrivate)
        .mark(Mark.PROTECTED, says(node, "protected"))
        .mark(Mark.PROTOTYPE, says(node, "expect"))
        .calledThrough("its actual declarations", says(node, "expect") || isExpected(node))
        .ownMark(ACTUAL, says(node, "actual"))
        .mark(Mark.OVERRIDE, says(node, "override"));
  }
}
