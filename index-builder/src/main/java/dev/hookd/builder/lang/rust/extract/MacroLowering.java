package dev.hookd.builder.lang.rust.extract;

import static dev.hookd.builder.lang.rust.extract.Lowering.builtIn;
import static dev.hookd.builder.lang.rust.extract.Lowering.name;
import static dev.hookd.builder.lang.rust.extract.Lowering.nothing;
import static dev.hookd.builder.lang.rust.extract.Lowering.parts;
import static dev.hookd.builder.lang.rust.extract.RustOp.ENUM;
import static dev.hookd.builder.lang.rust.extract.RustOp.MACRO_CALL;
import static dev.hookd.builder.lang.rust.extract.RustOp.PATH;
import static dev.hookd.builder.lang.rust.extract.RustOp.STRUCT;
import static dev.hookd.builder.lang.rust.extract.RustOp.TOKEN_CALL;
import static dev.hookd.builder.lang.rust.extract.RustOp.TRAIT;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.Parser;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.syntax.SyntaxTree;
import dev.hookd.builder.syntax.UnparsableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads macro arguments without expanding the macro. They are parsed as expressions, statements or
 * items; failing that, piece by piece between separators; and what is left is searched for names
 * before brackets, which are only possibly calls.
 */
final class MacroLowering {
  /** Each level parses its text again, so depth multiplies the cost. */
  private static final int DEEPEST_NESTING = 8;

  /** Their arguments are text or another program's code. */
  static final Set<String> QUOTING =
      Set.of("stringify", "quote", "quote_spanned", "parse_quote", "parse_quote_spanned", "cfg");

  private static final Set<String> SEPARATORS = Set.of(",", ";", "=>", "=", ":");
  private static final Set<String> PATH_TOKENS =
      Set.of("identifier", "primitive_type", "self", "super", "crate");
  private static final Pattern STATIC_REF = Pattern.compile("\\bstatic ref\\b");

  private final Lowering lowering;

  /** The root of a second parse, and how to lower it. */
  private record Parsed(SyntaxNode node, Lowering lowering) {}

  MacroLowering(Lowering lowering) {
    this.lowering = lowering;
  }

  Node expression(SyntaxNode call) {
    Node path = lowering.types.path(call.field("macro"));
    var children = new ArrayList<Node>(List.of(path));
    SyntaxNode tokens = call.child("token_tree");
    if (tokens != null && !QUOTING.contains(path.name())) {
      Node match = path.name().endsWith("matches") ? matches(inside(tokens)) : null;
      if (match == null) {
        addArguments(tokens, path.name().equals("vec"), children);
      } else {
        children.add(match);
      }
    }
    String text =
        tokens != null && path.name().equals("format") ? Lowering.pathIn(tokens.firstNamed()) : "";
    return Node.of(MACRO_CALL, text, 0, children);
  }

  /** A macro in the place of an item declares the items that it is given. */
  void addItems(SyntaxNode call, Place place, List<Node> out) {
    if (addStatics(call, out)) {
      return;
    }
    SyntaxNode tokens = call.child("token_tree");
    Node path = lowering.types.path(call.field("macro"));
    if (tokens != null && path.name().equals("cfg_if")) {
      addBranches(tokens, place, out);
    } else if (tokens != null && tokens.has("{") && addItemsIn(tokens, place, out)) {
      out.add(Node.of(MACRO_CALL, path));
    } else {
      out.add(expression(call));
      MadeTypes.addArguments(tokens == null ? List.of() : inside(tokens), out);
      if (tokens != null && (tokens.has("struct") || tokens.has("enum") || tokens.has("trait"))) {
        addRecoveredTypes(inside(tokens), place, out);
      }
    }
  }

  /** Macros such as {@code bitflags!} declare types in a syntax that is almost Rust's. */
  private void addRecoveredTypes(List<SyntaxNode> tokens, Place place, List<Node> out) {
    Parsed parsed = tokens.isEmpty() ? null : parseWithErrors(textOf(tokens), tokens.get(0));
    for (Node item :
        parsed == null ? List.<Node>of() : parsed.lowering.items.all(parsed.node, place)) {
      if (item.is(STRUCT) || item.is(ENUM) || item.is(TRAIT)) {
        out.add(item);
      }
    }
  }

