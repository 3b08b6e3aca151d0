package dev.hookd.builder.facts;

import dev.hookd.builder.facts.FileFacts.Stray;
import dev.hookd.bytes.ByteReader;
import dev.hookd.bytes.ByteWriter;
import dev.hookd.bytes.Compression;
import dev.hookd.bytes.Numbering;
import dev.hookd.model.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Packs a file's facts into bytes and back, losing nothing. Each kind of number has its stream. */
public final class FactsCodec {
  private static final DeclKind[] KINDS = DeclKind.values();

  // The low bits of a node's first number; its op is above them.
  private static final int HAS_NAME = 1;
  private static final int HAS_LINE = 2;
  private static final int HAS_VALUE = 4;
  private static final int IS_DECL = 8;
  private static final int OP_SHIFT = 4;

  private FactsCodec() {}

  public static byte[] encode(FileFacts file) {
    var writer = new Writer(file.nodeCount());
    writer.node(file.module());
    for (Stray stray : file.strays()) {
      writer.text(stray.name());
      writer.out.count(stray.line());
    }
    var packed = new ByteWriter(file.nodeCount() * 3 + 64);
    var forms = new ByteWriter(writer.named.size());
    packed.count(file.flaws());
    packed.block(NodeWords.write(file.words(), writer.named, forms));
    Compression.pack(packed, writer.terms, writer.out, writer.references, writer.lines, forms);
    return packed.toBytes();
  }

  public static FileFacts decode(String path, byte[] packed, List<? extends Op> ops) {
    var in = new ByteReader(packed);
    int flaws = in.count();
    byte[] otherWords = in.block();
    ByteReader[] streams = Compression.unpack(packed, in.position(), 5);
    var reader = new Reader(streams, ops);
    Decl module = (Decl) reader.node();
    var strays = new ArrayList<Stray>();
    while (reader.in.hasMore()) {
      strays.add(new Stray(reader.text(), reader.in.count()));
    }
    Words words = NodeWords.read(reader.named, streams[4], otherWords);
    return FileFacts.of(path, module, List.copyOf(strays)).flawed(flaws).withWords(words);
  }

  /** What is kept of packed facts that are not: how many syntax errors the file has. */
  public static byte[] stub(byte[] packed) {
    var stub = new ByteWriter(5);
    stub.count(flawsIn(packed));
    return stub.toBytes();
  }

  public static boolean isStub(byte[] packed) {
    var in = new ByteReader(packed);
    in.count();
    return !in.hasMore();
  }

  public static int flawsIn(byte[] packedOrStub) {
    return new ByteReader(packedOrStub).count();
  }

  private static Node addIfNamed(Node node, List<Node> named) {
    if (node.line != 0 && !node.name.isEmpty()) {
      named.add(node);
    }
    return node;
  }

  private static final class Writer {
    final ByteWriter out;
    final ByteWriter terms;
    final ByteWriter references;
    final ByteWriter lines;
    final Numbering<String> texts = new Numbering<>();
    final List<Node> named = new ArrayList<>();
    private int line;

    Writer(int nodeCount) {
      out = new ByteWriter(nodeCount * 4 + 32);
      terms = new ByteWriter(nodeCount * 4 + 32);
      references = new ByteWriter(nodeCount + 32);
      lines = new ByteWriter(nodeCount + 32);
    }

    void node(Node node) {
      out.count(
          (node.op.ordinal() << OP_SHIFT)
              | (node.name.isEmpty() ? 0 : HAS_NAME)
              | (node.line == 0 ? 0 : HAS_LINE)
              | (node.value == 0 ? 0 : HAS_VALUE)
              | (node instanceof Decl ? IS_DECL : 0));
      if (!node.name.isEmpty()) {
        text(node.name);
      }
      if (node.line != 0) {
        lines.signed(node.line - line);
        line = node.line;
      }
      if (node.value != 0) {
        out.count(node.value);
      }
      if (node instanceof Decl decl) {
        parts(decl);
      } else {
        nodes(node.children);
        addIfNamed(node, named);
      }
    }

    void text(String text) {
      int reference = texts.reference(text);
      references.count(reference);
      if (reference == 0) {
        terms.term(text);
      }
    }

    private void parts(Decl decl) {
      out.count(decl.kind.ordinal());
      out.count(decl.flags);
      lines.signed(decl.line - decl.startLine);
      lines.signed(decl.endLine - decl.line);
      text(decl.label);
      if (decl.kind.definitionKind() != null) {
        text(decl.signature);
      }
      out.count(decl.publishedAs.size());
      for (String key : decl.publishedAs) {
        text(key);
      }
      nodes(decl.annotations);
      nodes(decl.typeParameters);
      nodes(decl.parameters);
      nodes(decl.supertypes);
      optional(decl.type);
      optional(decl.body);
    }

    private void nodes(List<? extends Node> nodes) {
      int count = nodes.size();
      out.count(count);
      for (int i = 0; i < count; i++) {
        node(nodes.get(i));
      }
    }

    private void optional(@Nullable Node node) {
      out.count(node == null ? 0 : 1);
      if (node != null) {
        node(node);
      }
    }
  }

  private static final class Reader {
    final ByteReader in;
    final List<Node> named = new ArrayList<>();
    private final List<? extends Op> ops;
    private final ByteReader terms;
    private final ByteReader references;
    private final ByteReader lines;
    private final List<String> texts = new ArrayList<>();
    private int lastLine;

    Reader(ByteReader[] streams, List<? extends Op> ops) {
      terms = streams[0];
      in = streams[1];
      references = streams[2];
      lines = streams[3];
      this.ops = ops;
    }

    Node node() {
      int head = in.count();
      Op op = ops.get(head >> OP_SHIFT);
      String name = (head & HAS_NAME) == 0 ? "" : text();
      int line = 0;
      if ((head & HAS_LINE) != 0) {
        lastLine += lines.signed();
        line = lastLine;
      }
      int value = (head & HAS_VALUE) == 0 ? 0 : in.count();
      return (head & IS_DECL) == 0
          ? addIfNamed(new Node(op, name, line, value, nodes()), named)
          : parts(Decl.builder(op, KINDS[in.count()], name, line).value(value));
    }

    String text() {
      int reference = references.count();
      if (reference == 0) {
        texts.add(terms.term());
        reference = texts.size();
      }
      return texts.get(reference - 1);
    }

    private Decl parts(DeclBuilder decl) {
      decl.flags = in.count();
      decl.span(decl.line - lines.signed(), decl.line + lines.signed());
      decl.label = text();
      decl.signature = decl.kind.definitionKind() == null ? "" : text();
      for (int left = in.count(); left > 0; left--) {
        decl.publishAs(text());
      }
      decl.annotations = nodes();
      decl.typeParameters = decls();
      decl.parameters = decls();
      decl.supertypes = nodes();
      return decl.type(optional()).body(optional()).build();
    }

    private List<Node> nodes() {
      int count = in.count();
      if (count <= 2) {
        return count == 0 ? List.of() : count == 1 ? List.of(node()) : List.of(node(), node());
      }
      var nodes = new Node[count];
      for (int i = 0; i < count; i++) {
        nodes[i] = node();
      }
      return List.of(nodes);
    }

    @SuppressWarnings("unchecked") // These lists were written from lists of declarations.
    private List<Decl> decls() {
      return (List<Decl>) (List<? extends Node>) nodes();
    }

    private @Nullable Node optional() {
      return in.count() == 0 ? null : node();
    }
  }
}
