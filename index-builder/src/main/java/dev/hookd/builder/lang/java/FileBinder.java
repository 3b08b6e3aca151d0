package dev.hookd.builder.lang.java;

import dev.hookd.builder.bind.Edges;
import dev.hookd.builder.bind.Type;
import dev.hookd.builder.bind.Type.Callable;
import dev.hookd.builder.bind.Type.Named;
import dev.hookd.builder.facts.Decl;
import dev.hookd.builder.facts.DeclKind;
import dev.hookd.builder.facts.FileFacts;
import dev.hookd.builder.facts.Flag;
import dev.hookd.builder.facts.Node;
import dev.hookd.builder.platform.jvm.JavaOp;
import dev.hookd.builder.platform.jvm.Modifier;
import dev.hookd.model.Reach;
import dev.hookd.model.SiteKind;
import java.util.List;

/** Binds one file: its declarations here, and their code through the parts that it holds. */
final class FileBinder {
  final Symbols symbols;
  final Edges out;
  final Statements statements;
  final Expressions expressions;
  final Names names;
  final Calls calls;
  final Creations creations;
  final Faults faults;
  final Texts texts;
  final HttpCalls httpCalls;
  final Views views;
  final FunctionalRoutes functionalRoutes;
  final Events events;
  final StoredFunctions stored = new StoredFunctions();

  private final FileFacts facts;
  private final Overrides overrides;

  FileBinder(Symbols symbols, FileFacts facts, Edges out) {
    this.symbols = symbols;
    this.facts = facts;
    this.out = out;
    overrides = new Overrides(symbols, out);
    statements = new Statements(this);
    expressions = new Expressions(this);
    names = new Names(this);
    calls = new Calls(this);
    creations = new Creations(this);
    faults = new Faults(this);
    texts = new Texts(this);
    httpCalls = new HttpCalls(this);
    views = new Views(this);
    functionalRoutes = new FunctionalRoutes(this);
    events = new Events(this);
  }

  void bind() {
    statements.run(facts.module().body(), expressions::typeOf);
    stored.report(out);
  }

  void declaration(Decl decl) {
    if (Modifier.GENERATED.isOn(decl)) {
      overrides.ofGenerated(decl);
      return;
    }
    if (decl.kind() == DeclKind.IMPORT) {
      imported(decl);
      return;
    }
    header(decl);
    Node body = decl.body();
    if (body == null) {
      return;
    }
    if (decl.kind().isFunction()) {
      function(decl, body);
    } else if (decl.kind().isScope()) {
      if (decl.kind().isType()) {
        overrides.ofClass(decl);
        faults.ofClass(decl);
        creations.ofClass(decl);
        AnnotatedRoutes.report(this, decl);
      }
      statements.run(body, expressions::typeOf);
    } else {
      stored.store(decl, body);
      expressions.assign(body, symbols.declared.signatureOf(decl).result());
    }
  }

  /** Reports the classes that a type node names, and gives its type. */
  Type writtenType(Node node) {
    mention(node);
    return symbols.declared.of(node);
  }

  /** Reports the classes that a type node names. */
  void mention(Node node) {
    if (node.line() > 0) {
      named(node, SiteKind.TYPE, symbols.names.resolve(node));
    }
    mentionParts(node);
  }

  /** Reports a name that stands for this type. */
  void named(Node site, SiteKind kind, Type type) {
    if (type instanceof Named named) {
      out.exact(site, kind, named.decl());
    } else if (type instanceof JavaTypes.Absent absent && !absent.isLibrary()) {
      out.possible(site, kind, absent.name(), Reach.FREE, Edges.ANY_ARGUMENTS);
    } else if (type instanceof JavaTypes.Absent absent) {
      out.oneOf(site, kind, absent.namesakes());
    }
  }

  void mentionParts(Node node) {
    mentionAll(node.children());
  }

  void annotation(Node node) {
    Type type = writtenType(node.child(0));
    for (Node part : node.children().subList(1, node.children().size())) {
      if (part.is(JavaOp.ELEMENT)) {
        symbols
            .members
            .methods(type, part.name())
            .found()
            .forEach(element -> out.exact(part, SiteKind.USE, element.decl()));
      }
      expressions.typeOf(part.is(JavaOp.ELEMENT) ? part.child(0) : part);
    }
  }

  private void mentionAll(List<Node> nodes) {
    for (int i = 0, count = nodes.size(); i < count; i++) {
      mention(nodes.get(i));
    }
  }

  private void headers(List<Decl> decls) {
    for (int i = 0, count = decls.size(); i < count; i++) {
      header(decls.get(i));
    }
  }

  private void header(Decl decl) {
    List<Node> annotations = decl.annotations();
    for (int i = 0; i < annotations.size(); i++) {
      annotation(annotations.get(i));
    }
    headers(decl.typeParameters());
    headers(decl.parameters());
    mentionAll(decl.supertypes());
    if (decl.type() != null) {
      mention(decl.type());
    }
    Registrations.report(decl, symbols.dependencies, out);
  }

  private void function(Decl decl, Node body) {
    Callable signature = symbols.declared.signatureOf(decl);
    for (int i = 0; i < signature.parameters().size(); i++) {
      statements.fill(body.value() + i, signature.parameters().get(i));
    }
    overrides.ofMethod(decl);
    if (decl.kind() == DeclKind.CONSTRUCTOR) {
      creations.ofConstructor(decl, body);
    }
    boolean returnsViews = views.areReturnedBy(decl);
    statements.run(
        body,
        value -> {
          expressions.assign(value, signature.result());
          Node statement = returnsViews ? value.parent() : null;
          if (statement != null && statement.line() > 0) {
            views.named(statement, value);
          }
        });
  }

  private void imported(Decl anImport) {
    if (anImport.has(Flag.STATIC)) {
      named(anImport, SiteKind.TYPE, symbols.names.importedFrom(anImport));
    }
    if (anImport.name().equals("*")) {
      return;
    }
    Type type = symbols.names.importedBy(anImport);
    if (type != null) {
      named(anImport, SiteKind.IMPORT, type);
    }
    if (anImport.has(Flag.STATIC)) {
      Type owner = symbols.names.importedFrom(anImport);
      Members.Lookup members =
          symbols
              .members
              .methods(owner, anImport.name())
              .plus(symbols.members.fields(owner, anImport.name()))
              .only(member -> member.isStatic() && !Modifier.PRIVATE.isOn(member.decl()));
      members.found().forEach(member -> out.exact(anImport, SiteKind.IMPORT, member.decl()));
      if (type == null && members.found().isEmpty()) {
        faults.ofMember(anImport, SiteKind.IMPORT, owner, members, 0);
      }
    }
  }
}
