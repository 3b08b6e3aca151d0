package dev.hookd.builder.facts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Fills in what a bottom-up tree lacks: parents, owners, members and keys. */
final class Linker {
  /** A definition is stored behind the names around it, so nesting multiplies a file's size. */
  private static final long MOST_QUALIFIER_CHARACTERS = 50_000_000;

  private final FileFacts file;
  private final List<Decl> declarations = new ArrayList<>();
  private final IntSet usedKeys = new IntSet();
  private final Map<Integer, Integer> repeats = new HashMap<>();
  private int nodeCount;
  private int qualifierLength;
  private long qualifierCharacters;

  Linker(FileFacts file) {
    this.file = file;
  }

  List<Decl> link(Decl module) {
    if (module.kind != DeclKind.MODULE) {
      throw new IllegalArgumentException("a file's root must be a module, not " + module);
    }
    declare(module);
    giveMembers();
    return Collections.unmodifiableList(declarations);
  }

  int nodeCount() {
    return nodeCount;
  }

  private void link(List<? extends Node> nodes, Node parent, Decl enclosing) {
    for (int i = 0, count = nodes.size(); i < count; i++) {
      link(nodes.get(i), parent, enclosing);
    }
  }

  private void link(@Nullable Node node, Node parent, Decl enclosing) {
    if (node == null) {
      return;
    }
    if (node.parent != null) {
      throw new IllegalArgumentException("a node is used twice and needs a copy(): " + node);
    }
    node.parent = parent;
    node.enclosing = enclosing;
    node.order = ++nodeCount;
    if (node instanceof Decl decl) {
      decl.unit = enclosing.unit != null || decl.kind.isContainer() ? enclosing.unit : decl;
      join(decl, ownerOf(decl, enclosing));
      declare(decl);
    } else {
      link(node.children, node, enclosing);
    }
  }

  private void declare(Decl decl) {
    decl.file = file;
    declarations.add(decl);
    qualifierCharacters += isLocal(decl) ? 0 : qualifierLength;
    if (qualifierCharacters > MOST_QUALIFIER_CHARACTERS) {
      throw new LimitException("its qualified names take over 50 million characters");
    }
    int nameLength = Math.max(decl.name.length(), decl.label.length()) + 1;
    qualifierLength += nameLength;
    link(decl.annotations, decl, decl);
    link(decl.typeParameters, decl, decl);
    link(decl.parameters, decl, decl);
    link(decl.supertypes, decl, decl);
    link(decl.type, decl, decl);
    link(decl.body, decl, decl);
    qualifierLength -= nameLength;
  }

  private static boolean isLocal(Decl decl) {
    return !decl.kind.isScope() && decl.enclosing != null && decl.enclosing.unit != null;
  }

  private void join(Decl member, Decl owner) {
    member.owner = owner;

    member.key = freeKey(member, owner);
  }

  /** Counts each scope's members first, so that its array has no room to spare. */
  private void giveMembers() {
    var counts = new int[nodeCount + 1];
    for (Decl decl : declarations) {
      if (decl.owner != null) {
        counts[decl.owner.order]++;
      }
    }
    for (int i = declarations.size() - 1; i > 0; i--) {
      Decl member = declarations.get(i);
      Decl owner = Objects.requireNonNull(member.owner);
      if (owner.members.length == 0) {
        owner.members = new Decl[counts[owner.order]];
      }
      owner.members[--counts[owner.order]] = member;
      if (counts[owner.order] == 0) {
        owner.indexMembers();
      }
    }
  }

  /** Namesakes in one scope, as overloads, are told apart by their order. */
  private int freeKey(Decl member, Decl owner) {
    int base = Hashes.mix(Hashes.mix(owner.key, member.name.hashCode()), member.kind.ordinal());
    int key = base;
    while (key == 0 || !usedKeys.add(key)) {
      key = Hashes.mix(base, repeats.merge(base, 1, Integer::sum));
    }
    return key;
  }

  private static Decl ownerOf(Decl decl, Decl enclosing) {
    if (decl.has(Flag.OF_MODULE)) {
      return nearest(enclosing, kind -> kind == DeclKind.MODULE);
    }
    if (decl.has(Flag.OF_TYPE)) {
      return nearest(enclosing, DeclKind::isType);
    }
    if (decl.has(Flag.OF_FUNCTION)) {
      return nearest(enclosing, kind -> kind.isFunction() || kind.isContainer());
    }
    return nearest(enclosing, DeclKind::isScope);
  }

  private static Decl nearest(Decl from, Predicate<DeclKind> wanted) {
    Decl scope = from;
    while (!wanted.test(scope.kind) && scope.enclosing != null) {
      scope = scope.enclosing;
    }
    return scope;
  }
}