  private void addBranches(SyntaxNode tokens, Place place, List<Node> out) {
    for (SyntaxNode branch : inside(tokens)) {
      if (branch.has("{") && !addItemsIn(branch, place, out)) {
        addTemplateCalls(branch, out);
      }
    }
  }

  private boolean addItemsIn(SyntaxNode tokens, Place place, List<Node> out) {
    Parsed parsed = parse("", inside(tokens), "");
    if (parsed != null) {
      out.addAll(parsed.lowering.items.all(parsed.node, place));
    }
    return parsed != null;
  }

  /** Declares what {@code thread_local!} and {@code lazy_static!} do; false for anything else. */
  boolean addStatics(SyntaxNode statement, List<Node> out) {
    SyntaxNode call = statement.is("expression_statement") ? statement.firstNamed() : statement;
    if (call == null || !call.is("macro_invocation")) {
      return false;
    }
    String name = lowering.types.path(call.field("macro")).name();
    boolean isLazy = name.equals("lazy_static");
    SyntaxNode tokens = call.child("token_tree");
    List<SyntaxNode> inner = tokens == null ? List.of() : inside(tokens);
    if ((!isLazy && !name.equals("thread_local")) || inner.isEmpty()) {
      return false;
    }
    Parsed parsed =
        parse(STATIC_REF.matcher(textOf(inner)).replaceAll("static") + ";", inner.get(0));
    if (parsed == null) {
      return false;
    }
    for (SyntaxNode item : parts(parsed.node)) {
      if (item.is("static_item")) {
        Node value = parsed.lowering.types.type(item.field("type"));
        Node type = builtIn(isLazy ? "LazyLock" : "LocalKey", value);
        out.add(parsed.lowering.items.constant(item, new Attributes(), Place.TOP, type));
      }
    }
    return true;
  }

  private @Nullable Node matches(List<SyntaxNode> tokens) {
    for (int i = 1; i < tokens.size() - 1; i++) {
      if (tokens.get(i).is(",")) {
        int end = tokens.size() - (tokens.get(tokens.size() - 1).is(",") ? 1 : 0);
        String subject = textOf(tokens.subList(0, i));
        String arm = textOf(tokens.subList(i, Math.max(end, i + 1))).substring(1);
        Parsed parsed = parse("match (" + subject + ") {" + arm + " => ()}", tokens.get(0));
        return parsed == null ? null : parsed.lowering.expressions.block(parsed.node);
      }
    }
    return null;
  }

  private void addArguments(SyntaxNode group, boolean isArray, List<Node> out) {
    List<SyntaxNode> tokens = inside(group);
    if (!isArray && addIfPlain(tokens, out)) {
      return;
    }
    Parsed parsed = isArray ? parse("[", tokens, "];") : null;
    if (parsed != null) {
      out.add(parsed.lowering.expressions.expression(parsed.node.firstNamed()));
      return;
    }
    parsed = group.has("{") || group.has(";") ? parse("{", tokens, "}") : parse("(", tokens, ");");
    if (parsed != null) {
      out.add(parsed.lowering.expressions.expression(parsed.node.firstNamed()));
      return;
    }
    int start = 0;
    for (int i = 0; i <= tokens.size(); i++) {
      if (i == tokens.size() || SEPARATORS.contains(tokens.get(i).type())) {
        boolean isKey = i == start + 1 && i < tokens.size() && tokens.get(i).is(":");
        addPiece(tokens.subList(isKey ? i : start, i), out);
        start = i + 1;
      }
    }
  }

  /** Lone names and literals, the commonest arguments, need no parser. */
  private boolean addIfPlain(List<SyntaxNode> tokens, List<Node> out) {
    for (SyntaxNode token : tokens) {
      if (!token.is(",") && !token.is("identifier") && !token.type().endsWith("_literal")) {
        return false;
      }
    }
    for (SyntaxNode token : tokens) {
      if (token.is("identifier")) {
        out.add(lowering.types.path(token));
      }
    }
    return true;
  }

