package dev.hookd.builder.lang.c;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.hookd.builder.byname.Form;
import dev.hookd.builder.byname.Header;
import dev.hookd.builder.byname.Mark;
import dev.hookd.builder.byname.Sites;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.syntax.SyntaxTree;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lowers functions, their prototypes and macros, with the code that {@link Repairs} hid in them.
 */
abstract class CFunctions extends CExpressions {
  private static final Set<String> STATEMENTS = Set.of("if", "for", "while", "switch", "return");

  final boolean isHeader;
  boolean inUnnamedNamespace;
  private String source = "";
  private int nextHidden = -1;

  CFunctions(String path) {
    super(path);
    isHeader = CLanguage.isHeader(path);
  }

  @Override
  protected final void lowerFile(SyntaxNode root, Header module) {
    source = new String(root.tree().source(), ISO_8859_1);
    nextHidden = source.indexOf(Repairs.HIDDEN_START);
    if (root.is("ERROR")) {
      visit(root);
    } else {
      visitChildren(root);
    }
    scanHidden(root.tree(), source.length());
  }

  final void macro(SyntaxNode node) {
    SyntaxNode parameters = node.field("parameters");
    SyntaxNode value = node.field("value");
    var kind = parameters == null ? DeclKind.CONSTANT : DeclKind.MACRO;
    int last = node.end();
    while (last > node.start() + 1 && source.charAt(last - 1) <= ' ') {
      last--;
    }
    Header header = Header.of(kind, node.field("name"), node);
    defineAtTop(
        header.span(node.line(), node.tree().lineAt(last - 1)),
        () -> {
          for (SyntaxNode parameter : named(parameters)) {
            header.parameter(parameter.text(), "", false, false);
            local(parameter);
          }
          if (value != null) {
            scan(node.tree(), source, value.start(), node.end());
          }
        });
  }

  /** Takes a definition, or a declaration with one of its declarators. */
  final void function(SyntaxNode node, Declarator declarator, @Nullable SyntaxNode body) {
    SyntaxNode name = declarator.simpleName();
    SyntaxNode signature = declarator.function();
    scanHidden(node.tree(), node.start());
    if (name == null || signature == null || STATEMENTS.contains(name.text())) {
      visit(body);
    } else if (body != null && isMacroWithBody(node, declarator, name)) {
      macroWithBody(node, name, signature, body);
    } else {
      Header header = header(node, declarator, name, body);
      Runnable inside =
          () -> {
            visit(node.field("type"));
            parameters(header, signature.field("parameters"), body != null);
            all(node, "declaration").forEach(this::visit);
            named(node.child("field_initializer_list")).forEach(this::initializer);
            visitChildren(body);
            visitAll(all(node, "ERROR"));
            scanHidden(node.tree(), body == null ? node.end() : body.end());
          };
      if (inCode() && body != null) {
        // A brace that the grammar missed makes the rest of the file seem nested.
        defineAtTop(header, inside);
      } else {
        define(header, inside);
      }
    }
  }

  private Header header(
      SyntaxNode node, Declarator declarator, SyntaxNode name, @Nullable SyntaxNode body) {
    List<SyntaxNode> qualifiers = declarator.qualifiers();
    String text = name.is("operator_cast") ? "operator " + name.fieldText("type") : spelled(name);
    explain(text.replace("~", ""), name.line());
    SyntaxNode lastQualifier = last(qualifiers);
    String owner = lastQualifier != null ? lastQualifier.text() : inType() ? typeName() : "";
    SyntaxNode parent = node.parent();
    boolean isFriend = parent != null && parent.is("friend_declaration");
    DeclKind kind = owner.isEmpty() || isFriend ? DeclKind.FUNCTION : DeclKind.METHOD;
    kind = text.equals(owner) ? DeclKind.CONSTRUCTOR : kind;
    boolean isPure = node.has("pure_virtual_clause") || node.fieldText("default_value").equals("0");
    boolean isPrototype = body == null && !isPure && !node.is("function_definition");
    SyntaxNode signature = declarator.function();
    boolean overrides = signature != null && signature.has("virtual_specifier");
    SyntaxNode start = parent != null && parent.is("template_declaration") ? parent : node;
    Header header =
        new Header(kind, text, name.line(), node)
            .span(start.line(), body == null ? node.endLine() : body.endLine())
            .flag(Flag.ABSTRACT, isPure)
            .flag(Flag.HIDDEN, isPrototype)
            .flag(Flag.FILE_PRIVATE, kind == DeclKind.FUNCTION && isInternal(node))
            .mark(Mark.PROTOTYPE, isPrototype)
            .mark(Mark.OVERRIDE, overrides)
            .mark(Mark.NOT_VIRTUAL, !node.has("virtual") && !overrides)
            .calledThrough("operator syntax", name.type().startsWith("operator"))
            .calledThrough("implicit destruction", name.is("destructor_name"))
            .calledThrough("implicit construction", kind == DeclKind.CONSTRUCTOR);
    Node path = null;
    for (SyntaxNode each : qualifiers) {
      path = path == null ? name(Form.USE, each) : Sites.member(Form.USE, path, each);
    }
    if (path != null) {
      header.mark(Mark.OUT_OF_LINE, true).supertype(path);
      header.qualifier(String.join(".", qualifiers.stream().map(SyntaxNode::text).toList()));
    }
    return header;
  }

