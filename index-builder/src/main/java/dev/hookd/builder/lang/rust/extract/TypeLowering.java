package dev.hookd.builder.lang.rust.extract;

import static dev.hookd.builder.lang.rust.extract.Lowering.builtIn;
import static dev.hookd.builder.lang.rust.extract.Lowering.name;
import static dev.hookd.builder.lang.rust.extract.Lowering.nothing;
import static dev.hookd.builder.lang.rust.extract.Lowering.parts;
import static dev.hookd.builder.lang.rust.extract.RustOp.BINDING;
import static dev.hookd.builder.lang.rust.extract.RustOp.DYN_TRAIT;
import static dev.hookd.builder.lang.rust.extract.RustOp.FUNCTION_POINTER;
import static dev.hookd.builder.lang.rust.extract.RustOp.IMPL_TRAIT;
import static dev.hookd.builder.lang.rust.extract.RustOp.PATH;
import static dev.hookd.builder.lang.rust.extract.RustOp.QUALIFIED;
import static dev.hookd.builder.lang.rust.extract.RustOp.REFERENCE;
import static dev.hookd.builder.lang.rust.extract.RustOp.ROOT;
import static dev.hookd.builder.lang.rust.extract.RustOp.TUPLE;
import static dev.hookd.builder.lang.rust.extract.RustOp.TYPE_PARAMETER;
import static dev.hookd.builder.lang.rust.extract.RustOp.WHERE;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers types, paths, type parameters and bounds. Lifetimes are dropped. */
final class TypeLowering {
  private final Lowering lowering;

  TypeLowering(Lowering lowering) {
    this.lowering = lowering;
  }

  Node type(@Nullable SyntaxNode node) {
    if (node == null) {
      return nothing();
    }
    return switch (node.type()) {
      case "reference_type" -> reference(node, type(node.field("type")));
      case "pointer_type" -> builtIn("pointer", type(node.field("type")));
      case "array_type" ->
          builtIn(node.field("length") == null ? "slice" : "array", type(node.field("element")));
      case "never_type" -> builtIn("never");
      case "unit_type" -> Node.of(TUPLE);
      case "tuple_type" -> node.has(",") ? tuple(node) : type(node.firstNamed());
      case "function_type" -> function(node);
      case "dynamic_type" -> Node.of(DYN_TRAIT, bounds(node));
      case "abstract_type" -> Node.of(IMPL_TRAIT, bounds(node));
      case "bounded_type" -> sum(node);
      case "parameter" -> type(node.field("type"));
      case "type_binding" -> Node.of(BINDING, node.fieldText("name"), 0, type(node.field("type")));
      default -> path(node);
    };
  }

  Node resultOf(SyntaxNode function) {
    SyntaxNode result = function.field("return_type");
    return result == null ? Node.of(TUPLE) : type(result);
  }

  static Node reference(SyntaxNode syntax, Node target) {
    return Node.of(REFERENCE, "", 0, syntax.has("mutable_specifier") ? 1 : 0, List.of(target));
  }

  Node path(@Nullable SyntaxNode node) {
    return node == null ? nothing() : path(node, List.of());
  }

  private Node path(SyntaxNode node, List<Node> arguments) {
    switch (node.type()) {
      case "identifier", "type_identifier", "primitive_type", "self", "super", "crate" -> {
        return node.text().equals("_") ? nothing() : segment(null, node, arguments);
      }
      case "scoped_identifier", "scoped_type_identifier" -> {
        SyntaxNode qualifier = node.field("path");
        SyntaxNode name = node.field("name");
        return name == null
            ? nothing()
            : segment(qualifier == null ? Node.of(ROOT) : path(qualifier), name, arguments);
      }
      case "generic_type", "generic_type_with_turbofish", "generic_function" -> {
        SyntaxNode base = node.firstNamed();
        return base == null ? nothing() : path(base, arguments(node.field("type_arguments")));
      }
      case "bracketed_type" -> {
        SyntaxNode inner = node.firstNamed();
        return inner != null && inner.is("qualified_type")
            ? Node.of(QUALIFIED, type(inner.field("type")), type(inner.field("alias")))
            : Node.of(QUALIFIED, type(inner));
      }
      default -> {
        return nothing();
      }
    }
  }

