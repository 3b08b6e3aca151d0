package dev.hookd.builder.lang.typescript.extract;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclBuilder;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.Syntax;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lowers the assignments that JavaScript uses as declarations: to {@code exports}, to a prototype,
 * to a property of a function or object, and to {@code this}.
 */
final class Assignments {
  private static final Pattern MIXER = Pattern.compile("(?:.*\\.)?(?:assign|extend|mixin)");
  private static final String PROTOTYPE = ".prototype";
  private static final String MODULE_EXPORTS = "module.exports";
  private static final Set<String> GLOBAL_OBJECTS = Set.of("window", "globalThis", "global");
  private static final int LONGEST_PATH = 120;

  /** In a set of fields: they are those of a class, not of a constructor function. */
  private static final String OF_CLASS = "";

  private final Lowering file;

  /** The members that {@code this} is known to have here. */
  private Set<String> fields = new HashSet<>();

  Assignments(Lowering file) {
    this.file = file;
  }

  /** Gives what {@link #leaveFunction} takes. */
  Set<String> enterClass(@Nullable SyntaxNode body) {
    Set<String> outer = fields;
    if (file.isJavaScript) {
      fields = new HashSet<>(Set.of(OF_CLASS));
      for (SyntaxNode member : Lowering.childrenOf(body)) {
        fields.add(member.fieldText(member.is("field_definition") ? "property" : "name"));
      }
    }
    return outer;
  }

  Set<String> enterFunction(SyntaxNode function) {
    Set<String> outer = fields;
    SyntaxNode parent = function.parent();
    boolean keepsThis =
        function.is("arrow_function") || (parent != null && parent.is("class_body"));
    if (file.isJavaScript && !keepsThis) {
      fields = new HashSet<>();
    }
    return outer;
  }

  void leaveFunction(Set<String> outer) {
    fields = outer;
  }

  /** For {@code var a = module.exports = value}: exports the variable, and gives the value. */
  @Nullable SyntaxNode withoutExports(@Nullable SyntaxNode value, String variable, List<Node> out) {
    SyntaxNode inner = file.isJavaScript ? Lowering.unwrapped(value) : null;
    SyntaxNode rest = inner != null && inner.is("assignment_expression") ? inner : value;
    while (rest != null && rest.is("assignment_expression") && !variable.isEmpty()) {
      String target = pathOf(rest.field("left"));
      if (target.equals(MODULE_EXPORTS)) {
        out.add(export(Syntax.WHOLE_EXPORT, Node.of(TsOp.NAME, variable, 0)));
      } else if (!exportedName(target).isEmpty()) {
        out.add(export(exportedName(target), Node.of(TsOp.NAME, variable, 0)));
      } else if (!target.equals(Syntax.EXPORTS)) {
        break;
      }
      rest = rest.field("right");
    }
    return rest;
  }

  /** Adds what an expression statement declares; false if it is an ordinary one. */
  boolean addDeclaration(SyntaxNode expression, Place place, List<Node> out) {
    if (expression.is("call_expression")) {
      return file.isJavaScript && addByHelper(expression, out);
    }
    SyntaxNode target = expression.field("left");
    SyntaxNode value = expression.field("right");
    if (!expression.is("assignment_expression") || target == null || value == null) {
      return false;
    }
    if (!file.isJavaScript && (place.isLocal() || !Functions.isHeld(value))) {
      return false;
    }
    String path = pathOf(target);
    if (path.equals(Syntax.EXPORTS) && pathOf(value.field("left")).equals(MODULE_EXPORTS)) {
      return addDeclaration(value, place, out);
    }
    if (path.equals(MODULE_EXPORTS)) {
      SyntaxNode inner = value.field("right");
      boolean chained = inner != null && pathOf(value.field("left")).equals(Syntax.EXPORTS);
      Node exported = file.imports.exportedValue(chained ? inner : value);
      out.add(export(Syntax.WHOLE_EXPORT, exported));
      return true;
    }
    if (path.endsWith(PROTOTYPE)) {
      return addPrototype(path, value, out);
    }
    return path.indexOf('.') > 0 && addMember(expression, path, place, out);
  }

