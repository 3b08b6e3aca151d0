package dev.hookd.builder.lang.scala;

import static dev.hookd.builder.typed.code.Syntax.after;
import static dev.hookd.builder.typed.code.Syntax.all;
import static dev.hookd.builder.typed.code.Syntax.child;
import static dev.hookd.builder.typed.code.Syntax.dotted;
import static dev.hookd.builder.typed.code.Syntax.first;
import static dev.hookd.builder.typed.code.Syntax.last;
import static dev.hookd.builder.typed.code.Syntax.named;
import static dev.hookd.builder.typed.code.Syntax.plain;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.typed.code.Form;
import dev.hookd.builder.typed.code.Header;
import dev.hookd.builder.typed.code.Keys;
import dev.hookd.builder.typed.code.Mark;
import dev.hookd.builder.typed.code.Nodes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lowers a file of Scala: its packages, imports, classes, objects and members. */
final class Declarations extends Expressions {
  /** A case class. */
  static final int CASE = Mark.FIRST_OWN_BIT;

  /** A method whose only parameters are implicit, and may also be passed like any others. */
  static final int ALL_IMPLICIT = Mark.FIRST_OWN_BIT << 1;

  private static final Set<String> INERT =
      Set.of(
          "inline", "tailrec", "deprecated", "throws", "nowarn", "SuppressWarnings", "targetName");

  /** The names of classes that are by convention reached through an implicit conversion. */
  private static final Pattern WRAPPER =
      Pattern.compile("Rich\\w+|\\w+(Ops|Syntax|Wrapper|Extensions?)");

  private boolean isInWrapper;

  @Override
  protected Node lowerFile(SyntaxNode root, Header module) {
    return statements(named(root));
  }

  /** A package clause without braces holds the rest of the file. */
  private Node statements(List<SyntaxNode> nodes) {
    var lowered = new ArrayList<Node>();
    for (SyntaxNode node : nodes) {
      if (node.is("package_clause") && node.field("body") == null) {
        lowered.add(namespace(dotted(node.field("name")), false, () -> statements(after(node))));
        break;
      }
      lowered.add(lower(node));
    }
    return group(lowered);
  }

  @Override
  protected @Nullable Node lowerKnown(SyntaxNode node) {
    return switch (node.type()) {
      case "package_clause", "package_object" ->
          namespace(dotted(node.field("name")), false, () -> group(node.field("body")));
      case "import_declaration" -> imported(node);
      case "self_type", "modifiers", "annotation" -> Nodes.unknown();
      case "class_definition", "object_definition", "full_enum_case" ->
          template(node, DeclKind.CLASS);
      case "trait_definition" -> template(node, DeclKind.TRAIT);
      case "enum_definition" -> template(node, DeclKind.ENUM);
      case "simple_enum_case" ->
          define(
              header(DeclKind.CONSTANT, node).type(Node.of(Form.SELF_TYPE)),
              () -> group(arguments(child(node.field("extend"), "arguments"))));
      case "instance_expression" -> instance(node);
      case "type_definition" -> {
        Header header = header(DeclKind.TYPE_ALIAS, node).type(typeIfAny(node.field("type")));
        typeParameters(header, node);
        yield define(header);
      }
      case "function_definition", "function_declaration", "given_definition" -> function(node);
      case "extension_definition" -> group(lowerAll(node.fields("body")));
      case "val_definition", "var_definition", "val_declaration", "var_declaration" ->
          variable(node);
      default -> expression(node);
    };
  }

  /** The grammar leaves the segments of each path loose, with commas between the paths. */
  private Node imported(SyntaxNode node) {
    var all = new ArrayList<Node>();
    Node path = null;
    for (SyntaxNode part : Stream.concat(node.children().stream(), Stream.of(node)).toList()) {
      if (part.type().endsWith("identifier") && !part.type().contains("renamed")) {
        path = part.text().equals("_root_") ? Node.of(Form.ROOT) : name(Form.NAME, path, part);
      } else if (path != null && !part.is(".")) {
        boolean isLast = part.is(",") || part.equals(node);
        all.add(
            isLast
                ? imports(path.name(), path)
                : selected(path, part.is("namespace_selectors") ? named(part) : List.of(part)));
        path = null;
      }
    }
    return group(all);
  }

