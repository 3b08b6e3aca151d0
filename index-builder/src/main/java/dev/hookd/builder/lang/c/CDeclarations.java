package dev.hookd.builder.lang.c;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Header;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers a file of C or C++: its includes, namespaces, types and variables. */
final class CDeclarations extends CFunctions {
  CDeclarations(String path) {
    super(path);
  }

  @Override
  protected boolean lower(SyntaxNode node) {
    switch (node.type()) {
      case "preproc_include" -> include(node);
      case "preproc_def", "preproc_function_def" -> macro(node);
      case "preproc_arg" -> scanText(node);
      case "function_definition" -> definition(node);
      case "declaration", "field_declaration" -> declaration(node);
      case "type_definition" -> typedef(node);
      case "alias_declaration" -> alias(node, node.field("name"), aliased(node.field("type")));
      case "struct_specifier", "union_specifier" -> type(node, DeclKind.STRUCT, node.field("name"));
      case "class_specifier" -> type(node, DeclKind.CLASS, node.field("name"));
      case "enum_specifier" -> type(node, DeclKind.ENUM, node.field("name"));
      case "enumerator" ->
          define(
              Header.of(DeclKind.CONSTANT, node.field("name"), node),
              () -> visit(node.field("value")));
      case "namespace_definition" -> namespace(node);
      case "using_declaration" -> {
        Node target = reference(last(node.namedChildren()));
        imports(node.has("namespace") || node.has("enum") ? "*" : target.name(), target);
      }
      case "template_declaration" -> withLocals(() -> visitChildren(node));
      case "type_parameter_declaration",
          "variadic_type_parameter_declaration",
          "optional_type_parameter_declaration" ->
          local(node.firstNamed());
      case "parameter_declaration", "optional_parameter_declaration", "for_range_loop" ->
          variableWithRest(node);
      case "compound_statement", "for_statement", "if_statement", "lambda_expression" ->
          block(node);
      case "catch_clause" -> block(node);
      case "ERROR" -> broken(node);
      default -> {
        return lowerExpression(node);
      }
    }
    return true;
  }

  private void include(SyntaxNode node) {
    SyntaxNode path = node.field("path");
    if (path != null && !path.is("identifier") && path.text().length() > 2) {
      importsAtTop(Linkage.INCLUDE, Sites.text(path.text()));
    }
  }

  private void definition(SyntaxNode node) {
    Declarator declarator = Declarator.of(node.field("declarator"));
    SyntaxNode body = node.field("body");
    if (declarator.function() == null) {
      // A macro that opens a block, as in `FOR_EACH(item) {`.
      SyntaxNode type = node.field("type");
      SyntaxNode written = node.field("declarator");
      if (type != null && written != null && written.is("parenthesized_declarator")) {
        emit(Form.CALL, reference(type), Sites.ANY);
        scanText(written);
        visit(body);
      } else {
        visitChildren(node);
      }
    } else {
      function(node, declarator, body == null ? node.child("try_statement") : body);
    }
  }

  /** Finds the functions whose heads and bodies the grammar could not put together. */
  private void broken(SyntaxNode error) {
    List<SyntaxNode> children = error.namedChildren();
    for (int i = 0; i < children.size(); i++) {
      SyntaxNode child = children.get(i);
      SyntaxNode next = i + 1 < children.size() ? children.get(i + 1) : null;
      Declarator declarator = Declarator.of(child);
      if (declarator.function() != null && next != null && next.is("compound_statement")) {
        function(child, declarator, next);
        i++;
      } else if (declarator.function() != null) {
        scanText(child);
      } else {
        visit(child);
      }
    }
  }

  private void declaration(SyntaxNode node) {
    SyntaxNode type = node.field("type");
    boolean declaresVariables = node.fields("declarator").isEmpty();
    for (SyntaxNode each : node.fields("declarator")) {
      Declarator declarator = Declarator.of(each);
      if (declarator.function() != null && !inCode()) {
        function(node, declarator, null);
        if (type == null && Token.looksLikeMacro(each.fieldText("declarator"))) {
          scanText(each);
        }
      } else {
        declaresVariables = true;
        variable(node, each, declarator);
      }
    }
    if (declaresVariables) {
      visit(type);
      visitAll(all(node, "ERROR"));
    }
  }