  final boolean isInternal(SyntaxNode declaration) {
    return !isHeader && !inType() && (inUnnamedNamespace || hasStorage(declaration, "static"));
  }

  static boolean hasStorage(SyntaxNode declaration, String word) {
    return all(declaration, "storage_class_specifier").stream().anyMatch(each -> each.has(word));
  }

  /** A definition's own list may lack the defaults that a prototype gives. */
  final void parameters(Header header, @Nullable SyntaxNode list, boolean isDefinition) {
    boolean mayHaveDefaults = isDefinition && !isPlainC && around(DeclKind::isType) == null;
    for (SyntaxNode parameter : list == null ? List.<SyntaxNode>of() : list.children()) {
      boolean isVariadic = parameter.is("...") || parameter.type().startsWith("variadic");
      if (isVariadic || (parameter.isNamed() && !parameter.text().equals("void"))) {
        SyntaxNode name = Declarator.of(parameter.field("declarator")).name();
        boolean isOptional = parameter.is("optional_parameter_declaration");
        header.parameter("", typeOf(parameter, name), isOptional || mayHaveDefaults, isVariadic);
        visit(parameter.field("type"));
        visit(parameter.field("default_value"));
        local(parameter.is("identifier") ? parameter : name);
      }
    }
    if (isPlainC && named(list).isEmpty() && !isDefinition) {
      header.parameter("", "...", false, true);
    }
  }

  private static String typeOf(SyntaxNode parameter, @Nullable SyntaxNode name) {
    var text = new StringBuilder();
    boolean afterWord = false;
    for (SyntaxNode leaf : parameter.leaves()) {
      if (leaf.is("=")) {
        break;
      }
      if (!leaf.equals(name)) {
        String piece = leaf.text();
        boolean isWord = !piece.isEmpty() && Character.isJavaIdentifierPart(piece.charAt(0));
        text.append(afterWord && isWord ? " " : "").append(piece);
        afterWord = isWord;
      }
    }
    return text.toString();
  }

  /** Names a member, a base class, or the class itself. */
  private void initializer(SyntaxNode initializer) {
    SyntaxNode target = initializer.firstNamed();
    SyntaxNode arguments = last(initializer.namedChildren());
    Node site = reference(target);
    emit(despiteLocals(site.copy()));
    emit(Form.NEW_IF_TYPE, site, count(arguments));
    visitExcept(initializer, target);
  }

  /** As {@code TEST(Cart, AddsTax) {...}} or a loop that a macro opens. */
  private boolean isMacroWithBody(SyntaxNode node, Declarator declarator, SyntaxNode name) {
    return node.field("type") == null
        && declarator.qualifiers().isEmpty()
        && name.is("identifier")
        && !name.text().equals(typeName())
        && (inCode() || Token.looksLikeMacro(name.text()));
  }

  private void macroWithBody(SyntaxNode node, SyntaxNode name, SyntaxNode call, SyntaxNode body) {
    // At the top of a file, the macro may open a method of a class of its own making.
    boolean isVeiled = isVeiled() || (!isPlainC && !inCode());
    Runnable inside =
        () -> {
          emit(Form.CALL, name(Form.NAME, name), Sites.ANY);
          scan(node.tree(), source, name.end(), call.end());
          veil(isVeiled);
          visitChildren(body);
          scanHidden(node.tree(), body.end());
        };
    if (inCode()) {
      block(inside);
    } else {
      boolean isTest = name.text().contains("TEST");
      define(Header.titled(call.text(), node).flag(Flag.TEST, isTest), inside);
    }
  }

  final void scanText(SyntaxNode node) {
    scan(node.tree(), source, node.start(), node.end());
  }

  private void scanHidden(SyntaxTree tree, int limit) {
    while (nextHidden >= 0 && nextHidden < limit) {
      int start = nextHidden + Repairs.HIDDEN_START.length();
      int end = source.indexOf(Repairs.HIDDEN_END, start);
      end = end < 0 ? source.length() : end;
      scan(tree, source, start, end);
      nextHidden = source.indexOf(Repairs.HIDDEN_START, end);
    }
  }
}