  private Node selected(Node path, List<SyntaxNode> selectors) {
    var all = new ArrayList<Node>();
    for (SyntaxNode each : selectors) {
      Node source = Nodes.silent(path);
      SyntaxNode name = each.isLeaf() ? each : each.field("name");
      all.add(
          each.is("namespace_wildcard")
              ? imports("*", source)
              : imports(
                  plain(each.isLeaf() ? each : each.field("alias")),
                  name(Form.NAME, source, name)));
    }
    return group(all);
  }

  private Node template(SyntaxNode node, DeclKind kind) {
    Header header =
        header(kind, node)
            .mark(Mark.OBJECT, node.is("object_definition"))
            .ownMark(CASE, node.has("case") || node.is("full_enum_case"));
    header.flag(Flag.ABSTRACT, says(node, "abstract") || says(node, "sealed"));
    typeParameters(header, node);
    SyntaxNode clause = node.field("extend");
    List<SyntaxNode> bases = named(clause).stream().filter(it -> !it.is("arguments")).toList();
    // A later trait hides an earlier one. The members of a self type are at hand too.
    for (int i = bases.size() - 1; i >= 0; i--) {
      header.supertype(type(bases.get(i)));
    }
    SyntaxNode self = child(node.field("body"), "self_type");
    if (named(self).size() > 1) {
      header.annotation(Node.of(Form.THIS, type(last(self))));
    }
    boolean wasInWrapper = isInWrapper;
    isInWrapper =
        says(node, "implicit")
            || WRAPPER.matcher(header.name()).matches()
            || plain(first(clause)).equals("AnyVal");
    Decl type =
        define(
            header,
            () -> group(constructor(node, header, clause), alias(self), group(node.field("body"))));
    isInWrapper = wasInWrapper;
    return type;
  }

  private Node alias(@Nullable SyntaxNode self) {
    SyntaxNode name = child(self, "identifier");
    return name == null
        ? Nodes.unknown()
        : new Header(DeclKind.FIELD, plain(name), 0)
            .flag(Flag.HIDDEN, true)
            .type(Node.of(Form.THIS))
            .build(null);
  }

  private Node constructor(SyntaxNode node, Header type, @Nullable SyntaxNode clause) {
    Supplier<Node> base = () -> node.is("trait_definition") ? Nodes.unknown() : superCall(clause);
    List<SyntaxNode> lists = all(node, "class_parameters");
    if (lists.isEmpty()) {
      return base.get();
    }
    Header constructor =
        new Header(DeclKind.CONSTRUCTOR, type.name(), type.line()).span(lists.get(0));
    parameters(constructor, lists.get(0));
    var members = new ArrayList<Node>(List.of(define(constructor, base)));
    for (SyntaxNode each : lists.stream().flatMap(list -> named(list).stream()).toList()) {
      Node written = type(each.field("type"));
      boolean isShown = node.has("case") || each.has("val") || each.has("var");
      members.add(
          define(
              header(DeclKind.FIELD, each)
                  .type(Nodes.silent(written))
                  .flag(Flag.HIDDEN, !isShown)));
    }
    return group(members);
  }

  /** {@code extends Base} runs a constructor whether or not it passes arguments. */
  private Node superCall(@Nullable SyntaxNode clause) {
    SyntaxNode base = first(clause);
    if (base == null) {
      return Nodes.unknown();
    }
    SyntaxNode passed = child(clause, "arguments");
    int line = (passed == null ? base : passed).line();
    Node call = creation(Form.DELEGATE, Nodes.silent(type(base)), line, arguments(passed));
    return passed == null ? Nodes.modified(call, Nodes.IMPLICIT) : call;
  }

  private Node instance(SyntaxNode node) {
    SyntaxNode body = node.child("template_body");
    SyntaxNode written = Objects.equals(first(node), body) ? null : first(node);
    List<SyntaxNode> bases =
        written == null
            ? List.of()
            : written.is("compound_type") ? named(written) : List.of(written);
    Node type = type(bases.isEmpty() ? null : bases.get(0));
    Node made = creation(Form.NEW, type, type.line(), arguments(node.child("arguments")));
    if (body == null && bases.size() <= 1) {
      return made;
    }
    Header header = Header.of(DeclKind.CLASS, null, node);
    bases.forEach(each -> header.supertype(Nodes.silent(type(each))));
    return Node.of(Form.SEQUENCE, made, define(header, () -> group(body)));
  }

