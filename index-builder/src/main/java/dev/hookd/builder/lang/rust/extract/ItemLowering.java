package dev.hookd.builder.lang.rust.extract;

import static dev.hookd.builder.lang.rust.extract.Lowering.name;
import static dev.hookd.builder.lang.rust.extract.Lowering.parts;
import static dev.hookd.builder.lang.rust.extract.RustOp.ALIAS;
import static dev.hookd.builder.lang.rust.extract.RustOp.CONSTANT;
import static dev.hookd.builder.lang.rust.extract.RustOp.DYN_TRAIT;
import static dev.hookd.builder.lang.rust.extract.RustOp.ENUM;
import static dev.hookd.builder.lang.rust.extract.RustOp.EXTERN_CRATE;
import static dev.hookd.builder.lang.rust.extract.RustOp.FIELD;
import static dev.hookd.builder.lang.rust.extract.RustOp.FUNCTION;
import static dev.hookd.builder.lang.rust.extract.RustOp.GROUP;
import static dev.hookd.builder.lang.rust.extract.RustOp.IMPL;
import static dev.hookd.builder.lang.rust.extract.RustOp.IMPLEMENTS;
import static dev.hookd.builder.lang.rust.extract.RustOp.MACRO;
import static dev.hookd.builder.lang.rust.extract.RustOp.MACRO_CALL;
import static dev.hookd.builder.lang.rust.extract.RustOp.MARK;
import static dev.hookd.builder.lang.rust.extract.RustOp.MODULE;
import static dev.hookd.builder.lang.rust.extract.RustOp.PARAMETER;
import static dev.hookd.builder.lang.rust.extract.RustOp.PATH;
import static dev.hookd.builder.lang.rust.extract.RustOp.REFERENCE;
import static dev.hookd.builder.lang.rust.extract.RustOp.STRUCT;
import static dev.hookd.builder.lang.rust.extract.RustOp.TRAIT;
import static dev.hookd.builder.lang.rust.extract.RustOp.VARIANT;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclBuilder;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers items to declarations. */
final class ItemLowering {
  private final Lowering lowering;

  ItemLowering(Lowering lowering) {
    this.lowering = lowering;
  }

  List<Node> all(@Nullable SyntaxNode list, Place place) {
    var out = new ArrayList<Node>();
    var attributes = new Attributes();
    for (SyntaxNode item : list == null ? List.<SyntaxNode>of() : list.namedChildren()) {
      if (item.is("attribute_item")) {
        attributes.add(item);
        continue;
      }
      SyntaxNode inner = item.is("expression_statement") ? item.firstNamed() : item;
      if (inner != null && inner.is("macro_invocation")) {
        lowering.macros.addItems(inner, place, out);
      } else if (item.is("ERROR")) {
        out.addAll(all(item, place));
      } else if (!add(item, attributes, place, out) && isCode(item)) {
        out.add(lowering.expressions.expression(item));
      }
      attributes = new Attributes();
    }
    return out;
  }

  /** Statements stand among items where the function around them could not be parsed. */
  private static boolean isCode(SyntaxNode node) {
    return node.type().contains("expression") || node.is("let_declaration") || node.is("block");
  }

  /** Adds what a node declares, and answers false if it is no item. */
  boolean add(SyntaxNode item, Attributes attributes, Place place, List<Node> out) {
    switch (item.type()) {
      case "function_item", "function_signature_item" -> out.add(function(item, attributes, place));
      case "struct_item", "union_item" -> out.add(struct(item, attributes));
      case "enum_item" -> out.add(enumeration(item, attributes));
      case "trait_item" -> out.add(trait(item, attributes, place));
      case "impl_item" -> out.add(impl(item, attributes, place));
      case "type_item", "associated_type" -> out.add(alias(item, attributes, place));
      case "const_item", "static_item" ->
          out.add(constant(item, attributes, place, lowering.types.type(item.field("type"))));
      case "mod_item" -> out.add(module(item, attributes, place));
      case "foreign_mod_item" -> out.addAll(all(item.field("body"), place));
      case "macro_definition" -> {
        out.add(macro(item, attributes));
        MadeTypes.addDeclaredBy(item, out);
      }
      case "extern_crate_declaration" -> out.add(externCrate(item));
      case "use_declaration" ->
          new UseLowering(lowering, modifiers(item), attributes.nodes, out)
              .add(item.field("argument"), null);
      default -> {
        return false;
      }
    }
    return true;
  }