  Node segment(@Nullable Node qualifier, SyntaxNode name, List<Node> arguments) {
    if (qualifier == null) {
      return Node.of(PATH, name(name), lowering.line(name), arguments);
    }
    var children = new ArrayList<Node>(arguments);
    children.add(0, qualifier);
    return Node.of(PATH, name(name), lowering.line(name), 1, children);
  }

  List<Node> arguments(@Nullable SyntaxNode list) {
    var arguments = new ArrayList<Node>();
    for (SyntaxNode argument : parts(list)) {
      if (!argument.is("lifetime") && !argument.is("trait_bounds")) {
        arguments.add(type(argument));
      }
    }
    return arguments;
  }

  private Node tuple(@Nullable SyntaxNode list) {
    return Node.of(TUPLE, arguments(list));
  }

  /** {@code Fn(A) -> R} is short for {@code Fn<(A,), Output = R>}. */
  private Node function(SyntaxNode node) {
    Node parameters = tuple(node.field("parameters"));
    SyntaxNode trait = node.field("trait");
    return trait == null
        ? Node.of(FUNCTION_POINTER, parameters, resultOf(node))
        : path(trait, List.of(parameters, Node.of(BINDING, "Output", 0, resultOf(node))));
  }

  /** The grammar binds {@code dyn} and {@code impl} tighter than the plus sign. */
  private Node sum(SyntaxNode node) {
    SyntaxNode first = node;
    while (first != null && first.is("bounded_type")) {
      first = first.firstNamed();
    }
    if (first != null && first.is("reference_type")) {
      return type(first);
    }
    return Node.of(
        first != null && first.is("abstract_type") ? IMPL_TRAIT : DYN_TRAIT, bounds(node));
  }

  private List<Node> bounds(SyntaxNode node) {
    var bounds = new ArrayList<Node>();
    addBounds(node, bounds);
    return bounds;
  }

  private void addBounds(SyntaxNode node, List<Node> bounds) {
    switch (node.type()) {
      case "trait_bounds",
          "bounded_type",
          "dynamic_type",
          "abstract_type",
          "tuple_type",
          "higher_ranked_trait_bound" ->
          parts(node).forEach(part -> addBounds(part, bounds));
      default -> {
        Node bound = type(node);
        if (bound.is(PATH)) {
          bounds.add(bound);
        }
      }
    }
  }

  List<Decl> typeParameters(SyntaxNode item) {
    var parameters = new ArrayList<Decl>();
    for (SyntaxNode parameter : parts(item.field("type_parameters"))) {
      if (parameter.is("type_parameter") || parameter.is("const_parameter")) {
        SyntaxNode fallback = parameter.field("default_type");
        parameters.add(
            typeParameter(parameter.fieldText("name"), fallback == null ? null : type(fallback)));
      }
    }
    return parameters;
  }

  static Decl typeParameter(String name, @Nullable Node fallback) {
    return Decl.builder(TYPE_PARAMETER, DeclKind.TYPE_PARAMETER, name, 0).type(fallback).build();
  }

  /** An item's bounds, wherever they are written. */
  List<Node> predicates(SyntaxNode item) {
    var predicates = new ArrayList<Node>();
    Node self = item.is("trait_item") ? Node.of(PATH, "Self", 0) : nothing();
    addPredicate(self, item, predicates);
    for (SyntaxNode parameter : parts(item.field("type_parameters"))) {
      addPredicate(path(parameter.field("name")), parameter, predicates);
    }
    for (SyntaxNode predicate : parts(item.child("where_clause"))) {
      SyntaxNode left = predicate.field("left");
      boolean ranked = left != null && left.is("higher_ranked_trait_bound");
      addPredicate(type(left != null && ranked ? left.field("type") : left), predicate, predicates);
    }
    return predicates;
  }

  private void addPredicate(Node subject, SyntaxNode holder, List<Node> predicates) {
    SyntaxNode written = holder.field("bounds");
    List<Node> children = written == null ? List.of() : bounds(written);
    if (!children.isEmpty()) {
      var all = new ArrayList<Node>(children);
      all.add(0, subject);
      predicates.add(Node.of(WHERE, all));
    }
  }
}
