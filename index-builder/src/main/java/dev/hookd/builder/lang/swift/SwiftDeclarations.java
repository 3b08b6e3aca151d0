package dev.hookd.builder.lang.swift;

import dev.hookd.builder.byname.Header;
import dev.hookd.builder.byname.Keys;
import dev.hookd.builder.byname.Mark;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers a file of Swift: its imports, types, extensions and members. */
final class SwiftDeclarations extends SwiftExpressions {
  private static final Set<String> REGISTRATIONS = Set.of("objc", "IBAction", "Test");

  /** The name of the member that stands for a module's import. */
  static String importOfModule(String module) {
    return "import " + module;
  }

  @Override
  protected boolean lower(SyntaxNode node) {
    switch (node.type()) {
      case "import_declaration" -> {
        SyntaxNode path = node.child("identifier");
        String module = path == null ? "" : dotted(path.firstNamed());
        importsAtTop(importOfModule(module), Sites.text(module));
      }
      case "class_declaration", "protocol_declaration" -> type(node);
      case "typealias_declaration" ->
          define(
              header(DeclKind.TYPE_ALIAS, node.field("name"), node)
                  .supertype(reference(node.child("user_type"))));
      case "associatedtype_declaration" ->
          define(header(DeclKind.TYPE_ALIAS, node.field("name"), node).supertype(value(null)));
      case "function_declaration", "protocol_function_declaration" -> {
        SyntaxNode name = node.field("name");
        boolean isOperator = name != null && !name.is("simple_identifier");
        function(
            node, header(functionKind(), name, node).calledThrough("operator syntax", isOperator));
      }
      case "init_declaration" -> constructor(node);
      case "deinit_declaration" -> implicit(node, "deinit", "deallocation");
      case "subscript_declaration" -> implicit(node, "subscript", "subscript syntax");
      case "property_declaration", "protocol_property_declaration" -> property(node);
      case "enum_entry" -> {
        node.fields("name").forEach(name -> define(Header.of(DeclKind.CONSTANT, name, node)));
        visitAll(node.fields("data_contents"));
      }
      default -> {
        return lowerExpression(node);
      }
    }
    return true;
  }

  private void type(SyntaxNode node) {
    SyntaxNode name = node.field("name");
    DeclKind kind =
        switch (node.fieldText("declaration_kind")) {
          case "extension" -> DeclKind.EXTENSION;
          case "protocol" -> DeclKind.INTERFACE;
          case "struct" -> DeclKind.STRUCT;
          case "enum" -> DeclKind.ENUM;
          default -> DeclKind.CLASS;
        };
    boolean isExtension = kind == DeclKind.EXTENSION;
    Header header = isExtension ? Header.of(kind, null, node) : header(kind, name, node);
    for (SyntaxNode specifier : all(node, "inheritance_specifier")) {
      header.supertype(reference(specifier.firstNamed()));
    }
    Runnable inside =
        () -> {
          visit(node.child("type_parameters"));
          // A constraint such as `where Self: View` brings members of its own.
          veil(isExtension && node.has("type_constraints"));
          visit(node.field("body"));
          visitAll(all(node, "ERROR"));
        };
    if (isExtension) {
      visit(name);
      String path =
          String.join(".", all(name, "type_identifier").stream().map(Sites::plain).toList());
      extend(header.qualifier(path), path, inside);
    } else {
      define(header, inside);
    }
  }

  private void constructor(SyntaxNode node) {
    Header header = header(DeclKind.CONSTRUCTOR, node.child("init"), node);
    Header type = owner();
    if (type != null && type.kind() == DeclKind.EXTENSION) {
      header.publishAs(Keys.addedConstructors(typeName()));
    }
    function(node, header);
  }

  private void implicit(SyntaxNode node, String keyword, String means) {
    function(node, header(DeclKind.METHOD, node.child(keyword), node).calledThrough(means, true));
  }

  private void function(SyntaxNode node, Header header) {
    header.flag(Flag.ABSTRACT, node.field("body") == null && !node.has("computed_property"));
    define(
        header,
        () -> {
          for (SyntaxNode child : node.namedChildren()) {
            if (child.is("parameter")) {
              parameter(header, child);
            } else if (!child.is("simple_identifier") || !child.fieldName().equals("name")) {
              visit(child);
            }
          }
        });
  }

  private void parameter(Header header, SyntaxNode parameter) {
    List<SyntaxNode> names = all(parameter, "simple_identifier");
    String label = names.isEmpty() ? "_" : Sites.plain(names.get(0));
    SyntaxNode type = last(parameter.namedChildren());
    SyntaxNode next = parameter.nextNamed();
    header.parameter(
        label.equals("_") ? "" : label,
        (label.equals("_") ? "" : label + ": ") + (type == null ? "" : type.text()),
        next != null && next.fieldName().equals("default_value"),
        parameter.has("..."));
    local(last(names));
    visit(type);
  }

  private void property(SyntaxNode node) {
    List<SyntaxNode> patterns = all(node, "pattern");
    Runnable rest =
        () ->
            node.namedChildren().stream().filter(each -> !each.is("pattern")).forEach(this::visit);
    if (inCode() || patterns.isEmpty()) {
      rest.run();
      visitAll(patterns);
      return;
    }
    boolean isComputed = node.has("computed_property") || node.has("willset_didset_block");
    for (SyntaxNode pattern : patterns) {
      DeclKind kind = isComputed ? DeclKind.PROPERTY : variableKind();
      Header header = header(kind, pattern.child("simple_identifier"), node);
      define(header, pattern.equals(patterns.get(0)) ? rest : () -> {});
    }
  }

  private static Header header(DeclKind kind, @Nullable SyntaxNode name, SyntaxNode node) {
    Header header =
        Header.of(kind, name, node).flag(Flag.STATIC, kind.isFunction() && node.has("class"));
    for (SyntaxNode modifier : named(node.child("modifiers"))) {
      String word = modifier.is("attribute") ? dotted(modifier.firstNamed()) : modifier.text();
      header
          .flag(Flag.STATIC, word.equals("static") || word.equals("class"))
          .flag(Flag.TEST, word.equals("Test") || word.equals("Suite"))
          .privateToFile(word.equals("private") || word.equals("fileprivate"))
          .mark(Mark.OVERRIDE, word.equals("override"))
          .calledThrough("@" + word, kind.isFunction() && REGISTRATIONS.contains(word));
    }
    return header;
  }
}