  private DeclBuilder start(RustOp op, DeclKind kind, SyntaxNode item, Attributes attributes) {
    SyntaxNode name = item.field("name");
    DeclBuilder decl =
        Decl.builder(op, kind, name(name), lowering.line(name == null ? item : name));
    if (op != FIELD && kind != DeclKind.METHOD && item.has("visibility_modifier")) {
      decl.publishAs(Keys.item(name(name)));
    }
    return decl.span(
            lowering.line(attributes.first == null ? item : attributes.first),
            lowering.endLine(item))
        .value(modifiers(item))
        .flag(Flag.TEST, attributes.isTest)
        .annotations(attributes.nodes)
        .typeParameters(lowering.types.typeParameters(item))
        .supertypes(lowering.types.predicates(item));
  }

  private static int modifiers(SyntaxNode item) {
    SyntaxNode qualifiers = item.child("function_modifiers");
    return visibility(item.child("visibility_modifier"))
        | (qualifiers != null && qualifiers.has("async") ? Modifier.ASYNC.bit() : 0)
        | (item.has("field_declaration_list") ? Modifier.BRACED.bit() : 0);
  }

  private static int visibility(@Nullable SyntaxNode modifier) {
    if (modifier == null || modifier.has("self")) {
      return 0;
    }
    return Modifier.PUBLIC.bit() | (modifier.has("(") ? 0 : Modifier.EXPORTED.bit());
  }

  private Decl function(SyntaxNode item, Attributes attributes, Place place) {
    var parameters = new ArrayList<Decl>();
    var code = new ArrayList<Node>();
    for (SyntaxNode parameter : parts(item.field("parameters"))) {
      Node pattern =
          lowering.patterns.pattern(
              parameter.is("self_parameter")
                  ? parameter.child("self")
                  : parameter.field("pattern"));
      parameters.add(parameter(parameter, pattern.name()));
      code.add(pattern);
    }
    SyntaxNode block = item.field("body");
    int firstNotice = lowering.notices.size();
    code.add(lowering.expressions.expression(block));
    if (item.fieldText("return_type").contains("Router")) {
      lowering.notices.add(Keys.ROUTERS);
    }
    if (attributes.mark != null) {
      attributes.nodes.add(Node.of(MARK, attributes.mark, 0));
    }
    boolean isMember = place.holder() != Place.Holder.MODULE;
    boolean hasReceiver = !parameters.isEmpty() && parameters.get(0).has(Flag.RECEIVER);
    DeclBuilder function =
        start(FUNCTION, isMember ? DeclKind.METHOD : DeclKind.FUNCTION, item, attributes)
            .flag(Flag.STATIC, isMember && !hasReceiver)
            .flag(Flag.ABSTRACT, block == null)
            .publishAs(Keys.callable(name(item.field("name"))))
            .parameters(parameters)
            .type(lowering.types.resultOf(item))
            .body(block == null ? null : Node.of(GROUP, code));
    return member(lowering.withNotices(firstNotice, function), item, place);
  }

  private static Decl member(DeclBuilder member, SyntaxNode item, Place place) {
    if (place.holder() == Place.Holder.TRAIT) {
      member.publishAs(Keys.traitMember(name(item.field("name"))));
    } else if (place.holder() == Place.Holder.IMPL) {
      member.publishAs(Keys.memberFor(place.typeName(), name(item.field("name"))));
    }
    return member.build();
  }

