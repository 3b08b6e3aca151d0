package dev.hookd.builder.lang.ruby;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Header;
import dev.hookd.builder.byname.Lowering;
import dev.hookd.builder.byname.Mark;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lowers a file of Ruby. As in Ruby's own parser, a name that is no local is a call. */
final class RubyLowering extends Lowering {
  /** Methods that never run their block with another {@code self}. */
  private static final Set<String> PLAIN_BLOCKS =
      Set.of(
          "each",
          "each_with_index",
          "each_with_object",
          "each_pair",
          "each_key",
          "each_value",
          "map",
          "map!",
          "flat_map",
          "collect",
          "select",
          "filter",
          "reject",
          "find",
          "detect",
          "any?",
          "all?",
          "none?",
          "inject",
          "reduce",
          "sum",
          "times",
          "loop",
          "tap",
          "fetch",
          "sort_by",
          "group_by",
          "gsub",
          "synchronize",
          "catch");

  private static final Set<String> CLASS_MAKERS = Set.of("Class", "Struct", "Data");

  private static final Set<String> TITLED_BLOCKS =
      Set.of("it", "test", "specify", "scenario", "describe", "context", "task");

  /** Whether {@code self} is a class here, and whether a plain {@code def} is a class's method. */
  private boolean selfIsClass;

  private boolean inSingletonClass;

