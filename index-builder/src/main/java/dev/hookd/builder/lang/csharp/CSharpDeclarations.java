package dev.hookd.builder.lang.csharp;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Header;
import dev.hookd.builder.byname.Keys;
import dev.hookd.builder.byname.Mark;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Lowers a file of C#: its namespaces, types and members. */
final class CSharpDeclarations extends CSharpExpressions {
  private static final Set<String> TESTS =
      Set.of(
          "Test", "TestCase", "TestCaseSource", "Fact", "Theory", "TestMethod", "DataTestMethod");
  private static final Set<String> INERT =
      Set.of("Obsolete", "MethodImpl", "SuppressMessage", "Pure", "Conditional", "DllImport");
  private static final Pattern INTERFACE_NAME = Pattern.compile("I\\p{Lu}.*");

  private boolean inPartialType;

  @Override
  protected void lowerFile(SyntaxNode root, Header module) {
    visitUpToNamespace(root.namedChildren());
    if (createsUnnamed) {
      module.publishAs(Keys.UNNAMED_CREATIONS);
    }
  }

  private void visitUpToNamespace(List<SyntaxNode> nodes) {
    for (SyntaxNode node : nodes) {
      if (node.is("file_scoped_namespace_declaration")) {
        namespaces(dotted(node.field("name")), false, () -> visitAll(after(node)));
        return;
      }
      visit(node);
    }
  }

  @Override
  protected boolean lower(SyntaxNode node) {
    switch (node.type()) {
      case "using_directive" -> using(node);
      case "namespace_declaration" ->
          namespaces(dotted(node.field("name")), false, () -> visit(node.field("body")));
      case "class_declaration" -> type(node, DeclKind.CLASS);
      case "struct_declaration" -> type(node, DeclKind.STRUCT);
      case "interface_declaration" -> type(node, DeclKind.INTERFACE);
      case "record_declaration" -> type(node, DeclKind.RECORD);
      case "enum_declaration" -> type(node, DeclKind.ENUM);
      case "delegate_declaration" -> define(header(DeclKind.TYPE, node));
      case "method_declaration" -> function(node, header(DeclKind.METHOD, node));
      case "local_function_statement" ->
          function(node, header(DeclKind.FUNCTION, node).privateToFile(true));
      case "constructor_declaration" -> function(node, header(DeclKind.CONSTRUCTOR, node));
      case "property_declaration", "event_declaration" ->
          function(node, header(DeclKind.PROPERTY, node));
      case "enum_member_declaration" -> function(node, header(DeclKind.CONSTANT, node));
      case "destructor_declaration" -> implicit(node, "~" + typeName(), "finalization");
      case "indexer_declaration" -> implicit(node, "this[]", "index syntax");
      case "operator_declaration" ->
          implicit(node, "operator" + node.fieldText("operator"), "operator syntax");
      case "conversion_operator_declaration" ->
          implicit(node, "operator " + node.fieldText("type"), "conversion");
      case "field_declaration", "event_field_declaration" -> fields(node);
      case "accessor_declaration" -> {
        local("value");
        visitChildren(node);
      }
      case "constructor_initializer" -> {
        delegate(node.has("base") ? Form.SUPER : Form.SELF, node, node.child("argument_list"));
        visitChildren(node);
      }
      case "attribute" -> attribute(node);
      default -> {
        return lowerExpression(node);
      }
    }
    return true;
  }

  private void using(SyntaxNode node) {
    String alias = node.fieldText("name");
    Node target = reference(last(node.namedChildren()));
    if (node.has("global")) {
      importsEverywhere(alias.isEmpty() ? "*" : alias, target);
    } else {
      imports(alias.isEmpty() ? "*" : alias, target);
    }
  }

  private void attribute(SyntaxNode node) {
    SyntaxNode written = node.field("name");
    String name = Keys.lastName(dotted(written));
    String full = name.endsWith("Attribute") ? name : name + "Attribute";
    emit(Form.NEW_IF_TYPE, name(Form.USE, full, node.line()), Sites.ANY);
    explain(name, node.line());
    visitExcept(node, written);
  }

  private void delegate(Form receiver, SyntaxNode at, @Nullable SyntaxNode arguments) {
    Node site = Sites.member(Form.DELEGATE, Sites.leaf(receiver), typeName(), at.line());
    emit(Form.DELEGATE, site, named(arguments).size());
  }

  private void type(SyntaxNode node, DeclKind kind) {
    Header header = header(kind, node);
    boolean wasPartial = inPartialType;
    inPartialType = hasModifier(node, "partial");
    define(
        header,
        () -> {
          visit(node.child("type_parameter_list"));
          visitAll(all(node, "attribute_list"));
          SyntaxNode parameters = node.child("parameter_list");
          if (parameters != null) {
            primaryConstructor(node, parameters, kind == DeclKind.RECORD);
          }
          if (kind != DeclKind.ENUM) {
            named(node.child("base_list")).forEach(base -> base(header, base, kind));
          }
          visit(node.field("body"));
        });
    inPartialType = wasPartial;
  }