  private Decl parameter(SyntaxNode node, String name) {
    Node type = lowering.types.type(node);
    if (node.is("self_parameter")) {
      Node self = Node.of(PATH, "Self", 0);
      type = node.has("&") ? TypeLowering.reference(node, self) : self;
    }
    return Decl.builder(PARAMETER, DeclKind.PARAMETER, name, lowering.line(node))
        .flag(Flag.RECEIVER, name.equals("self"))
        .flag(Flag.VARIADIC, node.is("variadic_parameter"))
        .label(node.fieldText("type"))
        .type(type)
        .build();
  }

  private Decl struct(SyntaxNode item, Attributes attributes) {
    return start(STRUCT, DeclKind.STRUCT, item, attributes)
        .publishAs(Keys.callable(name(item.field("name"))))
        .body(Node.of(GROUP, fields(item.field("body"), DeclKind.FIELD)))
        .build();
  }

  private List<Decl> fields(@Nullable SyntaxNode list, DeclKind kind) {
    var fields = new ArrayList<Decl>();
    SyntaxNode modifier = null;
    int pinned = 0;
    for (SyntaxNode part : list == null ? List.<SyntaxNode>of() : list.namedChildren()) {
      if (part.is("attribute_item")) {
        pinned |= part.text().equals("#[pin]") ? Modifier.PINNED.bit() : 0;
      } else if (part.is("field_declaration")) {
        Node type = lowering.types.type(part.field("type"));
        fields.add(
            start(FIELD, kind, part, new Attributes())
                .value(modifiers(part) | pinned)
                .label(kind == DeclKind.FIELD ? "" : part.fieldText("type"))
                .type(type)
                .build());
      } else if (part.fieldName().equals("type")) {
        fields.add(
            Decl.builder(FIELD, kind, String.valueOf(fields.size()), lowering.line(part))
                .value(visibility(modifier) | pinned)
                .flag(Flag.HIDDEN)
                .label(part.text())
                .type(lowering.types.type(part))
                .build());
      }
      modifier = part.is("visibility_modifier") ? part : null;
      pinned = modifier != null || part.is("attribute_item") ? pinned : 0;
    }
    return fields;
  }

  private Decl enumeration(SyntaxNode item, Attributes attributes) {
    var variants = new ArrayList<Node>();
    for (SyntaxNode variant : parts(item.field("body"))) {
      SyntaxNode value = variant.field("value");
      variants.add(
          start(VARIANT, DeclKind.CONSTANT, variant, new Attributes())
              .value(modifiers(variant) | Modifier.PUBLIC.bit() | Modifier.EXPORTED.bit())
              .parameters(fields(variant.field("body"), DeclKind.PARAMETER))
              .body(value == null ? null : lowering.expressions.expression(value))
              .build());
    }
    return start(ENUM, DeclKind.ENUM, item, attributes).body(Node.of(GROUP, variants)).build();
  }

  private Decl trait(SyntaxNode item, Attributes attributes, Place place) {
    List<Decl> typeParameters = lowering.types.typeParameters(item);
    typeParameters.add(0, TypeLowering.typeParameter("Self", null));
    return start(TRAIT, DeclKind.TRAIT, item, attributes)
        .typeParameters(typeParameters)
        .body(Node.of(GROUP, all(item.field("body"), place.insideTrait())))
        .build();
  }

