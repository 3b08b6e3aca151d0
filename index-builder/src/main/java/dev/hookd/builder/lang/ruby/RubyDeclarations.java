package dev.hookd.builder.lang.ruby;

import static dev.hookd.builder.typed.code.Syntax.dotted;
import static dev.hookd.builder.typed.code.Syntax.first;
import static dev.hookd.builder.typed.code.Syntax.named;

import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Header;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.builder.typed.code.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lowers a file of Ruby: its classes, modules, constants and methods. */
final class RubyDeclarations extends RubyMacros {
  private static final Pattern RUNS_ITS_BLOCK = Pattern.compile("_(?:eval|exec)[( ][^\\n&]*+&");
  private static final Set<String> CLASS_MAKERS = Set.of("Class.new", "Struct.new", "Data.define");

  /** The path of the class or module in which constants are defined, even from inside a block. */
  private String home = "";

  private final boolean isSchema;

  RubyDeclarations(boolean isSchema) {
    this.isSchema = isSchema;
  }

  @Override
  protected Node lowerFile(SyntaxNode root, Header module) {
    if (!isSchema) {
      return super.lowerFile(root, module);
    }
    return group(
        named(root).stream()
            .flatMap(schema -> statementsIn(schema).stream())
            .filter(call -> call.fieldText("method").equals("create_table"))
            .map(this::table)
            .toList());
  }

  private static List<SyntaxNode> statementsIn(SyntaxNode call) {
    return named(Syntax.field(call.field("block"), "body"));
  }

  /** A table is a module that its model is taken to include, with a field for each column. */
  private Node table(SyntaxNode call) {
    SyntaxNode name = first(call.field("arguments"));
    if (name == null) {
      return Nodes.unknown();
    }
    Header table = new Header(DeclKind.TYPE, word(name), name.line()).span(call);
    return define(
        table.publishAs(Columns.KEY).publishAs(Columns.keyOfTable(word(name))),
        () -> group(statementsIn(call).stream().map(this::column).toList()));
  }

  private Node column(SyntaxNode call) {
    SyntaxNode name = first(call.field("arguments"));
    boolean isColumn = !call.fieldText("method").matches("index|\\w+_constraint");
    return name != null && name.is("string") && isColumn
        ? define(new Header(DeclKind.FIELD, word(name), name.line()).span(call))
        : Nodes.unknown();
  }

  @Override
  protected @Nullable Node lowerKnown(SyntaxNode node) {
    return switch (node.type()) {
      case "class" -> type(node, DeclKind.CLASS);
      case "module" -> type(node, DeclKind.TYPE);
      case "singleton_class" -> singletonClass(node);
      case "method", "singleton_method" -> method(node);
      case "alias" -> alias(node, node.field("name"), node.field("alias"));
      case "identifier" ->
          Objects.requireNonNullElseGet(macro(node), () -> bareName(node.text(), node.line()));
      default -> expression(node);
    };
  }

  private Node type(SyntaxNode node, DeclKind kind) {
    SyntaxNode written = node.field("name");
    boolean isQualified = written != null && written.is("scope_resolution");
    SyntaxNode name = isQualified ? Syntax.field(written, "name") : written;
    String qualifier = isQualified ? dotted(Syntax.field(written, "scope")) : "";
    Header header = Header.of(kind, name, node).qualifier(qualifier);
    SyntaxNode superclass = first(node.field("superclass"));
    // A module that thousands of files open only to nest something would have as many parts.
    header.mark(Mark.OPEN, superclass != null || !onlyNests(node.field("body")));
    String outer = home;
    String base = written != null && written.text().startsWith("::") ? "" : home;
    Node above = superclass == null ? null : Constants.outside(lower(superclass));
    home = Keys.join(Keys.join(base, qualifier).replaceFirst("\\.$", ""), header.name());
    if (isQualified) {
      header.publishAs(Keys.namespace(home.substring(0, Math.max(0, home.lastIndexOf('.')))));
    }
    Node type = defineType(header, above, node.field("body"), home);
    home = outer;
    return type;
  }

  private static boolean onlyNests(@Nullable SyntaxNode body) {
    return named(body).stream().allMatch(each -> each.is("class") || each.is("module"));
  }

  private Node defineType(
      Header header, @Nullable Node superclass, @Nullable SyntaxNode body, String path) {
    Body outer = open;
    open = new Body(header);
    Supplier<@Nullable Node> inside =
        () -> {
          Node code = with(Self.CLASS, new HashSet<>(), () -> group(body));
          Collections.reverse(open.included);
          open.included.forEach(header::supertype);
          if (superclass != null) {
            header.supertype(superclass);
          }
          return code;
        };
    Node type = define(header.path(path), inside);
    open = outer;
    return type;
  }

