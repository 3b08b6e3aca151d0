package dev.hookd.builder.lang.typescript.extract;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.lang.typescript.facts.Mod;
import dev.hookd.builder.lang.typescript.facts.TsOp;
import dev.hookd.builder.syntax.Grammar;
import dev.hookd.builder.syntax.Parser;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.syntax.SyntaxTree;
import dev.hookd.builder.syntax.UnparsableException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the types in a JavaScript file's comments, by handing them to the TypeScript grammar. */
final class JsDoc {
  private static final Pattern TAG = Pattern.compile("(?<![\\w{])@(\\w+)[ \\t]*");
  private static final Pattern NAME = Pattern.compile("[\\s*]*\\[?([\\w$.]+)");
  private static final Pattern MARGIN = Pattern.compile("\\n\\s*\\*");
  private static final Pattern CLOSURE_MARKS =
      Pattern.compile("^\\.\\.\\.|=$|(?<=^|[<,|(])\\s*[?!](?=\\w)|\\.(?=<)");
  private static final Pattern IMPORT_TYPE =
      Pattern.compile("import\\(\\s*['\"]([^'\"]*)['\"]\\s*\\)");
  private static final Pattern CLOSURE_FUNCTION = Pattern.compile("function\\b.*");
  private static final Pattern IMPORT =
      Pattern.compile("(?:\\{([^}]*)\\}|([\\w$]+))[\\s*]*from\\s*['\"]([^'\"]+)");
  private static final Set<String> DOCUMENTED_AS_A_WHOLE =
      Set.of(
          "export_statement",
          "expression_statement",
          "lexical_declaration",
          "variable_declaration",
          "assignment_expression");

  /** One tag: {@code @kind {type} name}, with all that follows the kind as its text. */
  private record Tag(String kind, String type, String name, String text, int line) {}

  private final Lowering file;
  private final Grammar grammar;
  private final Tags none = new Tags(List.of());
  private final Map<String, Optional<SyntaxNode>> parsed = new HashMap<>();
  private final Map<String, String> standIns = new HashMap<>();
  private boolean inType;

  JsDoc(Lowering file, Grammar grammar) {
    this.file = file;
    this.grammar = grammar;
  }

  /** What a comment says of one declaration. Each question gives fresh nodes. */
  final class Tags {
    private final List<Tag> tags;

    private Tags(List<Tag> tags) {
      this.tags = tags;
    }

    @Nullable Node type() {
      return first("type");
    }

    @Nullable Node result() {
      Node result = first("returns");
      return result == null ? first("return") : result;
    }

    /** A pattern has no name, and is matched by its position. */
    @Nullable Node parameter(String name, int position) {
      int seen = 0;
      for (Tag tag : tags) {
        if (tag.kind.equals("param") && tag.name.indexOf('.') < 0) {
          if (name.isEmpty() ? seen == position : tag.name.equals(name)) {
            return tag.type.isEmpty() ? null : parameterType(tag);
          }
          seen++;
        }
      }
      return null;
    }

    List<Decl> typeParameters() {
      var parameters = new ArrayList<Decl>(0);
      for (Tag tag : tags) {
        if (tag.kind.equals("template")) {
          String names = tag.type.isEmpty() ? tag.text.lines().findFirst().orElse("") : tag.name;
          for (String each : names.split(",", -1)) {
            parameters.add(
                Decl.builder(TsOp.TYPE_PARAMETER, DeclKind.TYPE_PARAMETER, firstName(each), 0)
                    .supertypes(tag.type.isEmpty() ? List.of() : List.of(lower(tag)))
                    .build());
          }
        }
      }
      return parameters;
    }

    List<Node> interfaces() {
      return tags.stream()
          .filter(tag -> tag.kind.equals("implements"))
          .map(JsDoc.this::lower)
          .toList();
    }

    List<Node> baseArguments() {
      Node base = first("extends");
      return base == null || !base.is(TsOp.TYPE_REF)
          ? List.of()
          : base.children().subList(1, base.children().size());
    }

    private Node parameterType(Tag parameter) {
      Node type = withProperties(parameter, "param", parameter.name + ".");
      return parameter.type.startsWith("...") ? Node.of(TsOp.ARRAY_TYPE, type) : type;
    }

    /** A tag's type, or the object that the tags after it describe. */
    private Node withProperties(Tag whole, String kind, String prefix) {
      var members = new ArrayList<Node>();
      for (Tag tag : tags.subList(tags.indexOf(whole) + 1, tags.size())) {
        if (tag.kind.equals("typedef")) {
          break;
        }
        if (tag.kind.startsWith(kind) && tag.name.startsWith(prefix)) {
          members.add(property(tag.name.substring(prefix.length()), lower(tag), tag.line));
        }
      }
      if (members.isEmpty()) {
        return lower(whole);
      }
      Node body = Node.of(TsOp.SEQUENCE, members);
      return Decl.builder(TsOp.TYPE_LITERAL, DeclKind.SHAPE, "", 0).body(body).build();
    }

    private @Nullable Node first(String kind) {
      for (Tag tag : tags) {
        if (tag.kind.equals(kind) && !tag.type.isEmpty()) {
          return lower(tag);
        }
      }
      return null;
    }
  }

  /** A property that only a comment declares: a definition, unless it is plainly data. */
  static Decl property(String name, Node type, int line) {
    return Decl.builder(TsOp.VARIABLE, DeclKind.FIELD, name, line)
        .flag(Flag.HIDDEN, type.is(TsOp.PRIMITIVE) || type.is(TsOp.ARRAY_TYPE))
        .flag(Flag.OPTIONAL)
        .type(type)
        .build();
  }

