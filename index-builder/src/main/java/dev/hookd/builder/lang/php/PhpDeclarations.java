package dev.hookd.builder.lang.php;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Header;
import dev.hookd.builder.byname.Keys;
import dev.hookd.builder.byname.Mark;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.List;
import java.util.Set;

/** Lowers a file of PHP: its namespaces, use declarations, types and functions. */
final class PhpDeclarations extends PhpExpressions {
  private static final Set<String> INERT = Set.of("Override", "ReturnTypeWillChange", "Deprecated");

  @Override
  protected void lowerFile(SyntaxNode root, Header module) {
    List<SyntaxNode> statements = root.namedChildren();
    int start = 0;
    for (int end = 1; end <= statements.size(); end++) {
      if (end == statements.size() || statements.get(end).is("namespace_definition")) {
        section(statements.subList(start, end));
        start = end;
      }
    }
  }

  /** A namespace's definition and what follows it, or what comes before the first. */
  private void section(List<SyntaxNode> statements) {
    SyntaxNode first = statements.get(0);
    namespace = first.is("namespace_definition") ? dotted(first.field("name")) : "";
    usedClasses.clear();
    usedFunctions.clear();
    if (namespace.isEmpty()) {
      visitAll(statements);
    } else {
      namespace(namespace, false, () -> visitAll(statements));
    }
  }

  @Override
  protected boolean lower(SyntaxNode node) {
    switch (node.type()) {
      case "namespace_definition" -> visit(node.field("body"));
      case "namespace_use_declaration" -> use(node);
      case "class_declaration" -> declareType(node, DeclKind.CLASS);
      case "anonymous_class" -> block(() -> declareType(node, DeclKind.CLASS));
      case "interface_declaration" -> declareType(node, DeclKind.INTERFACE);
      case "trait_declaration" -> declareType(node, DeclKind.TRAIT);
      case "enum_declaration" -> declareType(node, DeclKind.ENUM);
      case "use_declaration" -> useTraits(node);
      case "function_definition", "method_declaration" -> declareFunction(node);
      case "const_element", "enum_case" -> {
        SyntaxNode name = node.child("name");
        define(Header.of(DeclKind.CONSTANT, name, node), () -> visitExcept(node, name));
      }
      case "property_element" -> define(field(node), () -> visitChildren(node));
      default -> {
        return lowerExpression(node);
      }
    }
    return true;
  }

  private void use(SyntaxNode node) {
    SyntaxNode group = node.field("body");
    String prefix = group == null ? "" : dotted(node.child("namespace_name"));
    for (SyntaxNode clause : all(group == null ? node : group, "namespace_use_clause")) {
      String path = Keys.join(prefix, dotted(clause.firstNamed()));
      String alias =
          clause.field("alias") == null ? Keys.lastName(path) : clause.fieldText("alias");
      boolean isClass = clause.field("type") == null && node.field("type") == null;
      (isClass ? usedClasses : usedFunctions).put(key(alias), path);
      // Its uses are absolute already, so the import binds no name and is only a site.
      imports("", absolute(path, clause.line()));
    }
  }

  private void declareType(SyntaxNode node, DeclKind kind) {
    Header header = Header.of(kind, node.field("name"), node);
    named(node.child("base_clause")).forEach(each -> header.supertype(type(each)));
    named(node.child("class_interface_clause")).forEach(each -> header.contract(type(each)));
    if (node.is("anonymous_class")) {
      header.label("class");
      named(node.child("base_clause")).forEach(each -> emit(Form.NEW, type(each), Sites.ANY));
      visit(node.child("arguments"));
    }
    define(
        header,
        () -> {
          visit(node.field("attributes"));
          visit(node.field("body"));
        });
  }

  private void useTraits(SyntaxNode node) {
    Header type = owner();
    for (SyntaxNode each : node.namedChildren()) {
      if (type != null && !each.is("use_list")) {
        type.supertype(type(each));
      } else {
        // Methods that are renamed or excluded here may be called under other names.
        for (SyntaxNode word : each.leaves()) {
          if (word.is("name")) {
            emit(Sites.member(Form.SYMBOL, Sites.leaf(Form.VALUE), word));
          }
        }
      }
    }
  }

  private void declareFunction(SyntaxNode node) {
    SyntaxNode name = node.field("name");
    boolean isMethod = node.is("method_declaration");
    boolean isConstructor = isMethod && node.fieldText("name").equals(PhpLanguage.CONSTRUCTOR);
    DeclKind kind = isMethod ? DeclKind.METHOD : DeclKind.FUNCTION;
    SyntaxNode visibility = node.child("visibility_modifier");
    Header header = Header.of(isConstructor ? DeclKind.CONSTRUCTOR : kind, name, node);
    header
        .flag(Flag.STATIC, node.has("static_modifier"))
        .flag(Flag.ABSTRACT, node.field("body") == null)
        .mark(Mark.PRIVATE, visibility != null && visibility.has("private"))
        .calledThrough(
            "PHP's magic methods", !isConstructor && isMethod && header.name().startsWith("__"));
    for (SyntaxNode group : named(node.field("attributes"))) {
      for (SyntaxNode attribute : group.namedChildren()) {
        String mark = Keys.lastName(dotted(attribute.firstNamed()));
        header.flag(Flag.TEST, mark.equals("Test"));
        header.calledThrough("#[" + mark + "]", !INERT.contains(mark));
      }
    }
    for (SyntaxNode parameter : named(node.field("parameters"))) {
      String type = parameter.fieldText("type");
      header.parameter(
          "",
          type.isEmpty() ? parameter.fieldText("name") : type,
          parameter.field("default_value") != null,
          parameter.is("variadic_parameter"));
      if (parameter.is("property_promotion_parameter")) {
        define(field(parameter));
      }
    }
    define(header, () -> visitExcept(node, name));
  }

  private static Header field(SyntaxNode node) {
    SyntaxNode variable = node.field("name");
    return Header.of(DeclKind.FIELD, variable == null ? null : variable.child("name"), node);
  }
}