  private Decl impl(SyntaxNode item, Attributes attributes, Place place) {
    Node self = lowering.types.type(item.field("type"));
    Node trait = lowering.types.type(item.field("trait"));
    if (item.field("trait") != null) {
      attributes.nodes.add(Node.of(IMPLEMENTS, trait));
    }
    String head = headName(self);
    List<Node> members = all(item.field("body"), place.insideImplFor(head));
    boolean isBlanket =
        lowering.types.typeParameters(item).stream().anyMatch(each -> each.name().equals(head));
    DeclBuilder impl =
        start(IMPL, DeclKind.EXTENSION, item, attributes)
            .label(
                self.is(PATH) || (self.is(REFERENCE) && self.child(0).is(PATH))
                    ? head
                    : item.fieldText("type"))
            .type(self)
            .body(Node.of(GROUP, members));
    if (members.stream().anyMatch(member -> member.is(MACRO_CALL))) {
      impl.publishAs(Keys.macroInImplFor(head));
    }
    if (trait.is(PATH) && !item.has("!")) {
      impl.publishAs(
          isBlanket ? Keys.blanketImplOf(trait.name()) : Keys.implFor(head, trait.name()));
    }
    return trait.is(PATH) ? impl.publishAs(Keys.implOf(trait.name())).build() : impl.build();
  }

  private static String headName(Node type) {
    if ((type.is(REFERENCE) || type.is(DYN_TRAIT)) && !type.children().isEmpty()) {
      return headName(type.child(0));
    }
    return type.name().isEmpty() ? Keys.STRUCTURAL : type.name();
  }

  private Decl alias(SyntaxNode item, Attributes attributes, Place place) {
    DeclBuilder alias = start(ALIAS, DeclKind.TYPE_ALIAS, item, attributes);
    if (item.field("type") != null) {
      Node type = lowering.types.type(item.field("type"));
      alias.type(type);
      if (place.holder() == Place.Holder.MODULE && !headName(type).equals(item.fieldText("name"))) {
        alias.publishAs(Keys.aliasOf(headName(type)));
      }
    }
    return place.holder() == Place.Holder.IMPL ? member(alias, item, place) : alias.build();
  }

  Decl constant(SyntaxNode item, Attributes attributes, Place place, Node type) {
    SyntaxNode value = item.field("value");
    DeclKind kind = item.is("static_item") ? DeclKind.VARIABLE : DeclKind.CONSTANT;
    int firstNotice = lowering.notices.size();
    DeclBuilder constant =
        start(CONSTANT, kind, item, attributes)
            .flag(Flag.HIDDEN, item.fieldText("name").equals("_"))
            .type(type)
            .body(value == null ? null : lowering.expressions.expression(value));
    return member(lowering.withNotices(firstNotice, constant), item, place);
  }

  private Decl module(SyntaxNode item, Attributes attributes, Place place) {
    DeclBuilder module = start(MODULE, DeclKind.NAMESPACE, item, attributes);
    String name = name(item.field("name"));
    SyntaxNode body = item.field("body");
    if (body == null) {
      for (String file : place.filesOfModule(lowering.path, name, attributes.path)) {
        module.publishAs(Keys.moduleFile(file));
      }
    } else {
      Place inner = place.insideModule(attributes.path == null ? name : attributes.path);
      module.body(Node.of(GROUP, all(body, inner)));
    }
    return module.build();
  }

  private Decl macro(SyntaxNode item, Attributes attributes) {
    var calls = new ArrayList<Node>();
    for (SyntaxNode rule : parts(item)) {
      lowering.macros.addTemplateCalls(rule.field("right"), calls);
    }
    var rules = new MacroRules(parts(item));
    attributes.nodes.addAll(rules.receivers());
    return start(MACRO, DeclKind.MACRO, item, attributes)
        .value(modifiers(item) | rules.modifiers())
        .publishAs(Keys.macro(name(item.field("name"))))
        .body(Node.of(GROUP, calls))
        .build();
  }

  private Decl externCrate(SyntaxNode item) {
    String crate = name(item.field("name"));
    String alias = item.field("alias") == null ? crate : name(item.field("alias"));
    return Decl.builder(EXTERN_CRATE, DeclKind.IMPORT, alias, lowering.line(item))
        .value(modifiers(item))
        .type(Node.of(PATH, crate, 0))
        .build();
  }
}