  private boolean addMember(SyntaxNode assignment, String path, Place place, List<Node> out) {
    String owner = path.substring(0, path.lastIndexOf('.'));
    if (owner.equals("this")) {
      return addField(assignment, path.substring(owner.length() + 1), out);
    }
    boolean isExport = !exportedName(path).isEmpty();
    boolean declares =
        isExport
            || owner.endsWith(PROTOTYPE)
            || !place.isLocal()
            || Functions.isHeld(finalValue(assignment));
    if (!declares || owner.startsWith("this.")) {
      return false;
    }
    var targets = new ArrayList<SyntaxNode>();
    SyntaxNode value = assignment;
    while (value.is("assignment_expression")
        && pathOf(value.field("left")).startsWith(owner + ".")) {
      targets.add(Objects.requireNonNull(value.field("left")));
      value = Objects.requireNonNullElse(value.field("right"), targets.get(0));
    }
    // In "a.x = a.y = f" the last name declares the function, and the others repeat it.
    SyntaxNode declared = targets.remove(targets.size() - 1);
    var members = new ArrayList<Node>();
    DeclKind kind = isExport ? DeclKind.FUNCTION : DeclKind.METHOD;
    DeclBuilder member = member(declared, assignment, value, kind, 0);
    if (GLOBAL_OBJECTS.contains(owner) && Functions.isHeld(value)) {
      member.publishAs(Syntax.globalKey(declared.fieldText("property")));
    }
    members.add(member.build());
    for (SyntaxNode other : targets) {
      members.add(
          Decl.builder(TsOp.VARIABLE, DeclKind.FIELD, other.fieldText("property"), other.line())
              .body(file.expressions.lower(declared))
              .build());
    }
    out.add(expando(owner, members, List.of()));
    return true;
  }

  private boolean addField(SyntaxNode assignment, String name, List<Node> out) {
    SyntaxNode target = Objects.requireNonNull(assignment.field("left"));
    SyntaxNode value = Objects.requireNonNull(assignment.field("right"));
    if (file.functionDepth == 0) {
      return false;
    }
    boolean isRepeat = !fields.add(name);
    boolean ofClass = fields.contains(OF_CLASS);
    int mods = Mod.THIS_MEMBER.bit() | Mod.UNSCOPED.bit();
    out.add(
        member(target, assignment, value, DeclKind.METHOD, mods)
            .flag(ofClass ? Flag.OF_TYPE : Flag.OF_FUNCTION)
            .flag(Flag.HIDDEN, isRepeat || (!ofClass && !isCallable(value)))
            .build());
    return true;
  }

  private DeclBuilder member(
      SyntaxNode target, SyntaxNode assignment, SyntaxNode value, DeclKind functionKind, int mods) {
    SyntaxNode key = Objects.requireNonNullElse(target.field("property"), target);
    if (Functions.isHeld(value)) {
      var function = Decl.builder(TsOp.FUNCTION, functionKind, key.text(), key.line());
      return file.functions.held(function, mods, assignment, value);
    }
    Node lowered = file.expressions.lower(value);
    boolean isExport = functionKind == DeclKind.FUNCTION;
    boolean isAlias =
        mods == 0
            && (lowered.is(TsOp.NAME)
                || lowered.is(TsOp.MEMBER)
                || lowered.is(TsOp.MODULE_REF)
                || lowered.is(TsOp.CLASS))
            && (isExport || lowered.name().equals(key.text()));
    boolean isPlaceholder = mods == 0 && lowered.name().equals("undefined");
    DeclKind kind = isExport ? DeclKind.VARIABLE : DeclKind.FIELD;
    return Decl.builder(TsOp.VARIABLE, kind, key.text(), key.line())
        .value(mods | Mod.SHORTHAND.bitIf(isAlias))
        .flag(Flag.HIDDEN, isAlias || isPlaceholder)
        .span(assignment.line(), assignment.endLine())
        .type(file.docs.of(assignment).type())
        .body(lowered);
  }

  private boolean addPrototype(String path, SyntaxNode value, List<Node> out) {
    if (value.is("object")) {
      out.add(expando(path, file.objects.members(value), List.of()));
      return true;
    }
    SyntaxNode base = value.field("constructor");
    if (pathOf(value.field("function")).equals("Object.create")) {
      base = constructorOf(Lowering.first(value.field("arguments")));
    }
    if (base != null) {
      out.add(expando(path, List.of(), extending(base)));
    }
    return false;
  }

