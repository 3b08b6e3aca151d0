package dev.hookd.builder.byname;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclBuilder;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Walks one file's tree and gathers its declarations and sites. A language handles the nodes that
 * it knows, and the walk descends through all others, so no nested call is lost. Locals are settled
 * here, and never reach the facts.
 */
public abstract class Lowering {
  /** A scope that is being lowered. */
  private static final class Frame {
    final @Nullable Frame outer;
    final Set<String> locals = new HashSet<>();
    final List<Node> nodes = new ArrayList<>();
    @Nullable Header header;

    /** The qualified name of what is declared here; null inside code. */
    @Nullable String path;

    boolean isNamespace;
    boolean isVeiled;
    boolean hidesOuterLocals;

    Frame(@Nullable Frame outer) {
      this.outer = outer;
      isVeiled = outer != null && outer.isVeiled;
    }
  }

  private final Leftovers leftovers = new Leftovers();
  private Frame frame = new Frame(null);

  /** Handles a node, or answers false to have its children visited. */
  protected abstract boolean lower(SyntaxNode node);

  /** Lowers the file's top, and may mark its module. */
  protected void lowerFile(SyntaxNode root, Header module) {
    visitChildren(root);
  }

  final Decl module(SyntaxNode root) {
    Header module = Header.of(DeclKind.MODULE, null, root);
    frame.path = "";
    frame.isNamespace = true;
    lowerFile(root, module);
    frame.nodes.addAll(leftovers.in(root, frame.nodes));
    return module.build(frame.nodes);
  }

  protected final void visit(@Nullable SyntaxNode node) {
    if (node != null && node.isNamed() && !lower(node)) {
      visitChildren(node);
    }
  }

  protected final void visitAll(List<SyntaxNode> nodes) {
    nodes.forEach(this::visit);
  }

  protected final void visitChildren(@Nullable SyntaxNode node) {
    if (node != null && !node.isLeaf()) {
      visitAll(node.namedChildren());
    }
  }

  protected final void visitExcept(SyntaxNode node, @Nullable SyntaxNode skipped) {
    for (SyntaxNode child : node.namedChildren()) {
      if (!child.equals(skipped)) {
        visit(child);
      }
    }
  }

  /** Lowers an expression that is more than a name, and gives what stands for it as a receiver. */
  protected final Node value(@Nullable SyntaxNode node) {
    visit(node);
    return Sites.leaf(Form.VALUE);
  }

  protected final void emit(Node site) {
    if (Sites.isSite(site)) {
      frame.nodes.add(site);
    }
  }

  protected final void emit(Form form, Node site, int arguments) {
    if (form == Form.CALL && site.is(Form.LOCAL)) {
      frame.nodes.add(site);
    } else {
      emit(Sites.as(form, site, arguments));
    }
  }

  protected final Node name(Form form, SyntaxNode name) {
    return name(form, Sites.plain(name), name.line());
  }

  /** A bare name. A local from outside the type around it may be hidden by a member. */
  protected final Node name(Form form, String name, int line) {
    boolean leftType = false;
    for (Frame each = frame; each != null; each = each.outer) {
      if (each.locals.contains(name)) {
        return leftType ? Sites.bare(form, name, line, true) : Node.of(Form.LOCAL, name, line);
      }
      if (each.hidesOuterLocals) {
        break;
      }
      leftType |= each.header != null && each.header.kind.isType();
    }
    return Sites.bare(form, name, line, frame.isVeiled);
  }

  /** A name that neither locals nor unseen receivers can hide. */
  protected static Node lexical(Form form, SyntaxNode name) {
    return Sites.bare(form, name.text(), name.line(), false);
  }

  /** A callee in a language where a variable does not hide a function of its name. */
  protected final Node despiteLocals(Node callee) {
    return callee.is(Form.LOCAL)
        ? Sites.bare(Form.CALL, callee.name(), callee.line(), true)
        : callee;
  }

  /** Says that a name before a parenthesis is no call, or was reported under another name. */
  protected final void explain(String name, int line) {
    leftovers.explain(name, line);
  }

