package dev.hookd.builder.lang.java.source;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclBuilder;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.framework.Frameworks;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.PackageKeys;
import dev.hookd.builder.syntax.SyntaxNode;
import dev.hookd.builder.syntax.SyntaxTree;
import dev.hookd.model.RepoPaths;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers one file: its package and imports here, the rest through the parts that it holds. */
public final class Extractor {
  /** What follows a package's name in the key that each of its files publishes. */
  public static final String PACKAGE_KEY_SUFFIX = ".*";

  final Locals locals = new Locals();
  final TypeSyntax types = new TypeSyntax(this);
  final ClassSyntax classes = new ClassSyntax(this);
  final MemberSyntax members = new MemberSyntax(this);
  final StatementSyntax statements = new StatementSyntax(this);
  final ExpressionSyntax expressions = new ExpressionSyntax(this);
  final PatternSyntax patterns = new PatternSyntax(this);

  private final List<Node> parts = new ArrayList<>();
  private final List<SyntaxNode> looseMembers = new ArrayList<>();
  private String packageName = "";
  private boolean importsLombok;

  /** Whether any string here may be a path or a view's name, whatever it starts with. */
  boolean expectsPaths;

  final Frameworks frameworks;

  private Extractor(Frameworks frameworks) {
    this.frameworks = frameworks;
  }

  public static Decl extract(String path, SyntaxTree tree, Frameworks frameworks) {
    return new Extractor(frameworks).module(path, tree.root());
  }

  /** The key under which a declaration with a framework's annotation or name is published. */
  public static String keyOfMark(String name) {
    return "@" + name;
  }

  /** Publishes a declaration under each of its marks that the frameworks list under a key. */
  DeclBuilder publishMarks(DeclBuilder decl, String key, List<Node> annotations) {
    for (Node annotation : annotations) {
      if (frameworks.words(key).contains(annotation.child(0).name())) {
        decl.publishAs(keyOfMark(annotation.child(0).name()));
      }
    }
    return decl;
  }

  /** Lowers the value of an annotation or a constant, which a route may be made of. */
  Node constant(@Nullable SyntaxNode value) {
    boolean outer = expectsPaths;
    expectsPaths = true;
    Node lowered = expressions.lower(value);
    expectsPaths = outer;
    return lowered;
  }

  /** A node's text; empty for no node. */
  String text(@Nullable SyntaxNode node) {
    return node == null ? "" : node.text();
  }

  boolean importsLombok() {
    return importsLombok;
  }

  boolean mayUseLombok(List<Node> annotations) {
    return importsLombok
        || annotations.stream()
            .anyMatch(
                it ->
                    it.child(0).is(JavaOp.MEMBER_TYPE)
                        && it.child(0).child(0).name().equals("lombok"));
  }

  String qualify(String topLevelName) {
    return packageName.isEmpty() ? topLevelName : packageName + "." + topLevelName;
  }

  private Decl module(String path, SyntaxNode root) {
    addTopLevel(root);
    if (!looseMembers.isEmpty()) {
      // A compact source file (JLS 7.3), or a class whose header could not be parsed.
      String name = RepoPaths.fileName(path).replace(".java", "");
      boolean isTaken =
          parts.stream().anyMatch(part -> part.is(JavaOp.DECLARATION) && part.name().equals(name));
      parts.add(moduleImport("java.base", 0));
      parts.add(classes.implicitClass(isTaken ? "" : name, looseMembers));
    }
    return Decl.builder(JavaOp.DECLARATION, DeclKind.MODULE, packageName, 1)
        .span(1, root.endLine())
        .publishAs(packageName + PACKAGE_KEY_SUFFIX)
        .publishAs(PackageKeys.along(packageName))
        .body(Node.of(JavaOp.BODY, parts))
        .build();
  }

  private void addTopLevel(SyntaxNode parent) {
    for (SyntaxNode node : parent.namedChildren()) {
      switch (node.type()) {
        case "package_declaration" -> {
          packageName = dottedName(node);
          parts.addAll(types.annotationsIn(node));
        }
        case "import_declaration" -> addImport(node);
        case "module_declaration" -> addServices(node.field("body"));
        case "ERROR" -> addTopLevel(node);
        default -> {
          if (ClassSyntax.isClass(node)) {
            parts.add(classes.topLevel(node));
          } else if (!node.isLeaf() && !node.is("modifiers")) {
            looseMembers.add(node);
          }
        }
      }
    }
  }

  private void addImport(SyntaxNode node) {
    String name = dottedName(node);
    importsLombok |= name.equals("lombok") || name.startsWith("lombok.");
    expectsPaths |=
        frameworks.words("clients").contains(name.substring(name.lastIndexOf('.') + 1))
            || frameworks.named("spring-web").owns(name);
    if (name.startsWith(Repairs.MODULE)) {
      parts.add(moduleImport(name.substring(Repairs.MODULE.length()), node.line()));
      return;
    }
    String whole = node.has("asterisk") ? name + ".*" : name;
    int dot = whole.lastIndexOf('.');
    if (dot > 0) {
      parts.add(
          Decl.builder(JavaOp.IMPORT, DeclKind.IMPORT, whole.substring(dot + 1), node.endLine())
              .flag(Flag.STATIC, node.has("static"))
              .type(Node.of(JavaOp.QUALIFIER, whole.substring(0, dot), 0))
              .build());
    }
  }

  private static Decl moduleImport(String module, int line) {
    return Decl.builder(JavaOp.MODULE_IMPORT, DeclKind.IMPORT, "*", line)
        .type(Node.of(JavaOp.QUALIFIER, module, 0))
        .build();
  }

  /** The classes that a module uses or provides. */
  private void addServices(@Nullable SyntaxNode body) {
    for (SyntaxNode directive : childrenOf(body)) {
      if (directive.is("uses_module_directive") || directive.is("provides_module_directive")) {
        parts.add(Node.of(JavaOp.MENTIONS, types.all(directive)));
      }
    }
  }

  private static String dottedName(SyntaxNode declaration) {
    SyntaxNode name = declaration.child("scoped_identifier");
    if (name == null) {
      name = declaration.child("identifier");
    }
    var text = new StringBuilder();
    if (name != null) {
      name.leaves().forEach(leaf -> text.append(leaf.text()));
    }
    return text.toString();
  }

  /** The named children of a node that a broken file may lack. */
  static List<SyntaxNode> childrenOf(@Nullable SyntaxNode node) {
    return node == null ? List.of() : node.namedChildren();
  }
}