  private void variable(SyntaxNode node, SyntaxNode whole, Declarator declarator) {
    SyntaxNode value = whole.is("init_declarator") ? whole.field("value") : null;
    SyntaxNode name = declarator.simpleName();
    Runnable initialise =
        () -> {
          construct(node, declarator, value);
          visit(value);
          visit(node.field("default_value"));
          visit(whole.field("size"));
          if (declarator.function() != null) {
            // In code, `Lock guard(mutex);` reads as a prototype.
            SyntaxNode arguments = declarator.function().field("parameters");
            if (arguments != null) {
              scanText(arguments);
            }
          }
        };
    if (inCode()) {
      initialise.run();
      boolean isPrototype =
          declarator.function() != null && (isPlainC || hasStorage(node, "extern"));
      if (!isPrototype) {
        declareLocals(name);
      }
    } else {
      Header header =
          Header.of(variableKind(), name, node)
              .flag(Flag.HIDDEN, hasStorage(node, "extern") || !declarator.qualifiers().isEmpty())
              .flag(Flag.FILE_PRIVATE, isInternal(node));
      define(header, initialise);
    }
  }

  private void construct(SyntaxNode node, Declarator declarator, @Nullable SyntaxNode value) {
    SyntaxNode type = node.field("type");
    boolean isClass = type != null && !type.type().endsWith("specifier");
    if (isPlainC
        || !isClass
        || declarator.isIndirect()
        || node.is("field_declaration")
        || hasStorage(node, "extern")) {
      return;
    }
    SyntaxNode function = declarator.function();
    SyntaxNode arguments = function == null ? value : function.field("parameters");
    if (arguments == null || arguments.type().endsWith("_list")) {
      emit(Form.NEW_IF_TYPE, reference(type), count(arguments));
    }
  }

  private void variableWithRest(SyntaxNode node) {
    Runnable inside =
        () -> {
          SyntaxNode declarator = node.field("declarator");
          declareLocals(Declarator.of(declarator).name());
          visitExcept(node, declarator);
        };
    if (node.is("for_range_loop")) {
      block(inside);
    } else {
      inside.run();
    }
  }

  private void declareLocals(@Nullable SyntaxNode name) {
    if (name != null && name.is("structured_binding_declarator")) {
      name.namedChildren().forEach(this::local);
    } else {
      local(name);
    }
  }

  private void typedef(SyntaxNode node) {
    SyntaxNode type = node.field("type");
    boolean hasBody = type != null && type.field("body") != null;
    String tag = type == null ? "" : type.fieldText("name");
    boolean isLowered = false;
    for (SyntaxNode each : node.fields("declarator")) {
      if (type != null && hasBody && tag.isEmpty() && each.is("type_identifier") && !isLowered) {
        type(type, type.is("enum_specifier") ? DeclKind.ENUM : DeclKind.STRUCT, each);
        isLowered = true;
      } else if (!each.text().equals(tag)) {
        boolean isPlain = each.is("type_identifier") && type != null;
        SyntaxNode target = isPlain && type != null && hasBody ? type.field("name") : type;
        alias(node, Declarator.of(each).name(), isPlain ? target : null);
      }
    }
    if (!isLowered) {
      visit(type);
    }
  }

  private static @Nullable SyntaxNode aliased(@Nullable SyntaxNode descriptor) {
    return descriptor == null || descriptor.field("declarator") != null
        ? null
        : descriptor.field("type");
  }

  private void alias(SyntaxNode node, @Nullable SyntaxNode name, @Nullable SyntaxNode target) {
    define(Header.of(DeclKind.TYPE_ALIAS, name, node).supertype(reference(target)));
  }

  private void type(SyntaxNode node, DeclKind kind, @Nullable SyntaxNode written) {
    SyntaxNode body = node.field("body");
    if (body == null) {
      emit(Form.TYPE, reference(written), Sites.ANY);
      return;
    }
    var declarator = new Declarator(written, null, false);
    boolean isOpenEnum = kind == DeclKind.ENUM && !node.has("class") && !node.has("struct");
    Header header =
        Header.of(kind, declarator.simpleName(), node)
            .span(node.line(), node.endLine())
            .qualifier(
                String.join(".", declarator.qualifiers().stream().map(SyntaxNode::text).toList()))
            .transparent(isOpenEnum);
    for (SyntaxNode base : named(node.child("base_class_clause"))) {
      if (!base.is("access_specifier")) {
        header.supertype(reference(base));
      }
    }
    define(header, () -> visitChildren(body));
  }

  private void namespace(SyntaxNode node) {
    SyntaxNode name = node.field("name");
    if (name == null || node.has("inline")) {
      boolean wasUnnamed = inUnnamedNamespace;
      inUnnamedNamespace |= name == null;
      visit(node.field("body"));
      inUnnamedNamespace = wasUnnamed;
    } else {
      namespaces(dotted(name), true, () -> visit(node.field("body")));
    }
  }
}