  protected final Node self() {
    return Sites.leaf(frame.isVeiled ? Form.VALUE : Form.SELF);
  }

  protected final void local(@Nullable SyntaxNode name) {
    if (name != null) {
      local(Sites.plain(name));
      leftovers.explain(Sites.plain(name), name.line());
    }
  }

  protected final void local(String name) {
    frame.locals.add(name);
  }

  protected final void hideOuterLocals() {
    frame.hidesOuterLocals = true;
  }

  /** Ends the locals that are declared inside, as a template's parameters, and opens no scope. */
  protected final void withLocals(Runnable inside) {
    Set<String> before = Set.copyOf(frame.locals);
    inside.run();
    frame.locals.retainAll(before);
  }

  /** From here to the end of the scope, names may mean members of an unseen receiver. */
  protected final void veil(boolean veiled) {
    frame.isVeiled = veiled;
  }

  protected final boolean isVeiled() {
    return frame.isVeiled;
  }

  /** The declaration that is being lowered, unless a block lies between. */
  protected final @Nullable Header owner() {
    return frame.header;
  }

  /** The nearest declaration of a wanted kind around this place. */
  protected final @Nullable Header around(Predicate<DeclKind> wanted) {
    for (Frame each = frame; each != null; each = each.outer) {
      if (each.header != null && wanted.test(each.header.kind)) {
        return each.header;
      }
    }
    return null;
  }

  protected final String typeName() {
    Header type = around(DeclKind::isType);
    return type == null ? "" : type.name.isEmpty() ? Keys.lastName(type.qualifier) : type.name;
  }

  protected final boolean inType() {
    return frame.header != null && frame.header.kind.isType();
  }

  protected final boolean inCode() {
    return !frame.isNamespace && !inType();
  }

  protected final DeclKind functionKind() {
    return inType() ? DeclKind.METHOD : DeclKind.FUNCTION;
  }

  protected final DeclKind variableKind() {
    return inType() ? DeclKind.FIELD : DeclKind.VARIABLE;
  }

  protected final void block(SyntaxNode node) {
    block(() -> visitChildren(node));
  }

  /** A scope for locals. It reaches the facts only if functions, types or imports are in it. */
  protected final void block(Runnable inside) {
    List<Node> nodes = within(new Frame(frame), inside);
    for (Node node : nodes) {
      if (node instanceof Decl) {
        Node body = Node.of(Form.GROUP, nodes);
        frame.nodes.add(Decl.builder(Form.DECLARATION, DeclKind.BLOCK, "", 0).body(body).build());
        return;
      }
    }
    frame.nodes.addAll(nodes);
  }

  /** Lowers each segment of a dotted path as a namespace inside the one before. */
  protected final void namespaces(String path, boolean qualifiesNames, Runnable inside) {
    int dot = path.indexOf('.');
    Runnable rest =
        dot < 0 ? inside : () -> namespaces(path.substring(dot + 1), qualifiesNames, inside);
    namespace(dot < 0 ? path : path.substring(0, dot), qualifiesNames, rest);
  }

  /** One namespace, from which those along its dotted path cannot be seen. */
  protected final void namespace(String path, boolean qualifiesNames, Runnable inside) {
    var inner = new Frame(frame);
    String full = Keys.join(frame.path == null ? "" : frame.path, path);
    inner.path = full;
    inner.isNamespace = true;
    DeclBuilder namespace =
        Decl.builder(Form.DECLARATION, DeclKind.NAMESPACE, "", 0)
            .label(qualifiesNames ? path : "")
            .type(Sites.text(full));
    // The enclosing namespace has published the shorter paths.
    int published = frame.isNamespace ? full.length() - path.length() : 0;
    for (int end = full.length(); end > published; end = full.lastIndexOf('.', end - 1)) {
      namespace.publishAs(Keys.namespace(full.substring(0, end)));
    }
    frame.nodes.add(namespace.body(Node.of(Form.GROUP, within(inner, inside))).build());
  }

  protected final void define(Header header) {
    define(header, () -> {});
  }

  protected final void define(Header header, Runnable inside) {
    define(header, publish(header, frame.path, frame.isNamespace), inside);
  }

