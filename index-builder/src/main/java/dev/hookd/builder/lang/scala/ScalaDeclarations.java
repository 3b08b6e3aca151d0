package dev.hookd.builder.lang.scala;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Header;
import dev.hookd.builder.byname.Mark;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers a file of Scala: its packages, imports, types and members. */
final class ScalaDeclarations extends ScalaExpressions {
  /** Methods that the compiler calls for syntax that does not name them. */
  private static final Set<String> SUGARED = Set.of("apply", "unapply", "unapplySeq", "update");

  private static final Set<String> WITHOUT_MEMBERS =
      Set.of("Any", "AnyRef", "AnyVal", "Serializable");

  private static final Set<String> TYPE_NAMES =
      Set.of("type_identifier", "stable_type_identifier", "generic_type");

  @Override
  protected void lowerFile(SyntaxNode root, Header module) {
    statements(root.namedChildren());
  }

  private void statements(List<SyntaxNode> nodes) {
    for (SyntaxNode node : nodes) {
      if (node.is("package_clause") && node.field("body") == null) {
        namespace(dotted(node.field("name")), false, () -> statements(after(node)));
        return;
      }
      visit(node);
    }
  }

  @Override
  protected boolean lower(SyntaxNode node) {
    switch (node.type()) {
      case "package_clause", "package_object" ->
          namespace(dotted(node.field("name")), false, () -> visit(node.field("body")));
      case "import_declaration", "export_declaration" -> anImport(node);
      case "class_definition", "full_enum_case" ->
          type(node, header(node.has("case") ? DeclKind.RECORD : DeclKind.CLASS, node));
      case "trait_definition" -> type(node, header(DeclKind.TRAIT, node));
      case "enum_definition" -> type(node, header(DeclKind.ENUM, node));
      case "object_definition" -> type(node, header(DeclKind.CLASS, node).mark(Mark.OBJECT, true));
      case "given_definition" -> given(node);
      case "type_definition" ->
          define(header(DeclKind.TYPE_ALIAS, node).supertype(reference(node.field("type"))));
      case "simple_enum_case" ->
          define(header(DeclKind.CONSTANT, node), () -> visit(node.field("extend")));
      case "function_definition", "function_declaration" -> function(node);
      case "extension_definition" ->
          withLocals(
              () -> {
                node.fields("parameters").forEach(list -> named(list).forEach(this::parameter));
                visitAll(node.fields("body"));
              });
      case "val_definition", "var_definition", "val_declaration", "var_declaration" ->
          variable(node);
      case "instance_expression" -> creation(node);
      case "self_type" -> selfType(node);
      default -> {
        return lowerExpression(node);
      }
    }
    return true;
  }

  private void anImport(SyntaxNode node) {
    Node path = null;
    for (SyntaxNode child : node.children()) {
      if (child.is(",")) {
        importPath(path);
        path = null;
      } else if (child.is("identifier") || child.is("operator_identifier")) {
        path = path == null ? reference(child) : Sites.member(Form.USE, path, child);
      } else if (child.isNamed() && path != null) {
        for (SyntaxNode each : child.is("namespace_selectors") ? named(child) : List.of(child)) {
          selector(path.copy(), each);
        }
        path = null;
      }
    }
    importPath(path);
  }

  private void importPath(@Nullable Node path) {
    if (path != null) {
      imports(path.name(), path);
    }
  }

  private void selector(Node path, SyntaxNode selector) {
    if (selector.is("namespace_wildcard")) {
      imports("*", path);
      // The members of a value are not known, and may have any name.
      veil(isVeiled() || path.is(Form.LOCAL));
    } else if (selector.field("alias") != null) {
      imports(selector.fieldText("alias"), Sites.member(Form.USE, path, selector.field("name")));
    } else {
      importPath(Sites.member(Form.USE, path, selector));
    }
  }

  private void type(SyntaxNode node, Header header) {
    define(
        header,
        () -> {
          visit(node.field("type_parameters"));
          List<SyntaxNode> lists = node.fields("class_parameters");
          if (!lists.isEmpty() || node.is("class_definition")) {
            constructor(node, lists);
          }
          supertypes(header, named(node.field("extend")));
          visit(node.field("body"));
          visitAll(all(node, "ERROR"));
        });
  }

  private void constructor(SyntaxNode type, List<SyntaxNode> lists) {
    SyntaxNode name = type.field("name");
    SyntaxNode end = lists.isEmpty() ? name : last(lists);
    Header constructor = Header.of(DeclKind.CONSTRUCTOR, name, end == null ? type : end);
    define(constructor, () -> parameters(constructor, lists));
    for (SyntaxNode list : lists) {
      named(list).forEach(parameter -> define(header(DeclKind.FIELD, parameter)));
    }
  }