  /** A constant may hold a class that is made on the spot, with members that cannot be seen. */
  @Override
  Node defineConstant(SyntaxNode whole, SyntaxNode name, @Nullable SyntaxNode value) {
    String path = Keys.join(home, name.text());
    if (value != null
        && value.is("call")
        && CLASS_MAKERS.contains(value.fieldText("receiver") + "." + value.fieldText("method"))) {
      Node arguments = lower(value.field("arguments"));
      Header header = Header.of(DeclKind.CLASS, name, whole).mark(Mark.OPEN, true);
      Node above =
          value.fieldText("receiver").equals("Class") ? Nodes.unknown() : Nodes.builtin("Struct");
      return group(
          arguments, defineType(header, above, Syntax.field(value.field("block"), "body"), path));
    }
    return define(Header.of(DeclKind.CONSTANT, name, whole).publishAs(path), () -> lower(value));
  }

  private Node singletonClass(SyntaxNode node) {
    if (!node.fieldText("value").equals("self") || !inType()) {
      return closure(node, Self.UNKNOWN);
    }
    open.isSingleton = true;
    Node members = with(Self.UNKNOWN, new HashSet<>(), () -> group(node.field("body")));
    open.isSingleton = false;
    return members;
  }

  private Node method(SyntaxNode node) {
    SyntaxNode object = node.field("object");
    SyntaxNode name = node.field("name");
    boolean isStatic = object != null || open.isSingleton;
    boolean isOwn = object == null || object.is("self") || object.text().equals(open.type.name());
    boolean isConstructor = !isStatic && node.fieldText("name").equals(RubyLanguage.CONSTRUCTOR);
    DeclKind kind = inType() || inCode() || isStatic ? DeclKind.METHOD : DeclKind.FUNCTION;
    Header header =
        Header.of(isConstructor ? DeclKind.CONSTRUCTOR : kind, name, node)
            .flag(Flag.STATIC, isStatic)
            .mark(Mark.INFERRED, true)
            .calledThrough("operator syntax", name != null && name.is("operator"));
    if (RUNS_ITS_BLOCK.matcher(node.text()).find()) {
      header
          .publishAs(RubyDialect.REBINDING)
          .publishAs(RubyDialect.REBINDING + "." + header.name());
    }
    // A method that is defined in a block, or on another object, has an owner that is not known.
    boolean isAdrift = inCode() || !isOwn;
    Self inside = isAdrift || !inType() ? Self.UNKNOWN : isStatic ? Self.CLASS : Self.INSTANCE;
    Self actual = kind == DeclKind.FUNCTION ? Self.MAIN : inside;
    Supplier<Node> method =
        () -> define(header, () -> with(actual, new HashSet<>(), () -> code(node, header)));
    return group(isAdrift ? block(method) : method.get());
  }

  /** It has the value of its last statement. */
  private Node code(SyntaxNode method, Header header) {
    var code =
        new ArrayList<>(
            List.of(open.isPrivate ? Nodes.unknown() : Rails.startOf(header, open.type)));
    named(method.field("parameters")).forEach(each -> code.add(parameter(header, each)));
    SyntaxNode body = method.field("body");
    List<Node> statements =
        body != null && body.is("body_statement") ? lowerAll(named(body)) : List.of(lower(body));
    if (!statements.isEmpty()) {
      code.addAll(statements.subList(0, statements.size() - 1));
      code.add(Node.of(Form.RETURN, statements.get(statements.size() - 1)));
    }
    return group(code);
  }

  private Node parameter(Header method, SyntaxNode parameter) {
    if (parameter.is("block_parameter")) {
      return declare(parameter, true);
    }
    boolean isVariadic = parameter.type().contains("splat") || parameter.is("forward_parameter");
    boolean isOptional = !parameter.is("identifier") && !parameter.is("destructured_parameter");
    String name = parameter.is("identifier") ? parameter.text() : parameter.fieldText("name");
    Node fallback = lower(parameter.field("value"));
    locals.add(name);
    method.parameter(
        new Header(DeclKind.PARAMETER, name, parameter.line())
            .label(parameter.field("value") == null ? parameter.text() : name)
            .flag(Flag.OPTIONAL, isOptional)
            .flag(Flag.VARIADIC, isVariadic)
            .build(null));
    return parameter.is("destructured_parameter") ? declare(parameter, true) : fallback;
  }
}
