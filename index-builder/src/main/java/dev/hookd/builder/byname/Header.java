package dev.hookd.builder.byname;

import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclBuilder;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.syntax.SyntaxNode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A declaration in the making. It can be added to until its body has been lowered. */
public final class Header {
  final DeclKind kind;
  final String name;
  final DeclBuilder builder;
  final List<Decl> parameters = new ArrayList<>();
  final List<Node> supertypes = new ArrayList<>();
  final List<Node> annotations = new ArrayList<>();
  int marks;
  String qualifier = "";
  boolean isTransparent;

  public Header(DeclKind kind, String name, int line, SyntaxNode whole) {
    this.kind = kind;
    this.name = name;
    builder = Decl.builder(Form.DECLARATION, kind, name, line).span(whole.line(), whole.endLine());
  }

  /** With no name, it stands on its first line. */
  public static Header of(DeclKind kind, @Nullable SyntaxNode name, SyntaxNode whole) {
    return name == null
        ? new Header(kind, "", whole.line(), whole)
        : new Header(kind, Sites.plain(name), name.line(), whole);
  }

  /** A function that has only a title, such as a test's. */
  public static Header titled(String title, SyntaxNode whole) {
    return of(DeclKind.LAMBDA, null, whole).label(title);
  }

  public DeclKind kind() {
    return kind;
  }

  public String name() {
    return name;
  }

  public Header flag(Flag flag, boolean wanted) {
    builder.flag(flag, wanted);
    return this;
  }

  public Header mark(Mark mark, boolean wanted) {
    marks |= wanted ? mark.bit() : 0;
    return this;
  }

  /** Private in a language where that keeps other files out. */
  public Header privateToFile(boolean wanted) {
    return flag(Flag.FILE_PRIVATE, wanted).mark(Mark.PRIVATE, wanted);
  }

  public Header label(String label) {
    builder.label(label);
    return this;
  }

  public Header span(int startLine, int endLine) {
    builder.span(startLine, endLine);
    return this;
  }

  /** The dotted path that is written before its name. */
  public Header qualifier(String path) {
    qualifier = path;
    return label(path);
  }

  /** Makes its members belong to the scope around it too, as a C enum's do. */
  public Header transparent(boolean wanted) {
    isTransparent = wanted;
    return this;
  }

  public Header publishAs(String key) {
    builder.publishAs(key);
    return this;
  }

  /** Anything but a type's name stands for members that cannot be seen. */
  public Header supertype(Node type) {
    supertypes.add(Sites.as(Form.TYPE, type, Sites.ANY));
    return this;
  }

  /** An interface whose methods it must define itself, so that an unseen one hides nothing. */
  public Header contract(Node type) {
    supertypes.add(Sites.as(Form.TYPE, type, Members.CONTRACT));
    return this;
  }

  /** Says what may call it without naming it: a framework's annotation, or the language itself. */
  public Header calledThrough(String means, boolean wanted) {
    if (wanted) {
      annotations.add(Sites.text(means));
    }
    return this;
  }

  /** The name is the one that a call can give; the text is for readers. */
  public void parameter(String name, String shown, boolean optional, boolean variadic) {
    parameters.add(
        Decl.builder(Form.DECLARATION, DeclKind.PARAMETER, name, 0)
            .label(shown)
            .flag(Flag.OPTIONAL, optional)
            .flag(Flag.VARIADIC, variadic)
            .build());
  }

  Decl build(List<Node> body) {
    return builder
        .value(marks)
        .parameters(parameters)
        .supertypes(supertypes)
        .annotations(annotations)
        .body(body.isEmpty() ? null : Node.of(Form.GROUP, body))
        .build();
  }
}