  /** Defines something in the outermost namespace, wherever it stands. */
  protected final void defineAtTop(Header header, Runnable inside) {
    define(header.flag(Flag.OF_MODULE, true), publish(header, "", true), inside);
  }

  private void define(Header header, @Nullable String path, Runnable inside) {
    var inner = new Frame(frame);
    inner.header = header;
    inner.path = header.isTransparent ? frame.path : header.kind.isType() ? path : null;
    inner.isNamespace = header.isTransparent && frame.isNamespace;
    List<Node> body = within(inner, inside);
    frame.nodes.add(header.build(body));
  }

  /** Adds members to the type around it, or to the one of the given qualified name. */
  protected final void extend(Header extension, @Nullable String path, Runnable inside) {
    var inner = new Frame(frame);
    inner.header = extension;
    inner.path = path == null ? frame.path : path;
    if (inner.path != null) {
      extension.mark(Mark.PLACED, true).publishAs(inner.path);
    }
    List<Node> body = within(inner, inside);
    frame.nodes.add(extension.build(body));
  }

  /** Binds a name, or with {@code *} all the members of the target, in the current scope. */
  protected final void imports(String name, Node target) {
    frame.nodes.add(importOf(name, target).build());
  }

  protected final void importsAtTop(String name, Node target) {
    frame.nodes.add(importOf(name, target).flag(Flag.OF_MODULE, true).build());
  }

  protected final void importsEverywhere(String name, Node target) {
    frame.nodes.add(importOf(name, target).publishAs(Keys.GLOBAL_IMPORTS).build());
  }

  private static DeclBuilder importOf(String name, Node target) {
    return Decl.builder(Form.DECLARATION, DeclKind.IMPORT, name, target.line()).type(target);
  }

  /** The children of one type. */
  protected static List<SyntaxNode> all(@Nullable SyntaxNode parent, String type) {
    var found = new ArrayList<SyntaxNode>();
    for (SyntaxNode child : named(parent)) {
      if (child.is(type)) {
        found.add(child);
      }
    }
    return found;
  }

  protected static List<SyntaxNode> named(@Nullable SyntaxNode parent) {
    return parent == null ? List.of() : parent.namedChildren();
  }

  protected static @Nullable SyntaxNode last(List<SyntaxNode> nodes) {
    return nodes.isEmpty() ? null : nodes.get(nodes.size() - 1);
  }

  /** The named siblings that follow a node. */
  protected static List<SyntaxNode> after(SyntaxNode node) {
    List<SyntaxNode> siblings = named(node.parent());
    return siblings.subList(siblings.indexOf(node) + 1, siblings.size());
  }

  /** A qualified name's parts joined by dots, whatever the language puts between them. */
  protected static String dotted(@Nullable SyntaxNode name) {
    var parts = new ArrayList<String>();
    for (SyntaxNode leaf : name == null ? List.<SyntaxNode>of() : name.leaves()) {
      if (leaf.isNamed()) {
        parts.add(Sites.plain(leaf));
      }
    }
    return String.join(".", parts);
  }

  private static @Nullable String publish(
      Header header, @Nullable String outer, boolean inNamespace) {
    if (header.name.isEmpty()) {
      return null;
    }
    boolean isType = Members.isTypeLike(header.kind);
    String path = null;
    if ((header.marks & Mark.OUT_OF_LINE.bit()) != 0) {
      header.publishAs(Keys.outOfLine(header.qualifier, header.name));
    } else if (outer != null && (isType || inNamespace)) {
      path = Keys.join(outer, Keys.join(header.qualifier, header.name));
      header.mark(Mark.PLACED, true).publishAs(path);
    }
    if (isType) {
      header.publishAs(Keys.types(header.name));
    } else if (Members.isCallable(header.kind)) {
      header.publishAs(Keys.functions(header.name));
    } else {
      header.publishAs(Keys.variables(header.name));
    }
    return path;
  }

  private List<Node> within(Frame inner, Runnable inside) {
    Frame outer = frame;
    frame = inner;
    inside.run();
    frame = outer;
    return inner.nodes;
  }
}
