package dev.hookd.builder.lang.go;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Header;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Nodes;
import dev.hookd.builder.typed.code.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lowers a file and its declarations. */
final class Declarations extends Statements {
  private final String path;

  Declarations(String path) {
    super(path);
    this.path = path;
  }

  @Override
  protected boolean knowsAllSyntax() {
    return true;
  }

  @Override
  protected String moduleName(SyntaxNode root) {
    return Syntax.plain(Syntax.first(root.child("package_clause")));
  }

  @Override
  protected Node lowerFile(SyntaxNode root, Header module) {
    SyntaxNode clause = root.child("package_clause");
    List<String> comments =
        clause == null
            ? List.of()
            : clause.commentsBefore().stream().map(SyntaxNode::text).toList();
    module.annotation(Packages.platforms(Platforms.of(path, comments)));
    module.publishAs(Packages.files(folder));
    return namespace(
        Packages.namespaceOfFile(path, module.name()),
        false,
        () -> {
          var members = new ArrayList<Node>();
          addTopLevel(root, module, members);
          members.addAll(notices.declarations());
          return group(members);
        });
  }

  @Override
  protected @Nullable Node lowerKnown(SyntaxNode node) {
    Node known = expression(node);
    return known != null
        ? known
        : switch (node.type()) {
          case "function_declaration" -> function(node);
          case "method_declaration" -> methodOfType(node);
          case "type_spec", "type_alias" -> typeDeclaration(node);
          case "var_spec" -> values(node, node);
          case "const_declaration" -> constants(node);
          default -> statement(node);
        };
  }

  private void addTopLevel(SyntaxNode parent, Header module, List<Node> members) {
    for (SyntaxNode node : parent.namedChildren()) {
      switch (node.type()) {
        case "package_clause" -> {}
        case "ERROR", "import_declaration", "import_spec_list" ->
            addTopLevel(node, module, members);
        case "import_spec" -> {
          String target = node.fieldText("path").replace("\"", "").replace("`", "");
          notices.ofImport(target);
          module.annotation(Packages.importOf(target, node.fieldText("name")));
        }
        default -> members.add(lower(node));
      }
    }
  }

  private Decl function(SyntaxNode node) {
    Header function = typeParameters(header(DeclKind.FUNCTION, node.field("name")), node);
    for (SyntaxNode comment : node.commentsBefore()) {
      function.calledThrough("//go:wasmexport", comment.text().startsWith("//go:wasmexport "));
    }
    return defineByPath(function, signatureAndBody(function, node));
  }

  /** In {@code func (s Stack[E])}, E is an alias of Stack's own parameter. */
  private Decl methodOfType(SyntaxNode node) {
    SyntaxNode declared = Syntax.first(node.field("receiver"));
    Node type = type(Syntax.field(declared, "type"));
    Header method = method(node).qualifier(type.name());
    List<Node> arguments = Nodes.typeArguments(type);
    for (int i = 0; i < arguments.size(); i++) {
      Node parameter = GoForms.at(i, GoForms.TYPE_PARAMETER, Node.of(Form.TYPE, type.name(), 0));
      var alias = new Header(DeclKind.TYPE_ALIAS, arguments.get(i).name(), 0).type(parameter);
      method.annotation(alias.flag(Flag.HIDDEN, true).build(null));
    }
    Header receiver = header(DeclKind.PARAMETER, Syntax.field(declared, "name"));
    method.parameter(receiver.flag(Flag.RECEIVER, true).type(type).build(null));
    method.publishAs(Packages.methodsOf(Keys.join(currentNamespace(), type.name())));
    return defineByPath(method, signatureAndBody(method, node));
  }

  private Decl typeDeclaration(SyntaxNode spec) {
    SyntaxNode definition = spec.field("type");
    DeclKind kind = spec.is("type_alias") ? DeclKind.TYPE_ALIAS : DeclKind.TYPE;
    if (kind == DeclKind.TYPE && definition != null && definition.is("struct_type")) {
      kind = DeclKind.STRUCT;
    } else if (kind == DeclKind.TYPE && definition != null && definition.is("interface_type")) {
      kind = DeclKind.INTERFACE;
    }
    Header type = typeParameters(header(kind, spec.field("name")).span(spec), spec);
    Node members = null;
    if (definition != null && (kind == DeclKind.STRUCT || kind == DeclKind.INTERFACE)) {
      members = members(type, definition);
    } else {
      type.type(type(definition));
    }
    return defineByPath(type, members);
  }

  /** A constant without a value repeats the last one's type and value. */
  private Node constants(SyntaxNode node) {
    var declared = new ArrayList<Node>();
    SyntaxNode repeated = null;
    for (SyntaxNode spec : node.namedChildren()) {
      repeated = spec.field("value") != null || repeated == null ? spec : repeated;
      declared.add(spec.is("const_spec") ? values(spec, repeated) : lower(spec));
    }
    return group(declared);
  }

  private Node values(SyntaxNode spec, SyntaxNode source) {
    int count = namedIn(spec, "name").size();
    var values = new ArrayList<Node>();
    for (SyntaxNode value : Syntax.named(source.field("value"))) {
      values.add(source.equals(spec) ? lower(value) : Nodes.silent(lower(shared(value, false))));
    }
    // A global that holds its own value is its calls' caller, and is tracked on its own.
    if (!values.isEmpty() && (inCode() || values.size() != count)) {
      return distributed(values, count, variables(spec, source));
    }
    var each = variables(spec, source);
    return group(
        IntStream.range(0, count)
            .mapToObj(i -> each.apply(i, values.isEmpty() ? null : values.get(i)))
            .toList());
  }

  /** Declares the variable at a position, given its value. */
  private BiFunction<Integer, @Nullable Node, Node> variables(SyntaxNode spec, SyntaxNode source) {
    DeclKind kind = spec.is("const_spec") ? DeclKind.CONSTANT : DeclKind.VARIABLE;
    List<SyntaxNode> names = namedIn(spec, "name");
    SyntaxNode type = source.field("type");
    return (i, value) -> {
      Header variable = header(inCode() ? DeclKind.LOCAL : kind, names.get(i)).span(spec);
      variable.type(type == null ? null : type(shared(type, i == 0 && source.equals(spec))));
      if (!inCode() && variable.name().isEmpty()) {
        variable.publishAs(Packages.blanks(folder));
      }
      return inCode() ? variable(variable, value) : defineByPath(variable, value);
    };
  }
}