  @Override
  protected boolean lower(SyntaxNode node) {
    switch (node.type()) {
      case "class" -> type(node, DeclKind.CLASS);
      case "module" -> type(node, DeclKind.TYPE);
      case "singleton_class" -> singletonClass(node);
      case "method", "singleton_method" -> method(node);
      case "alias" -> alias(node, node.field("name"), node.field("alias"));
      case "call" -> call(node);
      case "identifier" -> bareName(node.text(), node.line());
      case "super" -> superCall(node, Sites.ANY);
      case "constant", "scope_resolution" -> emit(reference(node));
      case "simple_symbol" -> {
        SyntaxNode parent = node.parent();
        boolean isKey =
            node.fieldName().equals("key") || (parent != null && parent.is("element_reference"));
        if (!isKey) {
          emit(Node.of(Form.SYMBOL, symbol(node), node.line()));
        }
      }
      case "assignment", "operator_assignment" -> assignment(node);
      case "pair" -> {
        if (node.field("value") == null) {
          bareName(node.fieldText("key"), node.line());
        }
        visitChildren(node);
      }
      case "block", "do_block" -> closure(node, "");
      case "lambda" -> block(node);
      case "block_parameters", "lambda_parameters", "exception_variable" -> declare(node);
      case "for", "in_clause", "match_pattern", "test_pattern" -> {
        declare(node.field("pattern"));
        visitExcept(node, node.field("pattern"));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void type(SyntaxNode node, DeclKind kind) {
    SyntaxNode written = node.field("name");
    boolean isQualified = written != null && written.is("scope_resolution");
    Header header =
        Header.of(kind, written != null && isQualified ? written.field("name") : written, node);
    if (written != null && isQualified) {
      header.qualifier(dotted(written.field("scope")));
    }
    SyntaxNode superclass = node.field("superclass");
    if (superclass != null) {
      header.supertype(reference(superclass.firstNamed()));
    }
    boolean wasSingleton = inSingletonClass;
    inSingletonClass = false;
    body(header, true, () -> visit(node.field("body")));
    inSingletonClass = wasSingleton;
  }

  private void singletonClass(SyntaxNode node) {
    boolean wasSingleton = inSingletonClass;
    inSingletonClass = true;
    if (node.fieldText("value").equals("self") && inType()) {
      visit(node.field("body"));
    } else {
      visit(node.field("value"));
      closure(node, "");
    }
    inSingletonClass = wasSingleton;
  }

  private void method(SyntaxNode node) {
    SyntaxNode object = node.field("object");
    boolean isStatic = object != null || inSingletonClass;
    boolean isOwn = object == null || object.is("self") || object.text().equals(typeName());
    boolean isConstructor = !isStatic && node.fieldText("name").equals(RubyLanguage.CONSTRUCTOR);
    DeclKind kind = inType() || inCode() || isStatic ? DeclKind.METHOD : DeclKind.FUNCTION;
    SyntaxNode name = node.field("name");
    Header header =
        Header.of(isConstructor ? DeclKind.CONSTRUCTOR : kind, name, node)
            .flag(Flag.STATIC, isStatic)
            .calledThrough("operator syntax", name != null && name.is("operator"));
    // A method that is defined in a block, or on another object, has an owner that is not known.
    boolean isAdrift = inCode() || !isOwn;
    Runnable definition =
        () ->
            body(
                header,
                isStatic,
                () -> {
                  veil(isAdrift);
                  named(node.field("parameters")).forEach(each -> parameter(header, each));
                  visit(node.field("body"));
                });
    if (isAdrift) {
      block(definition);
    } else {
      definition.run();
    }
  }

  private void body(Header header, boolean onClass, Runnable inside) {
    boolean wasClass = selfIsClass;
    selfIsClass = onClass;
    define(
        header,
        () -> {
          hideOuterLocals();
          veil(false);
          inside.run();
        });
    selfIsClass = wasClass;
  }

  private void parameter(Header header, SyntaxNode parameter) {
    boolean isVariadic = parameter.type().contains("splat") || parameter.is("forward_parameter");
    boolean isOptional = !parameter.is("identifier") && !parameter.is("destructured_parameter");
    SyntaxNode value = parameter.field("value");
    String shown = value == null ? parameter.text() : parameter.fieldText("name");
    header.parameter("", shown, isOptional, isVariadic);
    declare(parameter);
  }

  /** Makes locals of the names in a parameter, a pattern or the left of an assignment. */
  private void declare(@Nullable SyntaxNode target) {
    if (target == null) {
      return;
    }
    switch (target.type()) {
      case "identifier", "hash_key_symbol" -> local(target);
      case "call" -> setter(target);
      case "constant", "scope_resolution", "element_reference" -> visit(target);
      case "optional_parameter", "keyword_parameter" -> {
        visit(target.field("value"));
        local(target.field("name"));
      }
      case "keyword_pattern" -> declare(last(target.namedChildren()));
      default -> target.namedChildren().forEach(this::declare);
    }
  }

  private void assignment(SyntaxNode node) {
    SyntaxNode left = node.field("left");
    if (left != null && left.is("constant")) {
      constant(node, left, node.field("right"));
      return;
    }
    declare(left);
    if (left != null && left.is("call") && node.is("operator_assignment")) {
      visit(left);
    }
    visit(node.field("right"));
  }

  /** A constant may hold a class that is made on the spot, with members that cannot be seen. */
  private void constant(SyntaxNode node, SyntaxNode name, @Nullable SyntaxNode value) {
    boolean makesClass = value != null && CLASS_MAKERS.contains(value.fieldText("receiver"));
    Header header = Header.of(makesClass ? DeclKind.CLASS : DeclKind.CONSTANT, name, node);
    define(makesClass ? header.supertype(Sites.leaf(Form.VALUE)) : header, () -> visit(value));
  }

  private void setter(SyntaxNode target) {
    SyntaxNode name = target.field("method");
    if (name != null) {
      Node receiver = reference(target.field("receiver"));
      emit(Form.CALL, Sites.member(Form.CALL, receiver, name.text() + "=", name.line()), 1);
    }
  }

  private void bareName(String name, int line) {
    if (!name(Form.USE, name, line).is(Form.LOCAL)) {
      emit(Form.CALL, onSelf(name, line), 0);
    }
  }

  private Node onSelf(String name, int line) {
    boolean isTop = around(DeclKind::isType) == null;
    return isTop || isVeiled()
        ? despiteLocals(name(Form.CALL, name, line))
        : Sites.member(Form.CALL, receiver(Form.SELF), name, line);
  }

  private Node receiver(Form form) {
    return isVeiled()
        ? Sites.leaf(Form.VALUE)
        : Node.of(form, "", 0, selfIsClass ? 1 : 0, List.of());
  }

  private void superCall(SyntaxNode at, int count) {
    Header method = around(kind -> kind.isFunction() && kind != DeclKind.LAMBDA);
    if (method != null) {
      Form form = method.kind() == DeclKind.CONSTRUCTOR ? Form.DELEGATE : Form.CALL;
      emit(form, Sites.member(form, receiver(Form.SUPER), method.name(), at.line()), count);
    }
  }

  private void call(SyntaxNode node) {
    SyntaxNode method = node.field("method");
    SyntaxNode receiver = node.field("receiver");
    SyntaxNode arguments = node.field("arguments");
    String name = method == null ? "call" : method.text();
    int line = method == null ? node.line() : method.line();
    if (receiver == null && inType() && declaresMembers(node, name, named(arguments))) {
      return;
    }
    int count = count(arguments);
    if (method != null && method.is("super")) {
      superCall(method, count);
    } else {
      Node target = receiver == null ? receiver(Form.SELF) : reference(receiver);
      if (name.equals("new")) {
        creation(target, line, count);
      }
      Node site =
          receiver == null ? onSelf(name, line) : Sites.member(Form.CALL, target, name, line);
      emit(Form.CALL, site, count);
    }
    visit(arguments);
    SyntaxNode block = node.field("block");
    SyntaxNode title = arguments == null ? null : arguments.firstNamed();
    if (block != null && title != null && TITLED_BLOCKS.contains(name)) {
      define(Header.titled(name + " " + title.text(), node), () -> closure(block, name));
    } else if (block != null) {
      closure(block, name);
    }
  }

  private void creation(Node target, int line, int count) {
    if (Sites.isSite(target)) {
      emit(Form.NEW, target.copy(), count);
    } else if (target.is(Form.SELF) && selfIsClass) {
      emit(Form.NEW, Sites.member(Form.NEW, target.copy(), typeName(), line), count);
    } else {
      emit(
          Form.CALL,
          Sites.member(Form.CALL, Sites.leaf(Form.VALUE), RubyLanguage.CONSTRUCTOR, line),
          count);
    }
  }

  private void closure(SyntaxNode block, String method) {
    block(
        () -> {
          veil(isVeiled() || !PLAIN_BLOCKS.contains(method));
          visitChildren(block);
        });
  }

  /** Handles the calls in a class's body that give it methods or ancestors. */
  private boolean declaresMembers(SyntaxNode node, String name, List<SyntaxNode> arguments) {
    Header type = owner();
    if (type == null) {
      return false;
    }
    switch (name) {
      case "attr", "attr_reader", "attr_writer", "attr_accessor" -> {
        for (SyntaxNode each : arguments) {
          if (!each.is("simple_symbol")) {
            visit(each);
            continue;
          }
          if (!name.equals("attr_writer")) {
            accessor(symbol(each), each);
          }
          if (name.equals("attr_writer") || name.equals("attr_accessor")) {
            accessor(symbol(each) + "=", each);
          }
        }
      }
      case "include", "prepend" -> {
        arguments.forEach(each -> type.supertype(inSingletonClass ? value(each) : reference(each)));
        type.mark(Mark.INTERCEPTED, name.equals("prepend"));
      }
      case "extend" -> arguments.forEach(each -> type.supertype(value(each)));
      case "private", "public", "protected", "module_function", "private_class_method" ->
          arguments.stream().filter(each -> !each.is("simple_symbol")).forEach(this::visit);
      case "alias_method" -> {
        if (arguments.size() != 2
            || !arguments.stream().allMatch(each -> each.is("simple_symbol"))) {
          return false;
        }
        alias(node, arguments.get(0), arguments.get(1));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  private void accessor(String name, SyntaxNode at) {
    Header header = new Header(DeclKind.METHOD, name, at.line(), at);
    if (name.endsWith("=")) {
      header.parameter("", "value", false, false);
    }
    define(header.flag(Flag.STATIC, inSingletonClass));
  }

  private void alias(SyntaxNode node, @Nullable SyntaxNode name, @Nullable SyntaxNode original) {
    if (name != null && original != null) {
      Header header = new Header(functionKind(), symbol(name), name.line(), node);
      header.parameter("", "...", false, true);
      boolean isAdrift = inCode();
      body(
          header.flag(Flag.STATIC, inSingletonClass),
          inSingletonClass,
          () -> {
            veil(isAdrift);
            emit(Form.REFERENCE, onSelf(symbol(original), original.line()), Sites.ANY);
          });
    }
  }

  private static String symbol(SyntaxNode name) {
    return name.text().startsWith(":") ? name.text().substring(1) : name.text();
  }

  /** Keywords count as one argument, which they become for a method that takes none. */
  private static int count(@Nullable SyntaxNode arguments) {
    int count = 0;
    boolean hasKeywords = false;
    for (SyntaxNode argument : named(arguments)) {
      if (argument.type().contains("splat") || argument.is("forward_argument")) {
        return Sites.ANY;
      }
      hasKeywords |= argument.is("pair");
      count += argument.is("pair") || argument.is("block_argument") ? 0 : 1;
    }
    return hasKeywords ? count + 1 : count;
  }

  private Node reference(@Nullable SyntaxNode node) {
    if (node == null) {
      return Sites.leaf(Form.VALUE);
    }
    return switch (node.type()) {
      case "self" -> receiver(Form.SELF);
      case "constant" -> lexical(Form.USE, node);
      case "scope_resolution" -> {
        SyntaxNode scope = node.field("scope");
        Node outer = scope == null ? Sites.leaf(Form.ROOT) : reference(scope);
        yield Sites.member(Form.USE, outer, node.field("name"));
      }
      default -> value(node);
    };
  }
}