  /** {@code inherits}, {@code Object.setPrototypeOf}, and {@code Object.assign} with its kin. */
  private boolean addByHelper(SyntaxNode call, List<Node> out) {
    List<SyntaxNode> arguments = Lowering.childrenOf(call.field("arguments"));
    if (arguments.size() != 2) {
      return false;
    }
    SyntaxNode function = call.field("function");
    String helper = pathOf(function);
    String subject = pathOf(arguments.get(0));
    SyntaxNode other = arguments.get(1);
    if (helper.equals("inherits")
        || (function != null && function.fieldText("property").equals("inherits"))) {
      out.add(expando(subject + PROTOTYPE, List.of(), extending(other)));
    } else if (helper.equals("Object.setPrototypeOf") && subject.endsWith(PROTOTYPE)) {
      out.add(expando(subject, List.of(), extending(constructorOf(other))));
    } else if (helper.equals("Object.assign")
        && other.is("object")
        && (subject.endsWith(PROTOTYPE) || isExports(subject))) {
      out.add(expando(subject, file.objects.members(other), List.of()));
      return true;
    } else if (other.is("object")
        && subject.endsWith(PROTOTYPE)
        && MIXER.matcher(helper).matches()) {
      out.add(expando(subject, file.objects.members(other), List.of()));
      // The helper may be the repository's own, so its call stays, without the object.
      List<Node> parts =
          Stream.of(function, arguments.get(0), null).map(file.expressions::lower).toList();
      out.add(Node.of(TsOp.CALL, parts));
      return true;
    }
    return false;
  }

  private List<Node> extending(@Nullable SyntaxNode base) {
    return List.of(Node.of(TsOp.EXTENDS, file.types.path(base), Node.of(TsOp.TYPE_ARGUMENTS)));
  }

  private static @Nullable SyntaxNode constructorOf(@Nullable SyntaxNode prototype) {
    return prototype != null && pathOf(prototype).endsWith(PROTOTYPE)
        ? prototype.field("object")
        : null;
  }

  /** An export that may stand in a function or a branch. */
  private Decl export(String name, Node value) {
    return file.imports.announced(
        Decl.builder(TsOp.EXPORT, DeclKind.IMPORT, name, 0).flag(Flag.OF_MODULE).body(value), name);
  }

  private static Decl expando(String path, List<Node> members, List<Node> bases) {
    boolean ofInstances = path.endsWith(PROTOTYPE);
    String owner = ofInstances ? path.substring(0, path.length() - PROTOTYPE.length()) : path;
    return Decl.builder(TsOp.EXPANDO, DeclKind.SHAPE, isExports(owner) ? Syntax.EXPORTS : owner, 0)
        .value(Mod.PROTOTYPE.bitIf(ofInstances) | Mod.UNSCOPED.bit())
        .flag(isExports(owner) ? Flag.OF_MODULE : Flag.OF_FUNCTION)
        .supertypes(bases)
        .body(Node.of(TsOp.SEQUENCE, members))
        .build();
  }

  private static boolean isCallable(SyntaxNode value) {
    return Functions.isHeld(value)
        || value.is("identifier")
        || value.is("call_expression")
        || value.is("member_expression")
        || value.is("binary_expression");
  }

  private static SyntaxNode finalValue(SyntaxNode assignment) {
    SyntaxNode value = assignment.field("right");
    return value != null && assignment.is("assignment_expression") ? finalValue(value) : assignment;
  }

  private static boolean isExports(String path) {
    return path.equals(Syntax.EXPORTS) || path.equals(MODULE_EXPORTS);
  }

  /** The name in {@code exports.name}, or empty. */
  private static String exportedName(String path) {
    int dot = path.lastIndexOf('.');
    return dot > 0 && isExports(path.substring(0, dot)) ? path.substring(dot + 1) : "";
  }

  /** A dotted name as text; empty for any other expression. */
  private static String pathOf(@Nullable SyntaxNode node) {
    if (node == null || node.end() - node.start() > LONGEST_PATH) {
      return "";
    }
    if (node.is("member_expression")) {
      String object = pathOf(node.field("object"));
      return object.isEmpty() ? "" : object + "." + node.fieldText("property");
    }
    return node.is("identifier") || node.is("this") ? node.text() : "";
  }
}