  /** A method without parentheses is a property; lists behind the first are its result's. */
  private Node function(SyntaxNode node) {
    List<SyntaxNode> lists = all(node, "parameters");
    boolean takesFirst = !lists.isEmpty() && !isImplicit(lists.get(0));
    Header owner = around(DeclKind::isType);
    Header header = header(takesFirst ? functionKind() : DeclKind.PROPERTY, node);
    if (header.name().equals("this") && owner != null) {
      header = new Header(DeclKind.CONSTRUCTOR, owner.name(), header.line()).span(node);
      explain("this", header.line());
    }
    typeParameters(header, node);
    SyntaxNode extension = node.parent();
    SyntaxNode extended =
        (extension != null && extension.is("extension_definition"))
            ? first(extension.child("parameters"))
            : null;
    if (extension != null && extended != null) {
      typeParameters(header, extension);
      Header receiver =
          Header.of(DeclKind.PARAMETER, extended.field("name"), extended)
              .type(Nodes.silent(type(extended.field("type"))));
      header.parameter(receiver.mark(Mark.EXTENDED, true).build(null));
    } else if (isInWrapper && inType()) {
      header.publishAs(Keys.extensions(header.name()));
    }
    if (takesFirst) {
      parameters(header, lists.get(0));
    }
    List<SyntaxNode> later = lists.subList(takesFirst ? 1 : 0, lists.size());
    SyntaxNode body = node.field("body");
    header
        .type(curried(later, typeIfAny(node.field("return_type"))))
        .mark(Mark.INFERRED, true)
        .ownMark(ALL_IMPLICIT, !lists.isEmpty() && lists.get(0).has("implicit"))
        .flag(Flag.ABSTRACT, body == null);
    // An object is applied by its name, but an instance also where its type is not known.
    header.calledThrough(
        "application syntax",
        header.name().equals("apply") && owner != null && !owner.has(Mark.OBJECT));
    header.calledThrough("implicit use", says(node, "implicit") || node.is("given_definition"));
    return define(
        header, () -> body == null ? null : Node.of(Form.SEQUENCE, locals(later), lower(body)));
  }

  private @Nullable Node curried(List<SyntaxNode> lists, @Nullable Node result) {
    if (lists.isEmpty() || isImplicit(lists.get(0))) {
      return result;
    }
    var parts =
        new ArrayList<>(
            named(lists.get(0)).stream().map(it -> Nodes.silent(type(it.field("type")))).toList());
    parts.add(
        Objects.requireNonNullElse(
            curried(lists.subList(1, lists.size()), result), Nodes.unknown()));
    return Node.of(Form.FUNCTION_TYPE, parts);
  }

  private Node locals(List<SyntaxNode> lists) {
    return group(
        lists.stream()
            .flatMap(it -> named(it).stream())
            .map(
                it ->
                    local(
                        it.field("name"),
                        type(it.field("type")),
                        lowerIfAny(it.field("default_value"))))
            .toList());
  }

  private Node variable(SyntaxNode node) {
    SyntaxNode name = node.field(node.type().endsWith("declaration") ? "name" : "pattern");
    SyntaxNode written = node.field("value");
    SyntaxNode value = (written != null && written.is("wildcard")) ? null : written;
    if (name == null || !name.isLeaf()) {
      return Node.of(Form.WITH, lower(value), pattern(name));
    }
    Node type = typeIfAny(node.field("type"));
    if (inCode()) {
      return local(name, type, lowerIfAny(value));
    }
    Header header =
        modified(Header.of(variableKind(), name, node), node)
            .type(type)
            .flag(Flag.ABSTRACT, written == null);
    return define(header, () -> lowerIfAny(value));
  }

  private Header header(DeclKind kind, SyntaxNode node) {
    return modified(Header.of(kind, node.field("name"), node), node);
  }

  private Header modified(Header header, SyntaxNode node) {
    for (SyntaxNode annotation : all(node, "annotation")) {
      String name = Keys.lastName(dotted(annotation.field("name")));
      explain(name, annotation.line());
      header
          .flag(Flag.TEST, name.equals("Test"))
          .calledThrough("@" + name, header.kind().isFunction() && !INERT.contains(name));
    }
    boolean isPrivate = says(node, "private") && inType();
    return header
        .flag(Flag.FILE_PRIVATE, isPrivate || inCode())
        .mark(Mark.OVERRIDE, says(node, "override"));
  }
}