  private void supertypes(Header header, List<SyntaxNode> parts) {
    for (SyntaxNode part : parts) {
      if (part.is("compound_type")) {
        supertypes(header, part.namedChildren());
      } else if (TYPE_NAMES.contains(part.type())) {
        Node type = reference(part);
        if (WITHOUT_MEMBERS.contains(type.name())) {
          header.contract(type);
        } else {
          header.supertype(type);
        }
        SyntaxNode next = part.nextNamed();
        if (next != null && next.is("arguments")) {
          emit(Form.NEW, type.copy(), Sites.ANY);
        }
      } else if (part.is("arguments")) {
        // The new object's members are not in scope yet.
        block(
            () -> {
              veil(true);
              visit(part);
            });
      } else if (!part.type().endsWith("template_body")) {
        header.supertype(value(part));
      }
    }
  }

  private void creation(SyntaxNode node) {
    SyntaxNode body = node.child("template_body");
    if (body == null) {
      emit(Form.NEW, reference(node.firstNamed()), Sites.ANY);
      visitExcept(node, node.firstNamed());
    } else {
      Header header = Header.of(DeclKind.CLASS, null, node).label("new");
      supertypes(header, node.namedChildren());
      define(header, () -> visit(body));
    }
  }

  private void given(SyntaxNode node) {
    SyntaxNode body = node.field("body");
    boolean isObject = body != null && body.type().endsWith("template_body");
    Header header = header(isObject ? DeclKind.CLASS : variableKind(), node);
    header.mark(Mark.OBJECT, isObject).calledThrough("implicit search", true);
    if (isObject) {
      supertypes(header, node.fields("return_type").stream().filter(SyntaxNode::isNamed).toList());
    }
    define(
        header,
        () -> {
          node.fields("parameters").forEach(list -> named(list).forEach(this::parameter));
          visit(body);
        });
  }

  /** A self type brings members that the trait does not inherit. */
  private void selfType(SyntaxNode node) {
    local(node.firstNamed());
    Header type = owner();
    if (type != null && node.has(":")) {
      type.supertype(value(last(node.namedChildren())));
    }
  }

  private void function(SyntaxNode node) {
    SyntaxNode name = node.field("name");
    SyntaxNode parent = node.parent();
    boolean isExtension = parent != null && parent.is("extension_definition");
    Header header =
        name != null && name.text().equals("this")
            ? new Header(DeclKind.CONSTRUCTOR, typeName(), name.line(), node)
            : header(isExtension ? DeclKind.METHOD : functionKind(), node);
    header
        .flag(Flag.ABSTRACT, node.field("body") == null)
        .calledThrough("implicit search", has(node, "implicit"))
        .calledThrough(
            "syntax that does not name it",
            SUGARED.contains(header.name()) || header.name().startsWith("unary_"));
    define(
        header,
        () -> {
          visit(node.child("type_parameters"));
          parameters(header, all(node, "parameters"));
          visit(node.field("return_type"));
          visit(node.field("body"));
          visitAll(all(node, "ERROR"));
        });
  }

  /** Java passes all the lists as one, so those after the first are optional and not absent. */
  private void parameters(Header header, List<SyntaxNode> lists) {
    for (SyntaxNode list : lists) {
      for (SyntaxNode parameter : named(list)) {
        boolean isOptional =
            parameter.field("default_value") != null
                || !list.equals(lists.get(0))
                || list.has("implicit")
                || list.has("using");
        String type = parameter.fieldText("type");
        header.parameter("", type, isOptional, type.endsWith("*"));
        parameter(parameter);
      }
    }
  }

  private void parameter(SyntaxNode parameter) {
    visitExcept(parameter, parameter.field("name"));
    local(parameter.field("name"));
  }

  private void variable(SyntaxNode node) {
    SyntaxNode pattern = node.field(node.type().endsWith("definition") ? "pattern" : "name");
    if (inCode() || pattern == null) {
      pattern(pattern);
      visitExcept(node, pattern);
      return;
    }
    List<SyntaxNode> names =
        pattern.leaves().stream().filter(each -> each.is("identifier")).toList();
    for (SyntaxNode name : names) {
      Header header = marked(Header.of(variableKind(), name, node), node);
      define(header, name.equals(names.get(0)) ? () -> visitExcept(node, pattern) : () -> {});
    }
    if (names.isEmpty()) {
      visitExcept(node, pattern);
    }
  }

  private Header header(DeclKind kind, SyntaxNode node) {
    return marked(Header.of(kind, node.field("name"), node), node);
  }

  /** In a package, what is private can be named by the package's other files. */
  private Header marked(Header header, SyntaxNode node) {
    for (SyntaxNode annotation : all(node, "annotation")) {
      header.flag(Flag.TEST, annotation.fieldText("name").equals("Test"));
    }
    return header
        .privateToFile(inType() && has(node, "private"))
        .mark(Mark.OVERRIDE, has(node, "override"));
  }

  private static boolean has(SyntaxNode node, String modifier) {
    SyntaxNode modifiers = node.child("modifiers");
    return modifiers != null
        && modifiers.children().stream().anyMatch(each -> each.text().equals(modifier));
  }
}