  private void base(Header header, SyntaxNode base, DeclKind kind) {
    SyntaxNode arguments = base.is("argument_list") ? base : base.child("argument_list");
    if (arguments != null) {
      delegate(Form.SUPER, base, arguments);
      visit(arguments);
    }
    if (!base.is("argument_list")) {
      Node type = reference(arguments == null ? base : base.firstNamed());
      // A class gets no members from an interface, so one that cannot be seen hides nothing.
      boolean isInterface = INTERFACE_NAME.matcher(type.name()).matches();
      if (isInterface && kind != DeclKind.INTERFACE) {
        header.contract(type);
      } else {
        header.supertype(type);
      }
    }
  }

  private void primaryConstructor(SyntaxNode type, SyntaxNode parameters, boolean isRecord) {
    Header constructor = Header.of(DeclKind.CONSTRUCTOR, type.field("name"), parameters);
    define(constructor, () -> parameters(constructor, parameters));
    for (SyntaxNode parameter : all(parameters, "parameter")) {
      if (isRecord) {
        define(Header.of(DeclKind.FIELD, parameter.field("name"), parameter));
      } else {
        local(parameter.field("name"));
      }
    }
  }

  private void implicit(SyntaxNode node, String name, String means) {
    SyntaxNode parameters = node.field("parameters");
    int line = parameters == null ? node.line() : parameters.line();
    explain(node.fieldText("name"), line);
    function(node, new Header(DeclKind.METHOD, name, line, node).calledThrough(means, true));
  }

  private void function(SyntaxNode node, Header header) {
    define(
        header,
        () -> {
          visit(node.field("type_parameters"));
          parameters(header, node.field("parameters"));
          for (SyntaxNode child : node.namedChildren()) {
            if (!child.fieldName().equals("name") && !child.fieldName().endsWith("parameters")) {
              visit(child);
            }
          }
        });
  }

  private void parameters(Header header, @Nullable SyntaxNode list) {
    for (SyntaxNode parameter : named(list)) {
      if (parameter.is("parameter")) {
        // An extension method's receiver is an argument only in a static call.
        boolean isOptional = parameter.has("=") || hasModifier(parameter, "this");
        header.parameter(
            "", parameter.fieldText("type"), isOptional, hasModifier(parameter, "params"));
        visit(parameter);
      } else if (parameter.fieldName().equals("type")) {
        header.parameter("", "params " + parameter.text(), false, true);
        visit(parameter);
      } else if (parameter.fieldName().equals("name")) {
        local(parameter);
      }
    }
  }

  private void fields(SyntaxNode node) {
    SyntaxNode variables = node.child("variable_declaration");
    var kind = hasModifier(node, "const") ? DeclKind.CONSTANT : DeclKind.FIELD;
    for (SyntaxNode variable : all(variables, "variable_declarator")) {
      SyntaxNode name = variable.field("name");
      define(
          Header.of(kind, name, node).privateToFile(!inPartialType && hasModifier(node, "private")),
          () -> {
            visit(variables == null ? null : variables.field("type"));
            visitExcept(variable, name);
          });
    }
  }

  private Header header(DeclKind kind, SyntaxNode node) {
    boolean isPrivate = hasModifier(node, "private") && !hasModifier(node, "protected");
    Header outer = around(DeclKind::isType);
    boolean inInterface = outer != null && outer.kind() == DeclKind.INTERFACE;
    boolean isAbstract =
        hasModifier(node, "abstract") || (inInterface && node.field("body") == null);
    boolean isVirtual = inInterface || isAbstract || hasModifier(node, "virtual");
    boolean isExplicit = node.has("explicit_interface_specifier");
    Header header =
        Header.of(kind, node.field("name"), node)
            .flag(Flag.STATIC, hasModifier(node, "static"))
            .flag(Flag.ABSTRACT, isAbstract && kind.isFunction())
            .flag(Flag.FILE_PRIVATE, (isPrivate && !inPartialType) || hasModifier(node, "file"))
            .mark(Mark.PRIVATE, isPrivate)
            .mark(Mark.NOT_VIRTUAL, !isVirtual)
            .mark(Mark.OVERRIDE, isExplicit || hasModifier(node, "override"));
    for (SyntaxNode list : all(node, "attribute_list")) {
      for (SyntaxNode attribute : all(list, "attribute")) {
        String name = Keys.lastName(dotted(attribute.field("name")));
        header.flag(Flag.TEST, TESTS.contains(name));
        header.calledThrough("[" + name + "]", kind.isFunction() && !INERT.contains(name));
      }
    }
    return header;
  }

  private static boolean hasModifier(SyntaxNode node, String word) {
    return all(node, "modifier").stream().anyMatch(modifier -> modifier.text().equals(word));
  }
}