  private void addPiece(List<SyntaxNode> piece, List<Node> out) {
    boolean hasSigil = !piece.isEmpty() && (piece.get(0).is("%") || piece.get(0).is("?"));
    List<SyntaxNode> tokens = hasSigil ? piece.subList(1, piece.size()) : piece;
    if (addIfPlain(tokens, out)) {
      return;
    }
    Parsed parsed = parse("{", tokens, "}");
    if (parsed != null) {
      out.add(parsed.lowering.expressions.expression(parsed.node.firstNamed()));
      return;
    }
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).is("token_tree")) {
        addCallBefore(tokens, i, out);
        addArguments(tokens.get(i), false, out);
      }
    }
  }

  /** The calls in a {@code macro_rules!} body, which mean something only where it is expanded. */
  void addTemplateCalls(@Nullable SyntaxNode group, List<Node> out) {
    List<SyntaxNode> tokens = group == null ? List.of() : group.children();
    for (int i = 0; i < tokens.size(); i++) {
      if (tokens.get(i).is("token_tree") || tokens.get(i).is("token_repetition")) {
        addCallBefore(tokens, i, out);
        addTemplateCalls(tokens.get(i), out);
      }
    }
  }

  private void addCallBefore(List<SyntaxNode> tokens, int bracket, List<Node> out) {
    if (!tokens.get(bracket).is("token_tree") || !tokens.get(bracket).has("(")) {
      return;
    }
    int last = beforeGenerics(tokens, bracket - 1);
    if (last < 0 || !tokens.get(last).is("identifier") || isAt(tokens, last - 1, "fn")) {
      return;
    }
    SyntaxNode name = tokens.get(last);
    Node path = isAt(tokens, last - 1, ".") ? nothing() : pathEndingAt(tokens, last);
    out.add(Node.of(TOKEN_CALL, name(name), lowering.line(name), path));
  }

  private static int beforeGenerics(List<SyntaxNode> tokens, int last) {
    if (!isAt(tokens, last, ">") && !isAt(tokens, last, ">>")) {
      return last;
    }
    for (int i = last - 1; i > 1 && !tokens.get(i).is(";"); i--) {
      if (tokens.get(i).is("<") && tokens.get(i - 1).is("::")) {
        return i - 2;
      }
    }
    return -1;
  }

  private Node pathEndingAt(List<SyntaxNode> tokens, int last) {
    if (last >= 0
        && tokens.get(last).is("metavariable")
        && tokens.get(last).text().equals("$crate")) {
      return Node.of(PATH, "crate", 0);
    }
    if (last < 0 || !PATH_TOKENS.contains(tokens.get(last).type())) {
      return nothing();
    }
    Node qualifier = isAt(tokens, last - 1, "::") ? pathEndingAt(tokens, last - 2) : null;
    return lowering.types.segment(qualifier, tokens.get(last), List.of());
  }

  private static boolean isAt(List<SyntaxNode> tokens, int index, String type) {
    return index >= 0 && tokens.get(index).is(type);
  }

  private static List<SyntaxNode> inside(SyntaxNode group) {
    List<SyntaxNode> tokens = group.children();
    return tokens.size() < 2 ? List.of() : tokens.subList(1, tokens.size() - 1);
  }

  private static String textOf(List<SyntaxNode> tokens) {
    SyntaxNode first = tokens.get(0);
    int length = tokens.get(tokens.size() - 1).end() - first.start();
    return new String(first.tree().source(), first.start(), length, UTF_8);
  }

  private @Nullable Parsed parse(String before, List<SyntaxNode> tokens, String after) {
    return tokens.isEmpty() ? null : parse(before + textOf(tokens) + after, tokens.get(0));
  }

  /** Null unless the text is faultless Rust. */
  private @Nullable Parsed parse(String text, SyntaxNode start) {
    Parsed parsed = parseWithErrors(text, start);
    return parsed == null || parsed.node.tree().hasErrors() ? null : parsed;
  }

  private @Nullable Parsed parseWithErrors(String text, SyntaxNode start) {
    if (lowering.macroDepth >= DEEPEST_NESTING) {
      return null;
    }
    try {
      SyntaxTree tree = Parser.parse(Lowering.GRAMMAR, (text + "\n").getBytes(UTF_8));
      return new Parsed(tree.root(), lowering.nestedAt(start));
    } catch (UnparsableException tooHard) {
      return null;
    }
  }
}
