package dev.hookd.builder.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node that declares a name, opens a scope, or both. It is a member of the nearest scope around
 * it, unless a flag sends it further out.
 *
 * <p>Everything but the {@link #body} is its header. Other files that read only headers are not
 * rebound when a body changes, so put in the body whatever they do not need.
 */
public final class Decl extends Node {
  private static final int MOST_MEMBERS_TO_SCAN = 6;
  private static final Decl[] NO_MEMBERS = {};

  private final int nameHash;
  final DeclKind kind;
  final int flags;
  final int startLine;
  final int endLine;
  final String label;
  final List<String> publishedAs;
  final List<Node> annotations;
  final List<Decl> typeParameters;
  final List<Decl> parameters;
  final List<Node> supertypes;
  final @Nullable Node type;
  final @Nullable Node body;
  private final @Nullable Decl original;

  // Set once, when the tree becomes a file's.
  @Nullable FileFacts file;
  @Nullable Decl owner;
  Decl[] members = NO_MEMBERS;
  int key;
  String signature;

  /** The outermost function or variable that holds it: the grain at which bodies are tracked. */
  @Nullable Decl unit;

  /** In a large scope, the first member of each name, by open addressing. */
  private @Nullable Decl[] membersByName = NO_MEMBERS;

  /** For the first of several members with one name, all of them. */
  private @Nullable List<Decl> namesakes;

  Decl(DeclBuilder from) {
    super(from.op, from.name, from.line, from.value, List.of());
    nameHash = name.hashCode();
    kind = from.kind;
    flags = from.flags;
    startLine = from.startLine;
    endLine = from.endLine;
    label = from.label;
    signature = from.signature;
    publishedAs = from.publishedAs;
    annotations = from.annotations;
    typeParameters = from.typeParameters;
    parameters = from.parameters;
    supertypes = from.supertypes;
    type = from.type;
    body = from.body;
    original = from.original;
  }

  /** Starts a declaration whose name, empty if it has none, is on the given line. */
  public static DeclBuilder builder(Op op, DeclKind kind, String name, int line) {
    return new DeclBuilder(op, kind, name, line);
  }

  public DeclKind kind() {
    return kind;
  }

  public boolean has(Flag flag) {
    return (flags & flag.bit()) != 0;
  }

  public int startLine() {
    return startLine;
  }

  public int endLine() {
    return endLine;
  }

  /** See {@link DeclBuilder#label}. */
  public String label() {
    return label;
  }

  /** Its header as written, for readers: other files are not bound again when it changes. */
  public String signature() {
    return signature;
  }

  public List<String> publishedAs() {
    return publishedAs;
  }

  public List<Node> annotations() {
    return annotations;
  }

  public List<Decl> typeParameters() {
    return typeParameters;
  }

  public List<Decl> parameters() {
    return parameters;
  }

  /** What a type extends or implements, or a type parameter's bounds. */
  public List<Node> supertypes() {
    return supertypes;
  }

  /** The declared type, a function's return type, or what an alias or import stands for. */
  public @Nullable Node type() {
    return type;
  }

  /** Statements, a type's members, or a variable's initial value. */
  public @Nullable Node body() {
    Reads.ofCode(file(), unit);
    return body;
  }

  /** Whether there is a body, which is part of the header. */
  public boolean hasBody() {
    return body != null;
  }

  /** All its parts: annotations, type parameters, parameters, supertypes, type, body. */
  @Override
  public List<Node> children() {
    if (file != null) {
      Reads.ofCode(file, unit);
    }
    var parts = new ArrayList<Node>(annotations);
    parts.addAll(typeParameters);
    parts.addAll(parameters);
    parts.addAll(supertypes);
    if (type != null) {
      parts.add(type);
    }
    if (body != null) {
      parts.add(body);
    }
    return parts;
  }

  /** The scope of which it is a member; null for a module. */
  public @Nullable Decl owner() {
    return owner;
  }

  /** Its members of that name, in source order, parameters and type parameters included. */
  public List<Decl> members(String name) {
    Reads.ofName(file(), name);
    Decl first = firstMember(name);
    if (first == null || name.isEmpty()) {
      return List.of();
    }
    return first.namesakes == null ? List.of(first) : first.namesakes;
  }

  /** All its members. Asking by name instead makes updates cheaper. */
  public List<Decl> members() {
    Reads.ofMemberList(this);
    return Collections.unmodifiableList(Arrays.asList(members));
  }

  /** Unique in its file, and unchanged by edits that only move it. */
  public int key() {
    return key;
  }

  /** Itself, unless it is a view: see {@link DeclBuilder#standsFor}. */
  public Decl original() {
    return original == null ? this : original;
  }

  /** Whether the index holds it, so that a site can be bound to it. */
  public boolean isDefinition() {
    boolean named =
        kind == DeclKind.LAMBDA
            ? !label.isEmpty()
            : kind.definitionKind() != null && !name.isEmpty();
    return original == null
        ? (named && !has(Flag.HIDDEN) && !file().isLibrary())
        : original.isDefinition();
  }

  @Override
  public FileFacts file() {
    if (file == null) {
      throw new IllegalStateException(name + " is not part of a file yet");
    }
    return file;
  }

  @Override
  public Decl copy() {
    var copy = builder(op, kind, name, line).value(value).span(startLine, endLine).label(label);
    copy.flags = flags;
    copy.signature = signature;
    copy.publishedAs = publishedAs;
    return copy.annotations(annotations.stream().map(Node::copy).toList())
        .typeParameters(typeParameters.stream().map(Decl::copy).toList())
        .parameters(parameters.stream().map(Decl::copy).toList())
        .supertypes(supertypes.stream().map(Node::copy).toList())
        .type(type == null ? null : type.copy())
        .body(body == null ? null : body.copy())
        .build();
  }

  @Override
  @Nullable Decl unit() {
    return unit;
  }

  @Override
  public String toString() {
    return kind + " " + name + "@" + (file == null ? "" : file.path() + ":") + line;
  }

  void indexMembers() {
    if (members.length > MOST_MEMBERS_TO_SCAN) {
      membersByName = new Decl[Integer.highestOneBit(members.length + members.length / 2) * 2];
    }
    for (Decl member : members) {
      Decl first = firstMember(member.name);
      if (first == null) {
        membersByName[slotOf(member.name)] = member;
      } else if (first != member) {
        if (first.namesakes == null) {
          first.namesakes = new ArrayList<>(List.of(first));
        }
        first.namesakes.add(member);
      }
    }
  }

  private @Nullable Decl firstMember(String name) {
    if (members.length > MOST_MEMBERS_TO_SCAN) {
      return membersByName[slotOf(name)];
    }
    int hash = name.hashCode();
    for (Decl member : members) {
      if (member.nameHash == hash && member.name.equals(name)) {
        return member;
      }
    }
    return null;
  }

  private int slotOf(String name) {
    int hash = name.hashCode();
    int mask = membersByName.length - 1;
    int slot = ((hash * 0x9e3779b9) >>> 8) & mask;
    for (Decl held = membersByName[slot]; held != null; held = membersByName[slot]) {
      if (held.nameHash == hash && held.name.equals(name)) {
        break;
      }
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
