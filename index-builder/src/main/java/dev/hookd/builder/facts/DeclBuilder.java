package dev.hookd.builder.facts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects the parts of a {@link Decl}; all are optional. */
public final class DeclBuilder {
  private static final int LONGEST_LABEL = 80;

  final Op op;
  final DeclKind kind;
  final String name;
  final int line;
  int value;
  int flags;
  int startLine;
  int endLine;
  String label = "";
  String signature = "";
  List<String> publishedAs = List.of();
  List<Node> annotations = List.of();
  List<Decl> typeParameters = List.of();
  List<Decl> parameters = List.of();
  List<Node> supertypes = List.of();
  @Nullable Node type;
  @Nullable Node body;
  @Nullable Decl original;

  DeclBuilder(Op op, DeclKind kind, String name, int line) {
    this.op = op;
    this.kind = kind;
    this.name = name;
    this.line = line;
    startLine = line;
    endLine = line;
  }

  /** The language's own flags. */
  public DeclBuilder value(int value) {
    this.value = value;
    return this;
  }

  public DeclBuilder flag(Flag flag) {
    return flag(flag, true);
  }

  public DeclBuilder flag(Flag flag, boolean wanted) {
    flags |= wanted ? flag.bit() : 0;
    return this;
  }

  public DeclBuilder span(int startLine, int endLine) {
    this.startLine = startLine;
    this.endLine = endLine;
    return this;
  }

  /**
   * Text for readers, kept to one short line. For a parameter it is the type as written; for a
   * lambda, anonymous class or extension, what stands for it in qualified names; for a named
   * declaration, the owner's name where the tree does not show it, as a Go method's receiver.
   */
  public DeclBuilder label(String text) {
    String oneLine = hasControls(text) ? text.replaceAll("[\\s\\p{Cntrl}]+", " ") : text;
    label =
        oneLine.codePointCount(0, oneLine.length()) > LONGEST_LABEL
            ? oneLine.substring(0, oneLine.offsetByCodePoints(0, LONGEST_LABEL - 3)) + "..."
            : oneLine;
    return this;
  }

  /** Its header on one line. Needed only where the core's reading of the tree will not do. */
  public DeclBuilder signature(String text) {
    signature = text;
    return this;
  }

  /** Lets any file find it under a key, such as its fully qualified name. May be repeated. */
  public DeclBuilder publishAs(String key) {
    return publishAs(List.of(key));
  }

  public DeclBuilder publishAs(Collection<String> keys) {
    var all = new ArrayList<>(publishedAs);
    all.addAll(keys);
    publishedAs = List.copyOf(all);
    return this;
  }

  public DeclBuilder annotations(List<? extends Node> annotations) {
    this.annotations = List.copyOf(annotations);
    return this;
  }

  public DeclBuilder typeParameters(List<Decl> typeParameters) {
    this.typeParameters = List.copyOf(typeParameters);
    return this;
  }

  public DeclBuilder parameters(List<Decl> parameters) {
    this.parameters = List.copyOf(parameters);
    return this;
  }

  public DeclBuilder supertypes(List<? extends Node> supertypes) {
    this.supertypes = List.copyOf(supertypes);
    return this;
  }

  public DeclBuilder type(@Nullable Node type) {
    this.type = type;
    return this;
  }

  public DeclBuilder body(@Nullable Node body) {
    this.body = body;
    return this;
  }

  /**
   * For another language's view of a declaration: sites that are bound to it go to the original.
   */
  public DeclBuilder standsFor(Decl original) {
    this.original = original;
    return this;
  }

  public Decl build() {
    return new Decl(this);
  }

  private static boolean hasControls(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (Character.isISOControl(text.charAt(i))) {
        return true;
      }
    }
    return false;
  }
}