  Tags of(SyntaxNode declaration) {
    SyntaxNode node = file.isJavaScript && !inType ? declaration : null;
    while (node != null) {
      List<SyntaxNode> comments = node.commentsBefore();
      if (!comments.isEmpty()) {
        return read(comments.get(comments.size() - 1));
      }
      SyntaxNode parent = node.parent();
      boolean leads =
          parent != null
              && DOCUMENTED_AS_A_WHOLE.contains(parent.type())
              && (node.previousNamed() == null || parent.is("assignment_expression"));
      node = leads ? parent : null;
    }
    return none;
  }

  /** The module that a name in a parsed type stands in for, or null. */
  @Nullable String specifierOf(String name) {
    return standIns.get(name);
  }

  /** The type in a comment that stands just before an expression in parentheses. */
  @Nullable Node castOf(SyntaxNode parenthesized) {
    if (!file.isJavaScript) {
      return null;
    }
    SyntaxNode outermost = parenthesized;
    for (SyntaxNode at = parenthesized;
        at != null && at.start() == parenthesized.start();
        at = at.parent()) {
      outermost = at;
    }
    List<SyntaxNode> comments = outermost.commentsBefore();
    return comments.isEmpty() ? null : read(comments.get(comments.size() - 1)).type();
  }

  /** Adds the {@code @typedef}s and {@code @import}s among a file's statements. */
  void addTypeDefinitions(SyntaxNode program, List<Node> out) {
    for (SyntaxNode comment : program.comments()) {
      Tags tags = read(comment);
      for (Tag tag : tags.tags) {
        if (tag.kind.equals("import")) {
          addImports(tag, out);
        } else if (tag.kind.equals("typedef") || tag.kind.equals("callback")) {
          out.add(
              Decl.builder(TsOp.TYPE_ALIAS, DeclKind.TYPE_ALIAS, tag.name, tag.line)
                  .value(Mod.EXPORTED.bit())
                  .flag(Flag.HIDDEN, tag.type.startsWith("import("))
                  .typeParameters(tags.typeParameters())
                  .type(tags.withProperties(tag, "prop", ""))
                  .build());
        }
      }
    }
  }

  private static void addImports(Tag tag, List<Node> out) {
    Matcher found = IMPORT.matcher(tag.text);
    if (!found.lookingAt()) {
      return;
    }
    String names = found.group(1) == null ? "default as " + found.group(2) : found.group(1);
    for (String each : names.split(",", -1)) {
      String[] sides = each.split(" as ", -1);
      Node module = Node.of(TsOp.MODULE_REF, found.group(3), 0);
      out.add(
          Decl.builder(TsOp.IMPORT, DeclKind.IMPORT, firstName(sides[sides.length - 1]), 0)
              .type(Node.of(TsOp.MEMBER, firstName(sides[0]), tag.line, module))
              .build());
    }
  }

  private Tags read(SyntaxNode comment) {
    String text = comment.text();
    if (!text.startsWith("/**") || text.indexOf('@') < 0) {
      return none;
    }
    var tags = new ArrayList<Tag>();
    int line = comment.line();
    int counted = 0;
    for (Matcher tag = TAG.matcher(text); tag.find(); ) {
      for (; counted < tag.start(); counted++) {
        line += text.charAt(counted) == '\n' ? 1 : 0;
      }
      int typeEnd = afterBraces(text, tag.end());
      String type = typeEnd == tag.end() ? "" : text.substring(tag.end() + 1, typeEnd - 1).strip();
      int next = text.indexOf(" @", typeEnd);
      String rest = text.substring(tag.end(), next < 0 ? text.length() : next);
      tags.add(
          new Tag(tag.group(1), type, firstName(rest.substring(typeEnd - tag.end())), rest, line));
    }
    return new Tags(tags);
  }

  private static String firstName(String text) {
    Matcher name = NAME.matcher(text);
    return name.lookingAt() ? name.group(1) : "";
  }

  /** The end of the balanced braces that start here; the start itself if there are none. */
  private static int afterBraces(String text, int start) {
    int depth = 0;
    for (int i = start; i < text.length() && text.charAt(start) == '{'; i++) {
      depth += text.charAt(i) == '{' ? 1 : 0;
      if (text.charAt(i) == '}' && --depth == 0) {
        return i + 1;
      }
    }
    return start;
  }

  private Node lower(Tag tag) {
    Optional<SyntaxNode> type = parsed.computeIfAbsent(tag.type, this::parse);
    inType = true;
    Node lowered =
        type.map(each -> file.types.inComment(each, tag.line)).orElseGet(Lowering::opaque);
    inType = false;
    return lowered;
  }

  /** The grammar takes few import types, so each is parsed as a made-up name. */
  private String standIn(MatchResult importType) {
    String name = "__import" + standIns.size();
    standIns.put(name, importType.group(1));
    return name;
  }

  private Optional<SyntaxNode> parse(String written) {
    String plain =
        IMPORT_TYPE.matcher(MARGIN.matcher(written).replaceAll(" ")).replaceAll(this::standIn);
    String type = CLOSURE_MARKS.matcher(plain).replaceAll("");
    if (type.isEmpty() || type.equalsIgnoreCase("object")) {
      return Optional.empty();
    }
    type = type.replace("*", "any");
    type = CLOSURE_FUNCTION.matcher(type).matches() ? "Function" : type;
    try {
      SyntaxTree tree = Parser.parse(grammar, ("type T=" + type).getBytes(StandardCharsets.UTF_8));
      SyntaxNode alias = tree.hasErrors() ? null : tree.root().firstNamed();
      return Optional.ofNullable(alias == null ? null : alias.field("value"));
    } catch (UnparsableException e) {
      return Optional.empty();
    }
  }
}
